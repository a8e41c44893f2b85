/* Drawing the board. */
#include "tui/view_board.h"

#include "app/hand.h"
#include "base/ascii.h"
#include "pgn/diagram.h"

/* The squares to mark in this frame. */
typedef struct {
    Bitboard tinted[TINT_COUNT];
    Bitboard targets;
} Marks;

typedef struct {
    const App *app;
    const Canvas *canvas;
    const Layout *layout;
    Marks marks;
} BoardView;

static Bitboard bit_if(Square square)
{
    return square != NO_SQUARE ? square_bit(square) : 0;
}

static Marks marks_of(const App *app)
{
    const Position *position = &app->document.position;
    Move last = document_node(&app->document)->move;
    Marks marks = {.targets = hand_targets(app)};

    if (last != NO_MOVE && last != NULL_MOVE) {
        marks.tinted[TINT_LAST_MOVE] = square_bit(move_from(last)) | square_bit(move_landing(last));
    }
    marks.tinted[TINT_CAPTURE] = marks.targets & position_occupied(position);
    marks.tinted[TINT_CHECK] =
        position_in_check(position) ? position_pieces(position, position->turn, KING) : 0;
    marks.tinted[TINT_IN_HAND] = bit_if(app->in_hand);
    marks.tinted[TINT_CURSOR] =
        app->focus == FOCUS_BOARD && app->cursor != app->in_hand ? square_bit(app->cursor) : 0;
    return marks;
}

/* Later tints cover earlier ones. */
static Tint tint_of(const BoardView *view, Square square)
{
    Tint tint = TINT_COUNT - 1;
    while (tint > TINT_PLAIN && !bitboard_has(view->marks.tinted[tint], square)) {
        tint--;
    }
    return tint;
}

static bool is_dark(Square square)
{
    return !bitboard_has(LIGHT_SQUARES, square);
}

static short color_of(const BoardView *view, Square square)
{
    return view->canvas->theme->squares[tint_of(view, square)][is_dark(square)];
}

/* `column` and `row` count squares from the top left of the screen. */
static Square square_shown_at(const App *app, int column, int row)
{
    return app->flipped ? square_at(FILE_H - column, row) : square_at(column, RANK_8 - row);
}

void view_piece_symbol(const App *app, const Canvas *canvas, Piece piece, Buffer *out)
{
    if (canvas->unicode && app->options.pieces != PIECES_LETTERS) {
        buffer_add(out, piece_figurine(piece));
        return;
    }
    char letter = piece_letter(piece.type, app_language(app));
    buffer_add_char(out, (char)(piece.color == WHITE ? letter : ascii_to_lower(letter)));
}

static void draw_piece(const BoardView *view, Pen *pen, Piece piece, Style style)
{
    const Canvas *canvas = view->canvas;
    bool is_letter = !canvas->unicode || view->app->options.pieces == PIECES_LETTERS;
    style.foreground = canvas->theme->pieces[piece.color];
    style.emphasis = piece.color == WHITE && is_letter ? BOLD : 0;

    /* In colour, the filled symbols read best for both sides. */
    if (canvas->theme->has_color && !is_letter) {
        piece.color =
            piece.type == PAWN && view->app->options.pieces == PIECES_OUTLINE_PAWN ? WHITE : BLACK;
    }
    Buffer symbol = {0};
    view_piece_symbol(view->app, canvas, piece, &symbol);
    pen_write_styled(pen, style, buffer_slice(&symbol));
    buffer_free(&symbol);
}

/* What stands on either side of the piece, so that no mark that matters needs colour. */
static const char *brackets_of(const BoardView *view, Square square)
{
    static const char *const WITHOUT_COLOR[TINT_COUNT] = {"  ", "''", "><", "!!", "()", "[]"};
    Tint tint = tint_of(view, square);
    return tint >= TINT_IN_HAND || !view->canvas->theme->has_color ? WITHOUT_COLOR[tint] : "  ";
}

