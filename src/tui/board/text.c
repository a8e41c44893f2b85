/* Squares, pieces and arrows made of ordinary characters. */
#include "tui/board/text.h"

#include <stdlib.h>

#include "tui/board/picture.h"
#include "tui/board/piece_art.h"

enum { FIRST_BRAILLE = 0x2800, CELL_PIXELS = PIXELS_ACROSS * PIXELS_DOWN };

static void fill(const Canvas *canvas, Rect rect, Style style, const char *character)
{
    for (int row = rect.top; row < rect_bottom(rect); row++) {
        for (int column = rect.left; column < rect_right(rect); column++) {
            draw_at(canvas, (Point){column, row}, style, slice_of(character));
        }
    }
}

void text_draw_dark_square(const Canvas *canvas, Rect square, bool has_piece)
{
    Style style = canvas->theme->roles[ROLE_TEXT];
    Point middle = rect_middle(square);
    if (square.height == 1) {
        draw_at(canvas, middle, style, slice_of("."));
        return;
    }
    fill(canvas, square, style, draw_symbol(canvas, "░", ":"));
    if (has_piece) {
        fill(canvas, (Rect){middle.column - 1, middle.row, 3, 1}, style, " ");
    }
}

static bool is_on_outline(PieceType type, int rows, int x, int y)
{
    return piece_art_covers(type, rows, x, y) &&
           !(piece_art_covers(type, rows, x - 1, y) && piece_art_covers(type, rows, x + 1, y) &&
             piece_art_covers(type, rows, x, y - 1) && piece_art_covers(type, rows, x, y + 1));
}

/* Appends one cell of a piece, or nothing if the piece is not in that cell. */
static void add_piece_cell(PieceType type, bool is_solid, int rows, Point cell, Buffer *out)
{
    static const Codepoint BRAILLE_DOTS[CELL_PIXELS] = {0x01, 0x08, 0x02, 0x10,
                                                        0x04, 0x20, 0x40, 0x80};
    unsigned shape = 0;
    Codepoint dots = 0;
    for (int i = 0; i < CELL_PIXELS; i++) {
        int x = cell.column * PIXELS_ACROSS + i % PIXELS_ACROSS;
        int y = cell.row * PIXELS_DOWN + i / PIXELS_ACROSS;
        shape = shape << 1 | piece_art_covers(type, rows, x, y);
        dots |= is_on_outline(type, rows, x, y) ? BRAILLE_DOTS[i] : 0;
    }

    if (shape != 0 && is_solid) {
        buffer_add(out, picture_block((CellShape)shape));
    } else if (shape != 0) {
        utf8_add(out, FIRST_BRAILLE + dots);
    }
}

void text_draw_piece(const Canvas *canvas, Rect square, PieceType type, bool is_solid, Style style)
{
    Buffer text = {0};
    for (int row = 0; row < square.height; row++) {
        for (int column = 0; column < square.width; column++) {
            buffer_clear(&text);
            add_piece_cell(type, is_solid, square.height, (Point){column, row}, &text);
            draw_at(canvas, (Point){square.left + column, square.top + row}, style,
                    buffer_slice(&text));
        }
    }
    buffer_free(&text);
}

void text_draw_plate(const Canvas *canvas, Rect square, Style style, Slice letter)
{
    Point middle = rect_middle(square);
    int reach = square.height >= 5 ? 1 : 0; /* rows above and below the letter */
    fill(canvas,
         (Rect){middle.column - 1 - 2 * reach, middle.row - reach, 3 + 4 * reach, 1 + 2 * reach},
         style, " ");
    draw_at(canvas, middle, style, letter);
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* `step` parts in `steps` of `distance`, to the nearest whole. */
static int part_of(int distance, int step, int steps)
{
    return (2 * distance * step + sign_of(distance) * steps) / (2 * steps);
}

Slice text_arrow_head(const Canvas *canvas, int across, int down)
{
    static const char *const HEADS[2][3][3] = {
        {{"\\", "^", "/"}, {"<", "", ">"}, {"/", "v", "\\"}},
        {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}},
    };
    return slice_of(HEADS[canvas->unicode][sign_of(down) + 1][sign_of(across) + 1]);
}

void text_draw_arrow_head(const Canvas *canvas, Rect from, Rect to, Style style)
{
    int across = (to.left - from.left) / to.width;
    int down = (to.top - from.top) / to.height;
    int squares = larger(abs(across), abs(down));
    Point point = rect_middle(to);
    point.column -= part_of(across, to.width / 2, squares);
    point.row -= part_of(down, to.height / 2, squares);
    draw_at(canvas, point, style, text_arrow_head(canvas, across, down));
}

void text_draw_arrow(const Canvas *canvas, Rect from, Rect to, Style style)
{
    int across = to.left - from.left;
    int down = to.top - from.top;
    Slice head = text_arrow_head(canvas, across, down);

    /* Off the middle column of the squares, where pieces would hide it. */
    Point start = rect_middle(from);
    start.column += across != 0 ? sign_of(across) : 1;
    across -= 2 * sign_of(across);

    int steps = down != 0 ? abs(down) : abs(across);
    for (int step = 0; step <= steps; step++) {
        Point point = {start.column + part_of(across, step, steps),
                       start.row + part_of(down, step, steps)};
        draw_at(canvas, point, style, head);
    }
}
