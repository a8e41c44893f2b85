/* The progress as tables. The caller frees each. */
#ifndef TABIYA_TRAIN_PROGRESS_TABLES_H
#define TABIYA_TRAIN_PROGRESS_TABLES_H

#include "export/table.h"
#include "train/progress/rating.h"
#include "train/progress/schedule.h"

/* A row for each repertoire, and for the puzzles and the mistakes. */
Table progress_table_of_sources(const Schedule *schedule);

/* A row for each stored card, whether anything still asks it or not. */
Table progress_table_of_cards(const Schedule *schedule);

Table progress_table_of_ratings(const Ratings *ratings);

#endif
