/* Moves that follow one another, anywhere in a game. */
#ifndef TABIYA_QUERY_SEQUENCE_H
#define TABIYA_QUERY_SEQUENCE_H

#include "base/error.h"
#include "chess/spelling.h"
#include "game/tour.h"

typedef struct {
    Spelling spelling; /* with no reading, any move will do */
    bool checks;
    bool mates;
} SequenceMove;

/* A tour's memo has a bit for each. */
enum { SEQUENCE_MOST_MOVES = 64 };

typedef struct {
    SequenceMove moves[SEQUENCE_MOST_MOVES];
    size_t count;
} Sequence;

/* Reads text such as "Bxh7+ * Ng5+", where * is any move. Move numbers are passed over. */
bool sequence_parse(Sequence *sequence, Slice text, Error *error);

/* With the ranks turned round. */
Sequence sequence_mirrored(const Sequence *sequence);

/* To be called at each step of a tour, whose memo it uses. Whether the sequence ends here. */
bool sequence_follow(const Sequence *sequence, Tour *tour);

#endif
