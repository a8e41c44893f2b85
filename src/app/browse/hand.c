/* Moving pieces with the cursor. */
#include "app/browse/hand.h"

#include "app/edit/position_editor.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "app/play/premoving.h"
#include "chess/movegen.h"

void hand_move_cursor(App *app, int columns, int rows_up)
{
    app->hides_cursor = false;
    int direction = app->flipped ? -1 : 1;
    int file = file_of(app->cursor) + columns * direction;
    int rank = rank_of(app->cursor) + rows_up * direction;
    if (is_on_board(file, rank)) {
        app->cursor = square_at(file, rank);
    }
}

static Bitboard targets_from(const Position *position, Square from)
{
    MoveList list;
    movegen_legal(position, &list);
    Bitboard targets = 0;
    for (size_t i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        if (move_from(move) == from) {
            /* In Chess960 the king castles by going to its rook. */
            targets |= square_bit(position->chess960 ? move_to(move) : move_landing(move));
        }
    }
    return targets;
}

Bitboard hand_targets(const App *app)
{
    bool is_moving = app->in_hand != NO_SQUARE && position_editor_setup(app) == NULL;
    const Position *position = &app->file->document.position;
    if (is_moving && premoving_is_possible(app)) {
        return premove_targets(position, app->in_hand);
    }
    return is_moving ? targets_from(position, app->in_hand) : 0;
}

Piece hand_piece_at(const App *app, Square square)
{
    const Setup *setup = position_editor_setup(app);
    return setup != NULL ? setup->squares[square]
                         : position_piece_at(&app->file->document.position, square);
}

void hand_next_target(App *app)
{
    Bitboard targets = hand_targets(app);
    Bitboard later = targets & ~(square_bit(app->cursor) * 2 - 1);
    if (targets != 0) {
        app->cursor = bitboard_first(later != 0 ? later : targets);
    }
}

static bool pick_up(App *app, Error *error)
{
    const Position *position = &app->file->document.position;
    Piece piece = position_piece_at(position, app->cursor);
    if (!play_check_open(app, error) || !opponent_check_turn(app, error)) {
        return false;
    }
    if (piece.type == NO_PIECE || piece.color != position->turn) {
        /* Any move from here would be refused, and for the reason that is wanted. */
        Move move = NO_MOVE;
        move_input_between(position, app->cursor, app->cursor, &move, error);
        return false;
    }

    app->in_hand = app->cursor;
    if (hand_targets(app) == 0) {
        app_say(app, MESSAGE_NOTE, "The %s on %s has no legal move.", piece_name(piece.type),
                square_name(app->cursor));
    }
    return true;
}

static bool put_down(App *app, Error *error)
{
    const Position *position = &app->file->document.position;
    Move move = NO_MOVE;
    InputVerdict verdict = move_input_between(position, app->in_hand, app->cursor, &move, error);
    if (verdict == INPUT_NEEDS_PROMOTION) {
        play_ask_for_promotion(app, move);
        return true;
    }
    if (verdict == INPUT_LEGAL) {
        return play_move(app, move, error);
    }
    if (!bitboard_has(position->by_color[position->turn], app->cursor)) {
        return false;
    }

    /* Choosing another of one's own pieces is a change of mind, more often than a move. */
    app->in_hand = app->cursor;
    app_say(app, MESSAGE_NOTE, "Your own piece is there: %s %s picked up instead.",
            piece_name(position_type_at(position, app->cursor)), square_name(app->cursor));
    return true;
}

/* One of the user's own pieces can be the target, since it may be taken first. */
static bool select_for_premove(App *app, Error *error)
{
    const Position *position = &app->file->document.position;
    bool is_own = bitboard_has(position->by_color[opponent_of(position->turn)], app->cursor);
    if (is_own && !bitboard_has(hand_targets(app), app->cursor)) {
        app->in_hand = app->cursor;
        return true;
    }
    if (app->in_hand == NO_SQUARE) {
        return opponent_refuse_for_now(
            app, "it is not your move; pick up a piece of your own for a premove", error);
    }
    Spelling spelling = spelling_between(app->in_hand, app->cursor, NO_PIECE);
    return premoving_set(app, &spelling, error);
}

bool hand_select(App *app, Error *error)
{
    app->hides_cursor = false;
    if (position_editor_setup(app) != NULL) {
        position_editor_select(app);
        return true;
    }
    if (app->in_hand == app->cursor) {
        app->in_hand = NO_SQUARE;
        return true;
    }
    if (premoving_is_possible(app)) {
        return select_for_premove(app, error);
    }
    return app->in_hand == NO_SQUARE ? pick_up(app, error) : put_down(app, error);
}
