/* A picture made of block characters. Its pixels are about square. */
#ifndef TABIYA_TUI_BOARD_PICTURE_H
#define TABIYA_TUI_BOARD_PICTURE_H

#include "tui/draw.h"

enum { PIXELS_ACROSS = 2, PIXELS_DOWN = 4 }; /* in a character cell */

/* A cell shows two colours. Where there are more, the upper layers keep their shape. */
typedef enum { LAYER_GROUND, LAYER_PIECE, LAYER_ARROW } Layer;

typedef struct {
    short color;
    Layer layer;
} Pixel;

typedef struct {
    Rect rect; /* on the screen, in cells */
    Pixel *pixels;
} Picture;

/* It starts in the terminal's own background. */
Picture picture_new(Rect rect);
void picture_free(Picture *picture);

/* Pixels count from the picture's top left. Those outside it are ignored. */
void picture_paint(Picture *picture, int x, int y, Pixel pixel);
void picture_fill(Picture *picture, Rect pixels, Pixel pixel);

/* The colour to put behind text in a cell of the screen, which must be inside the picture. */
short picture_background(const Picture *picture, int column, int row);

/* Draws each cell as the block character that is most like it. */
void picture_draw(const Picture *picture, const Canvas *canvas);

/* The pixels of a cell as bits, in reading order from the highest. */
typedef uint8_t CellShape;

/* The block character that is most like the shape. */
const char *picture_block(CellShape shape);

#endif
