/* The standard endings that can be played out against the computer. */
#ifndef TABIYA_TRAIN_ENDGAMES_H
#define TABIYA_TRAIN_ENDGAMES_H

#include "train/goal.h"

typedef struct {
    const char *group;
    const char *name; /* unique, and at most 26 characters */
    const char *fen;  /* the student is to move */
    GoalKind goal;    /* GOAL_WIN or GOAL_HOLD */
    const char *idea; /* one sentence of at most 150 characters */
} Endgame;

/* Group by group, and the easiest of each first. */
extern const Endgame ENDGAMES[];
extern const size_t ENDGAME_COUNT;

#endif
