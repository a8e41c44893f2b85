/* The right answers of an exercise on the web page, whose scripts know no chess. */
#ifndef TABIYA_EXPORT_HTML_ANSWERS_H
#define TABIYA_EXPORT_HTML_ANSWERS_H

#include "export/exercise.h"

/* For a move of the solver's, appends two attributes, which list it and the other moves that are as
 * good. A move is "FROM-TO" or "FROM-TO-PROMOTION". `before` is the position before it. */
void html_answers_add(const Exercise *exercise, NodeId node, const Position *before, Buffer *out);

#endif
