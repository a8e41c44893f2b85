/* Drawing the board: a picture of the squares, arrows and large pieces, with text over it. */
#include "tui/board/board.h"

#include "base/ascii.h"
#include "draw/diagram.h"
#include "tui/board/paint.h"
#include "tui/board/piece_art.h"
#include "tui/board/scene.h"
#include "tui/board/text.h"
#include "tui/image/display.h"

typedef struct {
    const App *app;
    const Canvas *canvas;
    const Layout *layout;
    Scene scene;
    Picture picture;
} BoardView;

static Tint tint_of(const BoardView *view, Square square)
{
    const Scene *scene = &view->scene;
    const Bitboard tinted[TINT_COUNT] = {
        [TINT_LAST_MOVE] = scene->last_move,
        [TINT_CAPTURE] = scene->targets & position_occupied(&scene->position),
        [TINT_CHECK] = scene->check,
        [TINT_IN_HAND] = scene->in_hand,
        [TINT_CURSOR] = scene->cursor,
    };
    Tint tint = TINT_COUNT - 1; /* later tints cover earlier ones */
    while (tint > TINT_NONE && !bitboard_has(tinted[tint], square)) {
        tint--;
    }
    return tint;
}

/* A slanted arrow would be a staircase on small squares, so its two ends are tinted instead. */
static bool is_shown_by_tint(const BoardView *view, Drawing drawing)
{
    bool is_slanted = file_of(drawing.from) != file_of(drawing.to) &&
                      rank_of(drawing.from) != rank_of(drawing.to);
    return drawing.from == drawing.to || (is_slanted && view->canvas->theme->has_color &&
                                          view->layout->square.height <= LEAST_ART_ROWS);
}

static bool is_dark(Square square)
{
    return !bitboard_has(LIGHT_SQUARES, square);
}

/* NULL unless a drawing tints the square. */
static const Drawing *mark_on(const BoardView *view, Square square)
{
    const Drawings *drawings = &view->scene.drawings;
    for (size_t i = 0; i < drawings->count; i++) {
        Drawing drawing = drawings->items[i];
        if ((drawing.from == square || drawing.to == square) && is_shown_by_tint(view, drawing)) {
            return &drawings->items[i];
        }
    }
    return NULL;
}

static short color_of(const BoardView *view, Square square)
{
    const Theme *theme = view->canvas->theme;
    const Drawing *mark = mark_on(view, square);
    Tint tint = tint_of(view, square);
    if (mark != NULL && tint <= TINT_LAST_MOVE) {
        return theme->marked[mark->ink];
    }
    return theme->squares[tint][is_dark(square)];
}

static Rect cells_of(const BoardView *view, Square square)
{
    return layout_square(view->layout, view->app->flipped, square);
}

static Rect pixels_of(const BoardView *view, Square square)
{
    return paint_area_of(view->layout, view->app->flipped, square);
}

static bool is_large(const BoardView *view)
{
    return view->layout->square.height >= LEAST_ART_ROWS;
}

static bool uses_letters(const BoardView *view)
{
    return !view->canvas->unicode || view->app->options.pieces == PIECES_LETTERS;
}

static bool uses_art(const BoardView *view)
{
    return is_large(view) && !uses_letters(view);
}

static bool is_outlined(const BoardView *view, Piece piece)
{
    const Theme *theme = view->canvas->theme;
    return theme->has_color ? theme->is_printed && piece.color == WHITE
                            : piece.color != canvas_ink_side(view->canvas);
}

static bool paints_arrows(const BoardView *view)
{
    return canvas_has_blocks(view->canvas) && view->layout->square.height > 1;
}

static ArrowEnd end_of(const BoardView *view, Drawing arrow)
{
    if (!is_large(view)) { /* a small painted head shows no direction */
        return END_HEADLESS;
    }
    return view->scene.pieces[arrow.to].type != NO_PIECE ? END_AT_PIECE : END_IN_MIDDLE;
}

static void paint_board(BoardView *view)
{
    const Theme *theme = view->canvas->theme;
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        picture_fill(&view->picture, pixels_of(view, square),
                     (Pixel){color_of(view, square), LAYER_GROUND});
    }

    for (Square square = 0; square < SQUARE_COUNT && uses_art(view); square++) {
        Piece piece = view->scene.pieces[square];
        if (piece.type != NO_PIECE && !is_outlined(view, piece)) {
            paint_piece(&view->picture, pixels_of(view, square), piece.type,
                        theme->pieces[piece.color]);
        } else if (piece.type == NO_PIECE && bitboard_has(view->scene.targets, square)) {
            paint_dot(&view->picture, pixels_of(view, square), theme->target_dot);
        }
    }

    for (size_t i = 0; i < view->scene.drawings.count && paints_arrows(view); i++) {
        Drawing arrow = view->scene.drawings.items[i];
        if (!is_shown_by_tint(view, arrow)) {
            paint_arrow(&view->picture, pixels_of(view, arrow.from), pixels_of(view, arrow.to),
                        end_of(view, arrow), theme->arrows[arrow.ink]);
        }
    }
}

