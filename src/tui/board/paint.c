/* Pieces, dots and arrows as pixels. */
#include "tui/board/paint.h"

#include <math.h>

#include "tui/board/piece_art.h"

enum { DOT_RADIUS = 2 };

/* An arrow's measures, in squares. */
static const double SHAFT_REACH = 0.05;
static const double HEAD_REACH = 0.32;
static const double POINTED_HEAD_LENGTH = 0.50;
static const double SQUARE_HEAD_LENGTH = 0.36;
static const double TAIL_START = 0.38;
static const double TIP_PAST_MIDDLE[] = {
    [END_IN_MIDDLE] = 0.18, [END_AT_PIECE] = -0.22, [END_HEADLESS] = -0.5};

Rect paint_area_of(const Layout *layout, bool flipped, Square square)
{
    Rect cells = layout_square(layout, flipped, square);
    int shift = layout->square.is_shifted ? PIXELS_DOWN / 2 : 0;
    return (Rect){(cells.left - layout->board.left) * PIXELS_ACROSS,
                  (cells.top - layout->board.top) * PIXELS_DOWN + shift,
                  cells.width * PIXELS_ACROSS, cells.height * PIXELS_DOWN};
}

void paint_piece(Picture *picture, Rect square, PieceType type, short color)
{
    for (int y = 0; y < square.height; y++) {
        for (int x = 0; x < square.width; x++) {
            if (piece_art_covers(type, square.height / PIXELS_DOWN, x, y)) {
                picture_paint(picture, square.left + x, square.top + y,
                              (Pixel){color, LAYER_PIECE});
            }
        }
    }
}

void paint_dot(Picture *picture, Rect square, short color)
{
    int x = square.left + square.width / 2;
    int y = square.top + square.height / 2;
    Rect dot = {x - DOT_RADIUS, y - DOT_RADIUS, 2 * DOT_RADIUS, 2 * DOT_RADIUS};
    picture_fill(picture, dot, (Pixel){color, LAYER_PIECE});
}

void paint_arrow(Picture *picture, Rect from, Rect to, ArrowEnd end, short color)
{
    double across = (double)(to.left - from.left) / from.width;
    double down = (double)(to.top - from.top) / from.height;
    double length = sqrt(across * across + down * down);
    double tip = length + TIP_PAST_MIDDLE[end];
    double slack = 0.25 / from.height; /* part of a pixel, so that a thin shaft has no holes */

    /* A diagonal head is square, so that its sides follow the rows and columns and stay crisp. */
    bool is_diagonal = lround(fabs(across)) == lround(fabs(down));
    double head_length = is_diagonal ? SQUARE_HEAD_LENGTH : POINTED_HEAD_LENGTH;
    double head_spread = is_diagonal ? 1 : HEAD_REACH / POINTED_HEAD_LENGTH;

    for (int y = smaller(from.top, to.top); y < larger(rect_bottom(from), rect_bottom(to)); y++) {
        for (int x = smaller(from.left, to.left); x < larger(rect_right(from), rect_right(to));
             x++) {
            /* The middle of the pixel, from the middle of the first square. */
            double right = (x + 0.5 - from.left) / from.width - 0.5;
            double below = (y + 0.5 - from.top) / from.height - 0.5;
            double along = (right * across + below * down) / length;
            double aside = fabs(right * down - below * across) / length;

            /* A level arrow's head starts with a cell: no block is half shaft and half head. */
            double to_cell_middle = from.top == to.top ? (0.5 - x % PIXELS_ACROSS) / from.width : 0;
            bool is_head = end != END_HEADLESS &&
                           along + to_cell_middle * across / length >= tip - head_length;
            double half_width = is_head ? head_spread * (tip - along) : SHAFT_REACH;
            if (along >= TAIL_START && along <= tip && aside <= half_width + slack) {
                picture_paint(picture, x, y, (Pixel){color, LAYER_ARROW});
            }
        }
    }
}
