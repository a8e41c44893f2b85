/* Moves on the board, and the ends of games. */
#include "app/play/play.h"

#include "app/command.h"
#include "app/play/opponent.h"
#include "app/play/timing.h"
#include "app/task.h"
#include "app/workspace.h"
#include "base/ascii.h"
#include "game/line.h"
#include "game/tags.h"
#include "train/progress/shelf.h"

enum { LONGEST_QUOTE = 30 };

static bool is_at_main_end(const Document *document)
{
    return document->node == line_end(&document->game, ROOT_NODE);
}

/* The words that follow the result, or "" if the verdict adds nothing. */
static const char *verdict_reason(Verdict verdict, Result result)
{
    bool is_draw = result == RESULT_DRAW;
    switch (verdict) {
    case VERDICT_RESIGNATION:
        return is_draw ? " by resignation, against insufficient material" : " by resignation";
    case VERDICT_TIME:
        return is_draw ? " on time, against insufficient material" : " on time";
    case VERDICT_AGREEMENT:
        return " by agreement";
    default:
        return "";
    }
}

static const char *result_words(Result result)
{
    if (result == RESULT_DRAW) {
        return "Draw";
    }
    return result == RESULT_WHITE_WINS ? "White wins" : "Black wins";
}

static Result result_of_ending(const Position *position, Ending ending)
{
    return ending == ENDING_CHECKMATE ? result_win_for(opponent_of(position->turn)) : RESULT_DRAW;
}

/* False if the game has not ended at the current move. */
static bool describe_end(const Document *document, Ending ending, Buffer *out)
{
    Result result = is_at_main_end(document) ? game_result(&document->game) : RESULT_UNKNOWN;
    const char *reason = verdict_reason(document->game.verdict, result);
    bool is_claimed = result == RESULT_DRAW && ending_is_claimable(ending) && reason[0] == '\0';
    bool is_forced = ending_is_automatic(ending) && document_node(document)->child == NO_NODE;

    if (is_forced || is_claimed) {
        result = result_of_ending(&document->position, ending);
        buffer_printf(out, "%s by %s, %s.", result_words(result), ending_name(ending),
                      result_text(result));
    } else if (result != RESULT_UNKNOWN) {
        buffer_printf(out, "%s%s, %s.", result_words(result), reason, result_text(result));
    } else {
        return false;
    }
    return true;
}

void play_describe(const App *app, Buffer *out)
{
    if (app->mode != NULL) {
        app->mode->describe(app, out);
        return;
    }

    const Document *document = &app->file->document;
    Ending ending = line_ending(&document->game, document->node);
    if (describe_end(document, ending, out)) {
        return;
    }

    buffer_printf(out, "%s to move%s.", color_name(document->position.turn),
                  position_in_check(&document->position) ? ", in check" : "");
    if (ending_is_claimable(ending)) {
        buffer_printf(out, " `draw` can claim %s.", ending_name(ending));
    }
}

/* The screen shows the state of the game all the time. The other front ends have to be told. */
static void announce(App *app)
{
    if (app->front_end == FRONT_SCREEN) {
        return;
    }
    Buffer state = {0};
    play_describe(app, &state);
    app_say(app, MESSAGE_NEWS, "%s", buffer_text(&state));
    buffer_free(&state);
}

void play_focus_board(App *app)
{
    app->focus = FOCUS_BOARD;
    app->cursor = square_at(FILE_E, app->flipped ? RANK_7 : RANK_2);
    app->in_hand = NO_SQUARE;
}

void play_new_game(App *app, const Position *start)
{
    app_leave_reference(app);
    Document *document = &app->file->document;
    app->file->has_new_game = true;
    document_edit_new_game(document, start);
    play_focus_board(app);
    if (play_file_is_reserved(app)) {
        opponent_set_players(app, (Players){0});
    } else {
        timing_set(app, *timing_usual_control(app));
        opponent_set_players(app, app_opponent(app)->players);
    }

    Ending ending = line_ending(&document->game, ROOT_NODE);
    if (ending_is_automatic(ending)) {
        app_timing(app)->is_paused = true;
    }
    if (ending != ENDING_NONE) {
        announce(app);
    }
}

