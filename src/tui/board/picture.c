/* Turning pixels into block characters. */
#include "tui/board/picture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/bitboard.h"

enum { CELL_PIXELS = PIXELS_ACROSS * PIXELS_DOWN, WHOLE_CELL = 0xFF };

typedef struct {
    CellShape shape;
    const char *text;
} Block;

/* Only those that the usual terminal fonts have had for decades. */
static const Block BLOCKS[] = {
    {0x00, " "}, {0x0F, "▄"}, {0xF0, "▀"}, {0x03, "▂"}, {0x3F, "▆"}, {0xAA, "▌"},
    {0x55, "▐"}, {0xA0, "▘"}, {0x50, "▝"}, {0x0A, "▖"}, {0x05, "▗"}, {0xFA, "▛"},
    {0xF5, "▜"}, {0xAF, "▙"}, {0x5F, "▟"}, {0xA5, "▚"}, {0x5A, "▞"}, {0xFF, "█"},
};

static int width_of(const Picture *picture)
{
    return picture->rect.width * PIXELS_ACROSS;
}

static int height_of(const Picture *picture)
{
    return picture->rect.height * PIXELS_DOWN;
}

Picture picture_new(Rect rect)
{
    Picture picture = {.rect = rect};
    Rect all = {0, 0, width_of(&picture), height_of(&picture)};
    picture.pixels = memory_new((size_t)all.width * (size_t)all.height, sizeof(Pixel));
    picture_fill(&picture, all, (Pixel){DEFAULT_COLOR, LAYER_GROUND});
    return picture;
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
}

void picture_paint(Picture *picture, int x, int y, Pixel pixel)
{
    if (x >= 0 && x < width_of(picture) && y >= 0 && y < height_of(picture)) {
        picture->pixels[y * width_of(picture) + x] = pixel;
    }
}

void picture_fill(Picture *picture, Rect pixels, Pixel pixel)
{
    for (int y = pixels.top; y < rect_bottom(pixels); y++) {
        for (int x = pixels.left; x < rect_right(pixels); x++) {
            picture_paint(picture, x, y, pixel);
        }
    }
}

/* A cell, cut down to a shape in one colour on a ground of another. */
typedef struct {
    CellShape shape;
    short color;
    short ground;
} Cell;

static CellShape shape_of(const Pixel pixels[CELL_PIXELS], short color)
{
    unsigned shape = 0;
    for (int i = 0; i < CELL_PIXELS; i++) {
        shape = shape << 1 | (pixels[i].color == color);
    }
    return (CellShape)shape;
}

static short commonest_color_but(const Pixel pixels[CELL_PIXELS], short excluded)
{
    short commonest = excluded;
    int most = 0;
    for (int i = 0; i < CELL_PIXELS; i++) {
        int count = bitboard_count(shape_of(pixels, pixels[i].color));
        if (pixels[i].color != excluded && count > most) {
            commonest = pixels[i].color;
            most = count;
        }
    }
    return commonest;
}

static Cell cell_at(const Picture *picture, int column, int row)
{
    Pixel pixels[CELL_PIXELS];
    Pixel top = {DEFAULT_COLOR, LAYER_GROUND};
    for (int i = 0; i < CELL_PIXELS; i++) {
        int x = column * PIXELS_ACROSS + i % PIXELS_ACROSS;
        int y = row * PIXELS_DOWN + i / PIXELS_ACROSS;
        pixels[i] = picture->pixels[y * width_of(picture) + x];
        if (pixels[i].layer >= top.layer && pixels[i].color != DEFAULT_COLOR) {
            top = pixels[i];
        }
    }

    Cell cell = {shape_of(pixels, top.color), top.color, top.color};
    if (cell.shape != WHOLE_CELL) {
        cell.ground = commonest_color_but(pixels, top.color);
    }
    return cell;
}

static int difference(const Block *block, CellShape shape)
{
    return bitboard_count(block->shape ^ shape);
}

static const Block *nearest_block(CellShape shape)
{
    const Block *nearest = &BLOCKS[0];
    for (size_t i = 1; i < COUNT_OF(BLOCKS); i++) {
        if (difference(&BLOCKS[i], shape) < difference(nearest, shape)) {
            nearest = &BLOCKS[i];
        }
    }
    return nearest;
}

const char *picture_block(CellShape shape)
{
    return nearest_block(shape)->text;
}

short picture_background(const Picture *picture, int column, int row)
{
    Cell cell = cell_at(picture, column - picture->rect.left, row - picture->rect.top);
    return (short)(bitboard_count(cell.shape) > CELL_PIXELS / 2 ? cell.color : cell.ground);
}

static void draw_cell(Pen *pen, Cell cell)
{
    if (cell.shape == WHOLE_CELL) { /* a background leaves no seams, whatever the font */
        pen_write_styled(pen, (Style){cell.color, cell.color, 0}, slice_of(" "));
        return;
    }

    /* Swapping the colours gives more shapes, but the terminal's background cannot be ink. */
    CellShape rest = (CellShape)~cell.shape;
    const Block *block = nearest_block(cell.shape);
    const Block *swapped = nearest_block(rest);
    if (cell.ground != DEFAULT_COLOR && difference(swapped, rest) < difference(block, cell.shape)) {
        pen_write_styled(pen, (Style){cell.ground, cell.color, 0}, slice_of(swapped->text));
    } else {
        pen_write_styled(pen, (Style){cell.color, cell.ground, PICTORIAL}, slice_of(block->text));
    }
}

void picture_draw(const Picture *picture, const Canvas *canvas)
{
    for (int row = 0; row < picture->rect.height; row++) {
        Pen pen = pen_at(canvas, picture->rect, row);
        for (int column = 0; column < picture->rect.width; column++) {
            draw_cell(&pen, cell_at(picture, column, row));
        }
    }
}
