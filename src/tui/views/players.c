/* The players' lines. */
#include "tui/views/players.h"

#include <stdlib.h>

#include "app/analyse/lines.h"
#include "app/play/play.h"
#include "app/play/timing.h"
#include "game/replay.h"
#include "game/tags.h"
#include "tui/board/board.h"

enum { LEAST_NAME_COLUMNS = 12, LONGEST_RUN = 2 };

/* The position on the board, and what each side has taken on the way to it. */
typedef struct {
    Position position;
    int taken[COLOR_COUNT][PIECE_TYPE_COUNT + 1];
} Standing;

/* Counted from the moves, since promotions and set-up positions make the board a poor witness. */
static Standing standing_at(const Game *game, NodeId node)
{
    Standing standing = {0};
    Replay replay = replay_to(game, node);
    for (; replay_next_move(&replay) != NO_MOVE; replay_step(&replay)) {
        PieceType victim = position_victim(&replay.position, replay_next_move(&replay));
        standing.taken[replay.position.turn][victim]++;
    }
    standing.position = replay.position;
    replay_free(&replay);
    return standing;
}

static Standing standing_on_board(const App *app)
{
    Game game;
    NodeId end = ROOT_NODE;
    if (!lines_copy_game(app, &game, &end)) {
        return standing_at(&app->file->document.game, app->file->document.node);
    }
    Standing standing = standing_at(&game, end);
    game_free(&game);
    return standing;
}

static void add_captures(const App *app, const Canvas *canvas, Color color, const int taken[],
                         Buffer *out)
{
    for (int type = QUEEN; type >= PAWN; type--) {
        Piece piece = {(PieceType)type, opponent_of(color)};
        if (canvas->unicode && app->options.pieces == PIECES_OUTLINE_PAWN && type == PAWN) {
            piece.color = WHITE;
        }
        for (int i = 0; i < (taken[type] > LONGEST_RUN ? 1 : taken[type]); i++) {
            view_piece_symbol(app, canvas, piece, out);
        }
        if (taken[type] > LONGEST_RUN) {
            buffer_printf(out, "%s%d", draw_symbol(canvas, "×", "x"), taken[type]);
        }
    }
}

/* The running clock is lit, and has a mark too for terminals without colour. */
static void draw_clock(const App *app, Pen *pen, Color color)
{
    Milliseconds left = 0;
    if (!timing_shown(app, color, &left)) {
        return;
    }
    const Clock *clock = timing_live_clock(app);
    bool is_running = clock != NULL && clock_is_running(clock) && clock->turn == color;
    Role role = is_running ? ROLE_SELECTED : ROLE_BAR;
    if (left == 0 || (is_running && timing_is_short(app, color))) {
        role = ROLE_ERROR;
    }

    Buffer text = {0};
    buffer_printf(&text, "%s%5s ", is_running ? draw_symbol(pen->canvas, "•", "*") : " ",
                  clock_format(left).text);
    pen_write_right(pen, role, buffer_text(&text));
    pen_write_right(pen, ROLE_TEXT, " ");
    buffer_free(&text);
}

static void draw_player(const App *app, Pen pen, Color color, const Standing *standing)
{
    const Document *document = &app->file->document;
    int lead = outcome_material_lead(&standing->position, color);
    Buffer text = {0};
    draw_clock(app, &pen, color);
    if (lead > 0) {
        buffer_printf(&text, " +%d", lead);
        pen_write_right(&pen, ROLE_STRONG, buffer_text(&text));
    }

    buffer_clear(&text);
    buffer_add_char(&text, ' ');
    add_captures(app, pen.canvas, color, standing->taken[color], &text);
    if ((int)text_width(buffer_slice(&text)) <= pen_room(&pen) - LEAST_NAME_COLUMNS) {
        pen_write_right(&pen, ROLE_TEXT, buffer_text(&text));
    }

    const char *name = game_known_tag(&document->game, tag_name_of_player(color));
    const char *rating = game_known_tag(&document->game, tag_name_of_rating(color));
    Error error;
    bool is_to_move = standing->position.turn == color && play_check_open(app, &error);
    Pen marker = {pen.canvas, pen.row, pen.column - 2, pen.column};
    pen_write(&marker, ROLE_ACCENT, is_to_move ? draw_symbol(pen.canvas, "▸", ">") : "");
    pen_write_shortened(&pen, is_to_move ? ROLE_STRONG : ROLE_TEXT,
                        name != NULL ? name : color_name(color));
    if (rating != NULL && (int)strlen(rating) + 3 <= pen_room(&pen)) {
        pen_printf(&pen, ROLE_QUIET, " (%s)", rating);
    }
    buffer_free(&text);
}

void view_players_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    Standing standing = standing_on_board(app);
    Color near = app->flipped ? BLACK : WHITE;
    draw_player(app, pen_at(canvas, layout->top_player, 0), opponent_of(near), &standing);
    draw_player(app, pen_at(canvas, layout->bottom_player, 0), near, &standing);
}
