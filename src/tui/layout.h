/* Where each view goes, for a window of any size. */
#ifndef TABIYA_TUI_LAYOUT_H
#define TABIYA_TUI_LAYOUT_H

#include "app/options.h"
#include "tui/draw.h"

enum { LEAST_COLUMNS = 40, LEAST_ROWS = 16 };

typedef struct {
    int width;
    int height;
    bool is_shifted; /* by half a row, so that a piece sits in the middle of an even height */

    /* In an image a square is not a whole number of cells wide. These are in pixels, or 0. */
    int side;
    int cell_width;
} SquareSize;

typedef struct {
    bool fits;
    SquareSize square;
    Rect whole;
    Rect title;
    Rect top_player;
    Rect board; /* the squares alone: labels go to their left and below */
    Rect bottom_player;
    Rect side;   /* the panels, beside the board or below it */
    Rect status; /* the last row is used first; the other may cover the bottom player */
    Rect keys;
} Layout;

/* A board of the wanted size that does not fit gives way to the largest that does. */
Layout layout_for(Rect area, const Canvas *canvas, BoardSize wanted);

/* Cuts a panel of up to `rows` rows from the bottom of `*side`, and always leaves the moves a few.
 * Its height is 0 if there is no room. */
Rect layout_take_panel(Rect *side, int rows);

/* The cells of a square. A shifted one has only the lower half of the first row, and the upper
 * half of the row below these. */
Rect layout_square(const Layout *layout, bool flipped, Square square);

/* NO_SQUARE outside the board. */
Square layout_square_at(const Layout *layout, bool flipped, Point point);

#endif
