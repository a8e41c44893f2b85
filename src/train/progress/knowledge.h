/* How well each line of a chapter is known. */
#ifndef TABIYA_TRAIN_PROGRESS_KNOWLEDGE_H
#define TABIYA_TRAIN_PROGRESS_KNOWLEDGE_H

#include "train/progress/schedule.h"

enum { KNOWLEDGE_LEVELS = 4 };

/* Of the student's moves on the way to one node. */
typedef struct {
    PlaceId place; /* the node's, or NO_PLACE where the repertoire leaves the line */
    int questions;
    int unseen;
    int due;
    int levels; /* their sum, each from 0 to KNOWLEDGE_LEVELS */
} LineKnowledge;

/* One for each node. Without `cards` only the places are filled in. The caller frees them. */
LineKnowledge *knowledge_of_lines(const Repertoire *repertoire, const Cards *cards,
                                  const Game *game, Color student);

/* The line's average level. */
int knowledge_level(const LineKnowledge *line);

#endif
