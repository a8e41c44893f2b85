/* Working out the moves between two positions, from a FEN that may lack all but its first field. */
#ifndef TABIYA_ONLINE_WATCH_BRIDGE_H
#define TABIYA_ONLINE_WATCH_BRIDGE_H

#include "chess/fen.h"

/* A position as a server reported it. */
typedef struct {
    Position position; /* what the FEN leaves out is a guess */
    bool has_turn;
    Slice last_move; /* in UCI, or empty; borrowed */
} Sighting;

bool sighting_read(Slice fen, Slice last_move, bool chess960, Sighting *sighting, Error *error);

/* Compares only the pieces, and the turn if that is known. */
bool sighting_matches(const Sighting *sighting, const Position *position);

enum { LONGEST_BRIDGE = 3 };

typedef struct {
    Move moves[LONGEST_BRIDGE];
    size_t count;
} Bridge;

/* False unless just one line of `length` plies leads from `from` to what was seen. */
bool bridge_find(const Position *from, const Sighting *to, size_t length, Bridge *bridge);

#endif
