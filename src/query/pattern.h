/* Part of a position: some men on some squares, whatever else is on the board. */
#ifndef TABIYA_QUERY_PATTERN_H
#define TABIYA_QUERY_PATTERN_H

#include "base/buffer.h"
#include "base/error.h"
#include "chess/setup.h"

/* How many of some squares may hold one of some men. */
typedef struct {
    uint8_t types[COLOR_COUNT]; /* a bit for each PieceType */
    bool counts_empty;
    Bitboard squares;
    int least;
    int most;
} Clause;

typedef enum {
    STATE_WHITE_TO_MOVE = 1 << 0,
    STATE_BLACK_TO_MOVE = 1 << 1,
    STATE_CHECK = 1 << 2,
    STATE_MATE = 1 << 3,
    STATE_STALEMATE = 1 << 4,
} PositionState;

enum { PATTERN_MOST_CLAUSES = SQUARE_COUNT };

typedef struct {
    Clause clauses[PATTERN_MOST_CLAUSES];
    size_t count;
    unsigned required; /* sets of PositionStates */
    unsigned forbidden;
    size_t duration; /* how many positions in a row must match */
} Pattern;

typedef struct {
    const char *name;
    const char *words;
} NamedPattern;

/* Pawn structures and endings. The list ends in a row of zeros. */
extern const NamedPattern NAMED_PATTERNS[];

/* Reads words such as "Nd5 !Pc1-8 Q=0 black": see tabiya-filters(7). */
bool pattern_parse(Pattern *pattern, Slice words, Error *error);

/* Reads material such as "KRP* v KRP*". The first set is White's. */
bool pattern_parse_material(Pattern *pattern, Slice text, Error *error);

/* Appends a word for each piece of the setup, each after a space. */
void pattern_write_pieces(const Setup *setup, Buffer *out);

/* With the colours and the ranks turned round. */
Pattern pattern_mirrored(const Pattern *pattern);

bool clause_holds(const Clause *clause, const Position *position);

/* A clause that the position fails, or NULL. */
const Clause *pattern_failed_clause(const Pattern *pattern, const Position *position);

static inline bool pattern_needs_legal_moves(const Pattern *pattern)
{
    return ((pattern->required | pattern->forbidden) & (STATE_MATE | STATE_STALEMATE)) != 0;
}

/* Whether the side to move, and its state, are as asked. */
bool pattern_state_holds(const Pattern *pattern, const Position *position);

static inline bool pattern_matches(const Pattern *pattern, const Position *position)
{
    return pattern_failed_clause(pattern, position) == NULL &&
           pattern_state_holds(pattern, position);
}

#endif