/* Writes over the picture, and keeps its colour as the background. */
static void write_over(const BoardView *view, Point point, short color, unsigned emphasis,
                       Slice text)
{
    short background = picture_background(&view->picture, point.column, point.row);
    draw_at(view->canvas, point, (Style){color, background, emphasis}, text);
}

void view_piece_symbol(const App *app, const Canvas *canvas, Piece piece, Buffer *out)
{
    if (canvas->unicode && app->options.pieces == PIECES_SYMBOLS &&
        canvas->background == BACKGROUND_DARK) {
        piece.color = opponent_of(piece.color); /* in light text, the filled symbols look white */
    }
    if (canvas->unicode && app->options.pieces != PIECES_LETTERS) {
        buffer_add(out, piece_figurine(piece));
        return;
    }
    char letter = piece_letter(piece.type, app_language(app));
    buffer_add_char(out, (char)(piece.color == WHITE ? letter : ascii_to_lower(letter)));
}

/* On a large square a lone letter would be lost, so it gets a plate in its side's colour. */
static void write_plate(const BoardView *view, Rect cells, Color side, Slice letter)
{
    const Theme *theme = view->canvas->theme;
    Style style = {theme->pieces[opponent_of(side)], theme->pieces[side], 0};
    if (theme->is_printed) {
        style.background = theme->squares[TINT_NONE][0];
    }
    if (theme->has_color ? theme->is_printed && side == BLACK
                         : side == canvas_ink_side(view->canvas)) {
        style.emphasis = REVERSED;
    }
    text_draw_plate(view->canvas, cells, style, letter);
}

/* Letters are thin. Among eight colours, though, bold would turn black to grey. */
static unsigned emphasis_of(const BoardView *view, Color side)
{
    const Theme *theme = view->canvas->theme;
    return uses_letters(view) && !theme->is_printed && (side == WHITE || theme->has_color) ? BOLD
                                                                                           : 0;
}

static void write_piece(const BoardView *view, Rect cells, Piece piece)
{
    const Theme *theme = view->canvas->theme;
    Buffer symbol = {0};

    /* In colour, the filled symbols read best for both sides. */
    if (theme->has_color && !uses_letters(view)) {
        bool is_outline = is_outlined(view, piece) ||
                          (piece.type == PAWN && view->app->options.pieces == PIECES_OUTLINE_PAWN);
        buffer_add(&symbol, piece_figurine((Piece){piece.type, is_outline ? WHITE : BLACK}));
    } else {
        view_piece_symbol(view->app, view->canvas, piece, &symbol);
    }
    if (is_large(view)) {
        write_plate(view, cells, piece.color, buffer_slice(&symbol));
    } else {
        write_over(view, rect_middle(cells), theme->pieces[piece.color],
                   emphasis_of(view, piece.color), buffer_slice(&symbol));
    }
    buffer_free(&symbol);
}

static void write_contents(const BoardView *view, Square square)
{
    const Canvas *canvas = view->canvas;
    Piece piece = view->scene.pieces[square];
    Rect cells = cells_of(view, square);
    if (uses_art(view) && canvas->theme->has_color &&
        (piece.type == NO_PIECE || !is_outlined(view, piece))) {
        return; /* they are in the picture */
    }

    if (piece.type != NO_PIECE && uses_art(view)) {
        Style style = {canvas->theme->pieces[piece.color], color_of(view, square), 0};
        text_draw_piece(canvas, cells, piece.type, !is_outlined(view, piece), style);
    } else if (piece.type != NO_PIECE) {
        write_piece(view, cells, piece);
    } else if (bitboard_has(view->scene.targets, square)) {
        write_over(view, rect_middle(cells), canvas->theme->target_dot,
                   canvas->theme->is_printed ? 0 : BOLD,
                   slice_of(draw_symbol(canvas, is_large(view) ? "●" : "•", "*")));
    }
}

/* What stands on either side of the piece, so that no mark that matters needs colour. Or NULL. */
static const char *brackets_of(const BoardView *view, Square square)
{
    static const char *const BRACKETS[TINT_COUNT] = {NULL, "''", "><", "!!", "()", "[]"};
    Tint tint = tint_of(view, square);
    if (view->canvas->theme->has_color) {
        return tint >= TINT_IN_HAND ? BRACKETS[tint] : NULL;
    }
    return tint <= TINT_LAST_MOVE && mark_on(view, square) != NULL ? "{}" : BRACKETS[tint];
}