static bool is_repertoire(const App *app)
{
    const char *path = database_location(app->file->document.database);
    Shelf shelf = {0};
    Error ignored; /* `train due` says what is wrong */
    bool is_shelved = app->front_end != FRONT_SCRIPT && path != NULL &&
                      shelf_read(&shelf, &ignored) && shelf_find(&shelf, path) != NULL;
    shelf_free(&shelf);
    return is_shelved;
}

bool play_file_is_reserved(const App *app)
{
    return app->own_file != NULL || app->file->document.is_relayed || is_repertoire(app);
}

bool play_leave_reserved_file(App *app)
{
    bool has_left_reference = app_leave_reference(app);
    if (!play_file_is_reserved(app)) {
        return has_left_reference;
    }
    app_show_new_file(app, NULL);
    return true;
}

void play_import_game(App *app, const Game *game, bool is_first)
{
    Document *document = &app->file->document;
    bool takes_place = is_first && document_game_is_spare(document);
    /* The clock and the opponent were the empty game's. */
    if (takes_place && timing_applies(app)) {
        timing_clear(app_timing(app));
    }
    if (takes_place && app_opponent(app)->game == document->id) {
        app_opponent(app)->state = OPPONENT_ABSENT;
    }
    GameId id = takes_place ? document->id : database_new_id(document->database);
    document_put_game(document, id, game);
}

static bool was_concluded_here(const Game *game)
{
    return game->verdict != VERDICT_NONE && game->verdict != VERDICT_RECORDED;
}

/* The screen's status line is already saying how the game ended, right beside the message. */
static bool is_end_in_view(const App *app)
{
    return app->front_end == FRONT_SCREEN;
}

bool play_check_unfinished(const App *app, Error *error)
{
    Result result = game_result(&app->file->document.game);
    if (result == RESULT_UNKNOWN) {
        return true;
    }
    return is_end_in_view(app) && is_at_main_end(&app->file->document)
               ? FAIL(error, "the game ended first")
               : FAIL(error, "the game is over already: %s", result_text(result));
}

bool play_check_open(const App *app, Error *error)
{
    const Document *document = &app->file->document;
    Ending ending = line_ending(&document->game, document->node);
    if (ending_is_automatic(ending) && document_node(document)->child == NO_NODE) {
        return is_end_in_view(app) ? FAIL(error, "no move can follow")
                                   : FAIL(error, "the game is over, by %s", ending_name(ending));
    }
    if (was_concluded_here(&document->game) && is_at_main_end(document)) {
        return FAIL(error, "%s`undo` takes the result back",
                    is_end_in_view(app) ? "" : "the game is over; ");
    }
    return app_check_editable(app, error);
}

/* Whether the result is a matter of record, which no analysis may change, rather than something
 * that follows from the main line that ended at `end`. */
static bool has_recorded_result(const Game *game, NodeId end)
{
    if (game->verdict != VERDICT_NONE) {
        return game->verdict == VERDICT_RECORDED;
    }
    return game_result(game) != RESULT_UNKNOWN && !ending_is_automatic(line_ending(game, end));
}

/* A game against the clock also says, in its Termination tag, whether the clock decided it. */
static void set_result(App *app, Verdict verdict, Result result)
{
    Game *game = document_edit(&app->file->document);
    Slice termination = slice_of("Termination");
    if (timing_applies(app) && result != RESULT_UNKNOWN) {
        game_set_tag(game, termination,
                     slice_of(verdict == VERDICT_TIME ? "time forfeit" : "normal"));
    } else if (timing_applies(app) || game->verdict == VERDICT_TIME) {
        game_remove_tag(game, termination);
    }
    game->verdict = verdict;
    game_set_result(game, result);
}

void play_update_result(App *app, NodeId old_end)
{
    Game *game = document_edit(&app->file->document);
    NodeId end = line_end(game, ROOT_NODE);
    if (end == old_end) {
        return;
    }
    if (has_recorded_result(game, old_end)) {
        game->verdict = VERDICT_RECORDED;
        return;
    }

    Ending ending = line_ending(game, end);
    Position last = line_position(game, end);
    set_result(app, VERDICT_NONE,
               ending_is_automatic(ending) ? result_of_ending(&last, ending) : RESULT_UNKNOWN);
}

void play_conclude(App *app, Verdict verdict, Result result)
{
    set_result(app, verdict, result);
    document_go_to(&app->file->document, line_end(&app->file->document.game, ROOT_NODE));
    announce(app);
}

