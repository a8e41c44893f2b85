/* Judging endings by the tablebases. A review's faults follow from its scores, so the tables' part
 * is to put the scores right. */
#ifndef TABIYA_REVIEW_ENDING_H
#define TABIYA_REVIEW_ENDING_H

#include "review/review.h"
#include "tablebase/tablebases.h"

/* Gives `found` the true score of the probed position, and a line without a mistake in it. */
void ending_correct_score(Tablebases *tables, const Probe *probe, PositionScore *found);

/* Appends "+0.30 to -2.10", or for the tables' scores what they are to the mover: "win to draw". */
void ending_describe_change(Evaluation before, Evaluation after, Color mover, Buffer *out);

#endif
