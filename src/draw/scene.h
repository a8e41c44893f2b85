/* What a picture of the board shows, whether on the screen or in a file. */
#ifndef TABIYA_DRAW_SCENE_H
#define TABIYA_DRAW_SCENE_H

#include "chess/names.h"
#include "game/embedded.h"

typedef struct {
    Position position;
    Piece pieces[SQUARE_COUNT]; /* the position's, unless one is being dragged or set up */
    Bitboard last_move;
    Bitboard check;
    Drawings drawings;
    bool flipped;
    Coords coords;

    /* Only the screen has these. */
    Bitboard cursor;
    Bitboard in_hand;
    Bitboard targets;
} Scene;

/* `position` is the one after `node`. */
Scene scene_at(const Game *game, NodeId node, const Position *position, bool has_drawings);

/* At the end of the main line. */
Scene scene_at_end(const Game *game, bool has_drawings);

/* Adds an arrow for the move, unless it is NO_MOVE. */
void scene_add_move(Scene *scene, Move move, Ink ink);

bool scenes_look_alike(const Scene *a, const Scene *b);

#endif