static void draw_middle(const BoardView *view, Pen *pen, Square square, Style style)
{
    const Theme *theme = view->canvas->theme;
    Piece piece = position_piece_at(&view->app->document.position, square);
    const char *brackets = brackets_of(view, square);
    bool is_shaded = !theme->has_color && is_dark(square) && view->layout->square.height == 1;

    pen_write_styled(pen, style, (Slice){brackets, 1});
    if (piece.type != NO_PIECE) {
        draw_piece(view, pen, piece, style);
    } else if (bitboard_has(view->marks.targets, square)) {
        pen_write_styled(pen, (Style){theme->target_dot, style.background, BOLD},
                         slice_of(draw_symbol(view->canvas, "•", "*")));
    } else {
        pen_write_styled(pen, style, slice_of(is_shaded ? "." : " "));
    }
    pen_write_styled(pen, style, (Slice){brackets + 1, 1});
}

static void repeat(Pen *pen, Style style, const char *character, int count)
{
    for (int i = 0; i < count; i++) {
        pen_write_styled(pen, style, slice_of(character));
    }
}

static void draw_square_row(const BoardView *view, Pen *pen, Square square, bool is_middle)
{
    const Theme *theme = view->canvas->theme;
    Style style = {theme->pieces[WHITE], color_of(view, square), 0};
    const char *fill =
        !theme->has_color && is_dark(square) ? draw_symbol(view->canvas, "░", ":") : " ";
    int width = view->layout->square.width;
    if (!is_middle) {
        repeat(pen, style, fill, width);
        return;
    }
    repeat(pen, style, fill, (width - 3) / 2);
    draw_middle(view, pen, square, style);
    repeat(pen, style, fill, (width - 3) / 2);
}

/* A row of half blocks: the bottom of the squares above, over the top of those in `row`. */
static void draw_seam(const BoardView *view, Pen *pen, int row)
{
    for (int column = 0; column < BOARD_SIZE; column++) {
        short above = (short)(row > 0 ? color_of(view, square_shown_at(view->app, column, row - 1))
                                      : DEFAULT_COLOR);
        if (row < BOARD_SIZE) {
            repeat(pen, (Style){color_of(view, square_shown_at(view->app, column, row)), above, 0},
                   "▄", view->layout->square.width);
        } else {
            repeat(pen, (Style){above, DEFAULT_COLOR, 0}, "▀", view->layout->square.width);
        }
    }
}

static void draw_labels(const BoardView *view)
{
    const Layout *layout = view->layout;
    Coords coords = app_notation(view->app).coords;
    for (int i = 0; i < BOARD_SIZE; i++) {
        Square square = square_shown_at(view->app, i, i);
        Pen rank =
            pen_at(view->canvas, layout->whole,
                   layout->board.top + i * layout->square.height + layout->square.height / 2);
        rank.column = layout->board.left - 2;
        pen_printf(&rank, ROLE_QUIET, "%c", diagram_rank_label(rank_of(square), coords));

        Pen file = pen_at(view->canvas, layout->whole, rect_bottom(layout->board));
        file.column = layout->board.left + i * layout->square.width + layout->square.width / 2;
        pen_printf(&file, ROLE_QUIET, "%c", diagram_file_label(file_of(square), coords));
    }
}

void view_board_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    BoardView view = {app, canvas, layout, marks_of(app)};
    SquareSize size = layout->square;
    for (int y = 0; y < layout->board.height; y++) {
        Pen pen = pen_at(canvas, layout->board, y);
        if (size.is_shifted && y % size.height == 0) {
            draw_seam(&view, &pen, y / size.height);
            continue;
        }
        for (int column = 0; column < BOARD_SIZE; column++) {
            draw_square_row(&view, &pen, square_shown_at(app, column, y / size.height),
                            y % size.height == size.height / 2);
        }
    }
    draw_labels(&view);
}
