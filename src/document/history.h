/* The edits that can be undone and redone. Each step holds the other version of one game. */
#ifndef TABIYA_DOCUMENT_HISTORY_H
#define TABIYA_DOCUMENT_HISTORY_H

#include "db/database.h"

/* What is on the board: a game, and a move in it. */
typedef struct {
    GameId game;
    NodeId node;
} Viewpoint;

typedef struct {
    Change other; /* swapping it into the database undoes the step, or redoes it */
    Viewpoint before;
    Viewpoint after;
    uint64_t serial;
    bool joined;       /* undone and redone together with the step before */
    const char *cause; /* the name of the command that made it, or NULL */
} Step;

/* A zeroed History is empty and ready. */
typedef struct {
    Step *steps;
    size_t count;
    size_t capacity;
    size_t done;  /* the steps from here on have been undone */
    size_t bytes; /* that the steps hold */
    uint64_t last_serial;
    uint64_t base_serial; /* of the newest step that was dropped to save memory */
} History;

void history_free(History *history);

/* Takes over `step.other`. Steps that were undone are forgotten. */
void history_record(History *history, Step step);

/* A change to a game that is not the user's, and so is no step. It must keep the nodes' ids. */
typedef struct {
    void (*apply)(Game *game, const void *context);
    const void *context;
} Amendment;

/* Amends every version of that game that undo or redo could bring back. */
void history_amend(History *history, GameId game, Amendment amendment);

/* Whether any step, done or undone, changes that game or shows it. */
bool history_mentions(const History *history, GameId game);

/* Each returns false if there is no step, and otherwise sets `*view` to what should be shown. */
bool history_undo(History *history, Database *database, Viewpoint *view);
bool history_redo(History *history, Database *database, Viewpoint *view);

/* The cause of the steps that were last done, or last undone. NULL if it is not known. */
const char *history_cause_done(const History *history);
const char *history_cause_undone(const History *history);

/* Whether the latest step that is done left that game on the board. */
bool history_ends_in(const History *history, GameId game);

/* A number for the present state. Undoing back to a state gives its number again. */
uint64_t history_state(const History *history);

/* Whether the present state is that one, or was reached from it without undoing. */
bool history_builds_on(const History *history, uint64_t state);

#endif