/* The large counterpart of the cursor's brackets, and of the round ones of the piece in hand. */
static void write_corners(const BoardView *view, Rect cells, bool are_round)
{
    static const char *const CORNERS[2][4] = {{"┏", "┓", "┗", "┛"}, {"╭", "╮", "╰", "╯"}};
    for (int i = 0; i < 4; i++) {
        Point corner = {i % 2 == 0 ? cells.left : rect_right(cells) - 1,
                        i < 2 ? cells.top : rect_bottom(cells) - 1};
        write_over(view, corner, view->canvas->theme->pieces[WHITE], 0,
                   slice_of(CORNERS[are_round][i]));
    }
}

static void write_brackets(const BoardView *view, Square square)
{
    const char *brackets = brackets_of(view, square);
    Rect cells = cells_of(view, square);
    Tint tint = tint_of(view, square);
    if (uses_art(view) && tint >= TINT_IN_HAND) {
        write_corners(view, cells, tint == TINT_IN_HAND);
    } else if (brackets != NULL) {
        Point middle = rect_middle(cells);
        int reach = is_large(view) ? cells.width / 2 : 1;
        short color = view->canvas->theme->pieces[WHITE];
        write_over(view, (Point){middle.column - reach, middle.row}, color, 0,
                   (Slice){brackets, 1});
        write_over(view, (Point){middle.column + reach, middle.row}, color, 0,
                   (Slice){brackets + 1, 1});
    }
}

static void write_arrow(const BoardView *view, Drawing arrow)
{
    const Theme *theme = view->canvas->theme;
    Style style = {theme->pieces[BLACK], theme->arrows[arrow.ink], theme->has_color ? 0 : REVERSED};
    Rect from = cells_of(view, arrow.from);
    Rect to = cells_of(view, arrow.to);
    if (is_shown_by_tint(view, arrow)) {
        Point start = {rect_middle(from).column + (to.left > from.left ? 1 : -1) * (from.width / 2),
                       rect_middle(from).row};
        Point end = {rect_middle(to).column - (to.left > from.left ? 1 : -1) * (to.width / 2),
                     rect_middle(to).row};
        Slice head = text_arrow_head(view->canvas, to.left - from.left, to.top - from.top);
        write_over(view, start, theme->pieces[BLACK], 0, head);
        write_over(view, end, theme->pieces[BLACK], 0, head);
    } else if (!paints_arrows(view)) {
        text_draw_arrow(view->canvas, from, to, style);
    } else if (!is_large(view)) {
        text_draw_arrow_head(view->canvas, from, to, style);
    }
}

static void draw_labels(const BoardView *view)
{
    Rect board = view->layout->board;
    Coords coords = app_notation(view->app).coords;
    Style style = view->canvas->theme->roles[ROLE_QUIET];
    for (int i = 0; i < BOARD_SIZE; i++) {
        Point middle = rect_middle(cells_of(view, square_at(i, i)));
        char rank = diagram_rank_label(i, coords);
        char file = diagram_file_label(i, coords);
        draw_at(view->canvas, (Point){board.left - 2, middle.row}, style, (Slice){&rank, 1});
        draw_at(view->canvas, (Point){middle.column, rect_bottom(board)}, style, (Slice){&file, 1});
    }
}

static void draw_as_text(const App *app, const Canvas *canvas, const Layout *layout)
{
    BoardView view = {app, canvas, layout, board_scene(app), picture_new(layout->board)};
    if (canvas->theme->has_color) {
        paint_board(&view);
        picture_draw(&view.picture, canvas);
    }
    for (Square square = 0; square < SQUARE_COUNT && !canvas->theme->has_color; square++) {
        if (is_dark(square)) {
            text_draw_dark_square(canvas, cells_of(&view, square),
                                  view.scene.pieces[square].type != NO_PIECE);
        }
    }

    for (size_t i = 0; i < view.scene.drawings.count; i++) {
        Drawing drawing = view.scene.drawings.items[i];
        if (drawing.from != drawing.to) {
            write_arrow(&view, drawing);
        }
    }
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        write_contents(&view, square);
        write_brackets(&view, square);
    }
    draw_labels(&view);
    picture_free(&view.picture);
}

void view_board_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    if (canvas_has_images(canvas)) {
        Scene scene = board_scene(app);
        display_place(canvas, layout->board, &scene);
    } else {
        draw_as_text(app, canvas, layout);
    }
}
