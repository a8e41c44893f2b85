/* The layout: the largest board that leaves room for the moves, beside it or below. */
#include "tui/layout.h"

enum {
    LABEL_COLUMNS = 2,
    PLAYER_ROWS = 2,
    ROWS_OF_BARS = 3, /* title, status and keys */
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
    [SIZE_TINY] = {{.width = 3, .height = 1}, 1, 0},
    [SIZE_SMALL] = {{.width = 5, .height = 2, .is_shifted = true}, 2, 22},
    [SIZE_MEDIUM] = {{.width = 7, .height = 3}, 2, 30},
    [SIZE_LARGE] = {{.width = 9, .height = 4}, 3, 32},
    [SIZE_HUGE] = {{.width = 11, .height = 5}, 3, 36},
    [SIZE_GIANT] = {{.width = 13, .height = 6}, 4, 36},
};

static SquareSize square_of(BoardSize size, const Canvas *canvas)
{
    SquareSize square = SIZES[size].square;
    square.is_shifted &= canvas_has_blocks(canvas) && !canvas_has_images(canvas);
    if (canvas_has_images(canvas)) {
        square.side = square.height * canvas->images.cell_height;
        square.cell_width = canvas->images.cell_width;
    }
    return square;
}

static int board_width(SquareSize square)
{
    return square.side > 0 ? (square.side * BOARD_SIZE + square.cell_width - 1) / square.cell_width
                           : square.width * BOARD_SIZE;
}

static int board_height(SquareSize square)
{
    return square.height * BOARD_SIZE + square.is_shifted;
}

/* An image has its labels inside. */
static int label_rows(SquareSize square)
{
    return square.side > 0 ? 0 : 1;
}

static int rows_with_players(SquareSize square)
{
    return board_height(square) + label_rows(square) + PLAYER_ROWS;
}

static int columns_with_labels(SquareSize square)
{
    return LABEL_COLUMNS + board_width(square);
}

static bool fits_beside(Rect area, const Canvas *canvas, BoardSize size, BoardSize wanted)
{
    SquareSize square = square_of(size, canvas);
    int side = wanted == SIZE_AUTO ? SIZES[size].side_columns : LEAST_SIDE_COLUMNS;
    return size == SIZE_TINY ||
           (rows_with_players(square) + ROWS_OF_BARS <= area.height &&
            columns_with_labels(square) + SIZES[size].gap + side <= area.width);
}

static bool fits_above(Rect area, SquareSize square)
{
    return rows_with_players(square) + ROWS_OF_BARS + 1 + LEAST_ROWS_BELOW <= area.height &&
           columns_with_labels(square) <= area.width;
}

static bool fits(Rect area, const Canvas *canvas, BoardSize size, BoardSize wanted)
{
    SquareSize square = square_of(size, canvas);
    bool is_too_large = size > SIZE_TINY && square.side * BOARD_SIZE > canvas->images.largest_side;
    return !is_too_large && (fits_beside(area, canvas, size, wanted) || fits_above(area, square));
}

static void place_board(Layout *layout, Point corner)
{
    int left = corner.column + LABEL_COLUMNS;
    int width = board_width(layout->square);
    layout->top_player = (Rect){left, corner.row, width, 1};
    layout->board = (Rect){left, corner.row + 1, width, board_height(layout->square)};
    layout->bottom_player =
        (Rect){left, rect_bottom(layout->board) + label_rows(layout->square), width, 1};
}

static void place_beside(Layout *layout, int gap)
{
    Rect area = layout->whole;
    int before_side = columns_with_labels(layout->square) + gap;
    int side_width = smaller(area.width - before_side, MOST_SIDE_COLUMNS);
    int margin = (area.width - before_side - side_width) / 2;
    int height = rows_with_players(layout->square);
    int spare_rows = area.height - ROWS_OF_BARS - height;
    int top = 1 + spare_rows / 2;
    place_board(layout, (Point){margin, top});

    layout->side = (Rect){margin + before_side, 1, side_width, layout->status.top - 1};
    if (height >= LEAST_ALIGNED_ROWS && spare_rows <= MOST_ALIGNED_SPARE_ROWS) {
        layout->side.top = top;
        layout->side.height = smaller(height, layout->status.top - top);
    }
}

static void place_above(Layout *layout)
{
    int margin = (layout->whole.width - columns_with_labels(layout->square)) / 2;
    place_board(layout, (Point){margin, 1});
    int top = rect_bottom(layout->bottom_player);
    layout->side = (Rect){layout->board.left, top, layout->board.width, layout->status.top - top};
}

Layout layout_for(Rect area, const Canvas *canvas, BoardSize wanted)
{
    BoardSize size = wanted == SIZE_AUTO ? SIZE_GIANT : wanted;
    while (!fits(area, canvas, size, wanted)) {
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
        place_beside(&layout, SIZES[size].gap);
    } else {
        place_above(&layout);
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
    SquareSize size = layout->square;
    int cell = point.column - layout->board.left;
    int middle_pixel = cell * size.cell_width + size.cell_width / 2;
    int column = size.side > 0 ? smaller(middle_pixel / size.side, FILE_H) : cell / size.width;
    int row = smaller((point.row - layout->board.top) / size.height, RANK_8);
    return flipped ? square_at(FILE_H - column, row) : square_at(column, RANK_8 - row);
}
