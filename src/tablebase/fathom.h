/* The Fathom library, in a build that has it. It prints, exits, loops and crashes when a table is
 * damaged, so only the worker process (worker.h) may open tables or look anything up. */
#ifndef TABIYA_TABLEBASE_FATHOM_H
#define TABIYA_TABLEBASE_FATHOM_H

#include "tablebase/probe.h"

/* Fails, and names the package, in a build without the library. */
bool fathom_check(Error *error);

void fathom_open(const char *folders);

/* Results hold for a fifty-move count of 0, and for no right to castle. */
typedef struct {
    Wdl wdl;
    uint16_t distance;
    uint16_t move_distances[MOST_MOVES]; /* in the order of movegen_legal() */
} FathomAnswer;

/* Fills in `wdl`, from the .rtbw files. False if one that is needed cannot be used. */
bool fathom_read_wdl(const Position *position, FathomAnswer *answer);

/* Fills in the distances, which takes the position's .rtbz file too. It must have a legal move. */
bool fathom_read_distances(const Position *position, FathomAnswer *answer);

#endif
