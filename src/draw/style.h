/* The measures and colours that every diagram shares. */
#ifndef TABIYA_DRAW_STYLE_H
#define TABIYA_DRAW_STYLE_H

#include "chess/types.h"
#include "game/embedded.h"
#include <stdint.h>

/* In hundredths of a square. A label's place is from the square's corner. */
enum { SQUARE_UNITS = 100 };
enum { RANK_LABEL_X = 4, RANK_LABEL_Y = 5, FILE_LABEL_X = 86, FILE_LABEL_Y = 80 };
enum { TAIL_GAP = 28, TIP_GAP = 8, HEAD_LENGTH = 36, HEAD_HALF_WIDTH = 23, SHAFT_HALF_WIDTH = 8 };

typedef struct {
    int x;
    int y;
} Corner;

static inline Corner corner_of(Square square, bool flipped)
{
    int column = flipped ? FILE_H - file_of(square) : file_of(square);
    int row = flipped ? rank_of(square) : RANK_8 - rank_of(square);
    return (Corner){column * SQUARE_UNITS, row * SQUARE_UNITS};
}

/* 0xRRGGBB */
typedef uint32_t Rgb;

typedef struct {
    Rgb light;
    Rgb dark;
    Rgb last_move;
    Rgb check;
    Rgb cursor;
    Rgb in_hand; /* and the squares that it can go to */
    Rgb inks[INK_COUNT];
} Palette;

/* Exported diagrams are in wood. */
extern const Palette WOOD_PALETTE;
extern const Palette GREEN_PALETTE;
extern const Palette BLUE_PALETTE;
extern const Palette SLATE_PALETTE;
extern const Palette COLORBLIND_PALETTE;
extern const Palette GREY_PALETTE;

#endif
