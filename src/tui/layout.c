/* The layout: the largest board that leaves room for the moves, beside it or below. */
#include "tui/layout.h"

enum {
    LABEL_COLUMNS = 2,
    ROWS_WITH_BOARD = 3, /* two players, and the file labels */
    ROWS_OF_BARS = 3,    /* title, status and keys */
    LEAST_SIDE_COLUMNS = 14,
    MOST_SIDE_COLUMNS = 64,
    LEAST_MOVES_ROWS = 4,
    LEAST_ROWS_BELOW = 12, /* for panels that go under the board */

    /* Panels line up with a board of these measures, and otherwise take the whole height. */
    LEAST_ALIGNED_ROWS = 20,
    MOST_ALIGNED_SPARE_ROWS = 8,
};

static const struct {
    SquareSize square;
    int gap;          /* between the board and the panels */
    int side_columns; /* what the panels want, unless the user asks for this size */
} SIZES[] = {
    [SIZE_TINY] = {{3, 1, false}, 1, 0},    [SIZE_SMALL] = {{5, 2, true}, 2, 22},
    [SIZE_MEDIUM] = {{7, 3, false}, 2, 30}, [SIZE_LARGE] = {{9, 4, false}, 3, 32},
    [SIZE_HUGE] = {{11, 5, false}, 3, 36},  [SIZE_GIANT] = {{13, 6, false}, 4, 36},
};

static SquareSize square_of(BoardSize size, const Canvas *canvas)
{
    SquareSize square = SIZES[size].square;
    square.is_shifted &= canvas_has_pictures(canvas);
    return square;
}

static int board_height(SquareSize square)
{
    return square.height * BOARD_SIZE + square.is_shifted;
}

/* From the rank labels to the start of the panels. */
static int columns_before_side(BoardSize size)
{
    return LABEL_COLUMNS + SIZES[size].square.width * BOARD_SIZE + SIZES[size].gap;
}

static int rows_with_players(BoardSize size, const Canvas *canvas)
{
    return board_height(square_of(size, canvas)) + ROWS_WITH_BOARD;
}

static int columns_with_labels(BoardSize size)
{
    return LABEL_COLUMNS + SIZES[size].square.width * BOARD_SIZE;
}

static bool fits_beside(Rect area, const Canvas *canvas, BoardSize size, BoardSize wanted)
{
    int side = wanted == SIZE_AUTO ? SIZES[size].side_columns : LEAST_SIDE_COLUMNS;
    return size == SIZE_TINY || (rows_with_players(size, canvas) + ROWS_OF_BARS <= area.height &&
                                 columns_before_side(size) + side <= area.width);
}

static bool fits_above(Rect area, const Canvas *canvas, BoardSize size)
{
    return rows_with_players(size, canvas) + ROWS_OF_BARS + 1 + LEAST_ROWS_BELOW <= area.height &&
           columns_with_labels(size) <= area.width;
}

static void place_board(Layout *layout, Point corner)
{
    int left = corner.column + LABEL_COLUMNS;
    int width = layout->square.width * BOARD_SIZE;
    layout->top_player = (Rect){left, corner.row, width, 1};
    layout->board = (Rect){left, corner.row + 1, width, board_height(layout->square)};
    layout->bottom_player = (Rect){left, rect_bottom(layout->board) + 1, width, 1};
}

static void place_beside(Layout *layout, BoardSize size)
{
    Rect area = layout->whole;
    int side_width = smaller(area.width - columns_before_side(size), MOST_SIDE_COLUMNS);
    int margin = (area.width - columns_before_side(size) - side_width) / 2;
    int height = board_height(layout->square) + ROWS_WITH_BOARD;
    int spare_rows = area.height - ROWS_OF_BARS - height;
    int top = 1 + spare_rows / 2;
    place_board(layout, (Point){margin, top});

    layout->side =
        (Rect){margin + columns_before_side(size), 1, side_width, layout->status.top - 1};
    if (height >= LEAST_ALIGNED_ROWS && spare_rows <= MOST_ALIGNED_SPARE_ROWS) {
        layout->side.top = top;
        layout->side.height = smaller(height, layout->status.top - top);
    }
}

static void place_above(Layout *layout, BoardSize size)
{
    int margin = (layout->whole.width - columns_with_labels(size)) / 2;
    place_board(layout, (Point){margin, 1});
    int top = rect_bottom(layout->bottom_player);
    layout->side = (Rect){layout->board.left, top, layout->board.width, layout->status.top - top};
}

Layout layout_for(Rect area, const Canvas *canvas, BoardSize wanted)
{
    BoardSize size = wanted == SIZE_AUTO ? SIZE_GIANT : wanted;
    while (!fits_beside(area, canvas, size, wanted) && !fits_above(area, canvas, size)) {
        size--;
    }

    Layout layout = {
        .fits = area.width >= LEAST_COLUMNS && area.height >= LEAST_ROWS,
        .square = square_of(size, canvas),
        .whole = area,
        .title = {0, 0, area.width, 1},
        .status = {0, area.height - 3, area.width, 2},
        .keys = {0, area.height - 1, area.width, 1},
    };
    if (fits_beside(area, canvas, size, wanted)) {
        place_beside(&layout, size);
    } else {
        place_above(&layout, size);
    }
    return layout;
}

Rect layout_take_panel(Rect *side, int rows)
{
    int height = larger(smaller(rows, side->height - LEAST_MOVES_ROWS), 0);
    side->height -= height;
    return (Rect){side->left, rect_bottom(*side), side->width, height};
}

Rect layout_square(const Layout *layout, bool flipped, Square square)
{
    SquareSize size = layout->square;
    int column = flipped ? FILE_H - file_of(square) : file_of(square);
    int row = flipped ? rank_of(square) : RANK_8 - rank_of(square);
    return (Rect){layout->board.left + column * size.width, layout->board.top + row * size.height,
                  size.width, size.height};
}

Square layout_square_at(const Layout *layout, bool flipped, Point point)
{
    if (!rect_has(layout->board, point)) {
        return NO_SQUARE;
    }
    int column = (point.column - layout->board.left) / layout->square.width;
    int row = smaller((point.row - layout->board.top) / layout->square.height, RANK_8);
    return flipped ? square_at(FILE_H - column, row) : square_at(column, RANK_8 - row);
}
