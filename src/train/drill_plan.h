/* What there is to ask in a game's tree: which moves are answers, and which lines they make. */
#ifndef TABIYA_TRAIN_DRILL_PLAN_H
#define TABIYA_TRAIN_DRILL_PLAN_H

#include "base/error.h"
#include "game/game.h"

typedef enum {
    DRILL_REPERTOIRE, /* every branch of both sides */
    DRILL_GAME,       /* the main line alone */
    DRILL_PUZZLE,     /* every defence, and any one of the solver's moves */
    DRILL_MISTAKES,   /* one better move for each fault of the main line */
    DRILL_CARD,       /* any one move of a repertoire, in one position */
    DRILL_GOAL,       /* one line, which grows as it is played out against an engine */
} DrillKind;

typedef struct {
    NodeId from;      /* the moves up to here are given */
    NodeId end;       /* the student's last move */
    NodeId missed_at; /* where it went wrong the last time, or NO_NODE */
    size_t number;    /* from 1 */
} DrillLine;

/* A zeroed DrillLines is empty and ready. */
typedef struct {
    DrillLine *items;
    size_t count;
    size_t capacity;
} DrillLines;

void drill_lines_insert(DrillLines *lines, size_t index, DrillLine line);
DrillLine drill_lines_remove(DrillLines *lines, size_t index);

/* A repertoire, a game or a puzzle, going by its start and tags. */
DrillKind drill_kind_of(const Game *game);

/* Whether the student may play the move. One that is marked as a fault is no answer, unless it is
 * the main move and there is no other. */
bool drill_is_answer(const Game *game, DrillKind kind, NodeId node);

/* Appends the lines below `from`, in the order of the tree. */
void drill_plan_lines(const Game *game, DrillKind kind, NodeId from, Color student,
                      DrillLines *lines);

/* Appends a line for each fault, by one of `sides`, that the tree has a better move for. */
void drill_plan_mistakes(const Game *game, const bool sides[COLOR_COUNT], DrillLines *lines);

#endif
