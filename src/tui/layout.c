/* The layout: the largest board that leaves room for the moves. */
#include "tui/layout.h"

#include "base/memory.h"

enum {
    LABEL_COLUMNS = 2,
    ROWS_AROUND_BOARD = 7, /* title, two players, file labels, two of status, keys */
};

static const struct {
    SquareSize square;
    int side_columns; /* the least that is left for the panels */
} SIZES[] = {
    {{7, 3, false}, 36},
    {{5, 2, true}, 24},
    {{3, 1, false}, 0},
};

static int board_height(SquareSize square)
{
    return square.height * BOARD_SIZE + square.is_shifted;
}

static SquareSize square_size_for(Rect area, const Canvas *canvas)
{
    SquareSize square = {0};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        square = SIZES[i].square;
        square.is_shifted &= canvas->unicode && canvas->theme->has_color;
        if (board_height(square) + ROWS_AROUND_BOARD <= area.height &&
            LABEL_COLUMNS + square.width * BOARD_SIZE + SIZES[i].side_columns <= area.width) {
            break;
        }
    }
    return square;
}

Layout layout_for(Rect area, const Canvas *canvas)
{
    Layout layout = {
        .fits = area.width >= LEAST_COLUMNS && area.height >= LEAST_ROWS,
        .square = square_size_for(area, canvas),
        .whole = area,
        .title = {0, 0, area.width, 1},
        .status = {0, area.height - 3, area.width, 2},
        .keys = {0, area.height - 1, area.width, 1},
    };

    int width = layout.square.width * BOARD_SIZE;
    layout.top_player = (Rect){LABEL_COLUMNS, 1, width, 1};
    layout.board = (Rect){LABEL_COLUMNS, 2, width, board_height(layout.square)};
    layout.bottom_player = (Rect){LABEL_COLUMNS, rect_bottom(layout.board) + 1, width, 1};

    int side_left = rect_right(layout.board) + (layout.square.height > 1 ? 2 : 1);
    layout.side = (Rect){side_left, 1, area.width - side_left, layout.status.top - 1};
    return layout;
}