void play_lose_on_time(App *app)
{
    const Document *document = &app->file->document;
    Position last = line_position(&document->game, line_end(&document->game, ROOT_NODE));
    Result result = outcome_of_forfeit(&last, last.turn);
    set_result(app, VERDICT_TIME, result);
    app->in_hand = NO_SQUARE;

    buffer_clear(&app->message);
    if (app->front_end != FRONT_SCREEN || !is_at_main_end(document)) {
        app_say(app, MESSAGE_NEWS, "%s%s, %s.", result_words(result),
                verdict_reason(VERDICT_TIME, result), result_text(result));
    }
}

static void announce_any_ending(App *app)
{
    if (line_ending(&app->file->document.game, app->file->document.node) != ENDING_NONE) {
        announce(app);
    }
}

NodeId play_fixed_end(const App *app)
{
    const Game *game = &app->file->document.game;
    bool is_fixed =
        game_result(game) != RESULT_UNKNOWN || opponent_applies(app) || timing_applies(app);
    return is_fixed ? line_end(game, ROOT_NODE) : NO_NODE;
}

bool play_add_move(App *app, Move move, Error *error)
{
    Document *document = &app->file->document;
    if (!play_check_open(app, error)) {
        return false;
    }

    NodeId old_end = line_end(&document->game, ROOT_NODE);
    if (document_node(document)->child != NO_NODE) {
        app_say(app, MESSAGE_NOTE, "New variation.");
    }
    document_go_to(document, game_add_move(document_edit(document), document->node, move));
    timing_note_move(app, document->node);
    play_update_result(app, old_end);
    announce_any_ending(app);
    return true;
}

bool play_move(App *app, Move move, Error *error)
{
    if (app->mode != NULL && app->mode->take_move != NULL) {
        return app->mode->take_move(app, move, error);
    }

    Document *document = &app->file->document;
    NodeId existing = game_find_move(&document->game, document->node, move);
    if (existing == NO_NODE) {
        return opponent_check_turn(app, error) && play_add_move(app, move, error);
    }
    document_go_to(document, existing);
    announce_any_ending(app);
    return true;
}

void play_ask_for_promotion(App *app, Move move)
{
    const Position *position = &app->file->document.position;
    menu_open(&app->menu, "Promote to");
    for (PieceType type = QUEEN; type >= KNIGHT; type--) {
        Move choice = move_new(move_from(move), move_to(move), (MoveKind)type);
        MoveText san = san_format(position, choice, app_language(app));
        Buffer label = {0};
        buffer_printf(&label, "%c%-7s %s", ascii_to_upper(piece_name(type)[0]),
                      piece_name(type) + 1, san.text);
        menu_add(&app->menu, (Key)ascii_to_lower(piece_letter(type, app_language(app))),
                 buffer_text(&label), "%s", san.text);
        buffer_free(&label);
    }
}

bool play_typed_move(App *app, Slice text, Error *error)
{
    Move move = NO_MOVE;
    Error reason;
    InputVerdict verdict =
        move_input_read(&app->file->document.position, text, app_notation(app), &move, &reason);
    if (verdict == INPUT_NOT_A_MOVE) {
        error_set(error, "'%.*s' is not a move or a command",
                  SLICE_ARGS(utf8_prefix(text, LONGEST_QUOTE)));
        command_add_advice(app, slice_take_word(&text), error);
        return false;
    }
    if (verdict == INPUT_LEGAL) {
        return play_move(app, move, error);
    }
    if (!play_check_open(app, error) || !opponent_check_turn(app, error)) {
        return false;
    }
    if (verdict == INPUT_NEEDS_PROMOTION && app->front_end == FRONT_SCREEN) {
        play_ask_for_promotion(app, move);
        return true;
    }
    return FAIL(error, "%.*s: %s", SLICE_ARGS(utf8_prefix(text, LONGEST_QUOTE)), reason.message);
}

/* With the autoflip option, turns the board to the side to move at the end of a line. */
static void face_mover(App *app)
{
    if (app->options.autoflip && !opponent_applies(app) && app->mode == NULL &&
        document_node(&app->file->document)->child == NO_NODE) {
        app->flipped = app->file->document.position.turn == BLACK;
    }
}

const Task AUTOFLIP_TASK = {.after_position_change = face_mover};
