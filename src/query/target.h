/* Something to look for along a game's moves. */
#ifndef TABIYA_QUERY_TARGET_H
#define TABIYA_QUERY_TARGET_H

#include "query/exact_position.h"
#include "query/pattern.h"
#include "query/sequence.h"

typedef enum {
    TARGET_POSITION,
    TARGET_PATTERN,
    TARGET_SEQUENCE,
    TARGET_UNDERPROMOTION,
    TARGET_REPETITION,
    TARGET_FIFTY_MOVES,
} TargetKind;

typedef struct {
    TargetKind kind;
    union {
        ExactPosition position;
        Pattern pattern;
        Sequence sequence;
    };
} Target;

/* With the colours and the ranks turned round. */
Target target_mirrored(const Target *target);

/* The first node that has it, on the main line if there is one there; or NO_NODE. For a sequence or
 * a pattern that lasts, that is where it begins. */
NodeId target_find(const Target *target, const Game *game, bool in_variations);

#endif
