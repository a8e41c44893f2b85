/* The layout: the largest board that leaves room for the moves, in the middle of the window. */
#include "tui/layout.h"

enum {
    LABEL_COLUMNS = 2,
    ROWS_WITH_BOARD = 3, /* two players, and the file labels */
    ROWS_OF_BARS = 3,    /* title, status and keys */
    LEAST_SIDE_COLUMNS = 14,
    MOST_SIDE_COLUMNS = 64,
    LEAST_MOVES_ROWS = 4,
    LEAST_ALIGNED_ROWS = 20, /* beside a lower board, the panels take the window's whole height */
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

static BoardSize largest_that_fits(Rect area, const Canvas *canvas, BoardSize wanted)
{
    BoardSize size = wanted == SIZE_AUTO ? SIZE_GIANT : wanted;
    for (; size > SIZE_TINY; size--) {
        int side = wanted == SIZE_AUTO ? SIZES[size].side_columns : LEAST_SIDE_COLUMNS;
        int rows = board_height(square_of(size, canvas)) + ROWS_WITH_BOARD + ROWS_OF_BARS;
        if (rows <= area.height && columns_before_side(size) + side <= area.width) {
            break;
        }
    }
    return size;
}

Layout layout_for(Rect area, const Canvas *canvas, BoardSize wanted)
{
    BoardSize size = largest_that_fits(area, canvas, wanted);
    Layout layout = {
        .fits = area.width >= LEAST_COLUMNS && area.height >= LEAST_ROWS,
        .square = square_of(size, canvas),
        .whole = area,
        .title = {0, 0, area.width, 1},
        .status = {0, area.height - 3, area.width, 2},
        .keys = {0, area.height - 1, area.width, 1},
    };

    int side_width = smaller(area.width - columns_before_side(size), MOST_SIDE_COLUMNS);
    int margin = (area.width - columns_before_side(size) - side_width) / 2;
    int left = margin + LABEL_COLUMNS;
    int width = layout.square.width * BOARD_SIZE;
    int height = board_height(layout.square) + ROWS_WITH_BOARD;
    int top = 1 + (area.height - ROWS_OF_BARS - height) / 2;

    layout.top_player = (Rect){left, top, width, 1};
    layout.board = (Rect){left, top + 1, width, board_height(layout.square)};
    layout.bottom_player = (Rect){left, rect_bottom(layout.board) + 1, width, 1};

    layout.side = (Rect){margin + columns_before_side(size), 1, side_width, layout.status.top - 1};
    if (height >= LEAST_ALIGNED_ROWS) {
        layout.side.top = top;
        layout.side.height = smaller(height, layout.status.top - top);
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
