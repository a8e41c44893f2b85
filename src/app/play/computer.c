/* The computer's turns, and the commands that give it a side. No command starts or stops its
 * thinking: each tick compares the game with what the engine was last asked. */
#include "app/command.h"
#include "app/engines/engines.h"
#include "app/play/advice.h"
#include "app/play/clock.h"
#include "app/play/manners.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "app/play/resuming.h"
#include "app/play/timing.h"
#include "app/task.h"
#include "app/workspace.h"
#include "game/line.h"
#include "game/tags.h"

enum {
    LEAST_REPLY_MS = 400, /* so that the eye can tell one move from the next */
    PAUSES_IN_HAND = 100, /* a pause takes at most this fraction of the time that is left */
};

/* The game is kept as it stands, with its clock stopped. */
static void give_up(App *app, Error *error)
{
    Color person = WHITE;
    const char *side = "watch";
    if (opponent_faces(app, &person)) {
        side = person == WHITE ? "play white" : "play black";
    }
    error_set(error, "%s. The game is kept, and `%s` tries again", error->message, side);
    app_complain(app, error);
    opponent_close_engines(app);
    app_opponent(app)->state = OPPONENT_FAILED;
    app_timing(app)->is_paused = true;
}

/* Engines are started before their turn, so that they load while the other side thinks. */
static bool check_engines(App *app, Error *error)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        if (opponent_plays(app, color) &&
            (engines_open(app, opponent_job(color), error) == NULL ||
             !engines_check(app_engines(app), opponent_job(color), error))) {
            return false;
        }
    }
    return true;
}

/* UCI knows no delay. It is as good as time in hand, and as an increment on the moves to come. */
static SearchLimits limits_now(const App *app, Milliseconds now)
{
    if (!timing_applies(app)) {
        return (SearchLimits){.move_time = app->options.move_time};
    }
    const Clock *clock = &app_timing(app)->clock;
    SearchLimits limits = {.has_clocks = true,
                           .moves_to_go = clock_moves_to_go(clock, clock->turn),
                           .move_time = manners_longest_search(app)};
    for (Color color = WHITE; color <= BLACK; color++) {
        ClockStage stage = clock_stage(clock, color);
        limits.time_left[color] = clock_left(clock, color, now) + stage.delay;
        limits.increment[color] = stage.increment + stage.delay;
    }
    return limits;
}

/* The pause is on the computer's own clock, so it shrinks as the time runs out. */
static Milliseconds earliest_reply(const App *app, Milliseconds now)
{
    Milliseconds latest = now + LEAST_REPLY_MS;
    if (!timing_applies(app)) {
        return latest;
    }
    Milliseconds left = clock_left(&app_timing(app)->clock, opponent_mover(app), now);
    return earlier_of(latest, now + left / PAUSES_IN_HAND);
}

static bool start_thinking(App *app, Milliseconds now, Error *error)
{
    app_opponent(app)->hold_until = app->front_end != FRONT_SCRIPT ? earliest_reply(app, now) : 0;
    app_opponent(app)->asked_at = now;
    return engines_search(app, opponent_job(opponent_mover(app)), opponent_main_end(app),
                          limits_now(app, now), 1, error);
}

/* A draw that the Laws allow is claimed, unless the computer is ahead of a person. */
static void claim_any_draw(App *app, const SearchReport *report, bool faces_person)
{
    bool is_ahead =
        report->line_count > 0 && evaluation_for(report->lines[0].score, report->position.turn) > 0;
    if (ending_is_claimable(line_ending(&app->file->document.game, app->file->document.node)) &&
        !(is_ahead && faces_person)) {
        play_conclude(app, VERDICT_CLAIM, RESULT_DRAW);
    }
}

/* An open dialog is about the move that is shown, so the board has to stay there. */
static bool is_board_held(const App *app)
{
    return app->is_asking || app->menu.title != NULL;
}

static void tell_of_move(App *app, Color color, bool is_shown)
{
    const Game *game = &app->file->document.game;
    NumberedMove move = line_numbered_move(game, opponent_main_end(app), app_language(app));
    if (app->front_end == FRONT_SCRIPT) {
        buffer_printf(&app->output, "%s plays %s.\n", color_name(color), move.text);
    } else if (!is_shown && app->message.length == 0) {
        app_say(app, MESSAGE_NEWS, "%s has played %s.", color_name(color), move.text);
    }
}

static bool make_move(App *app, const SearchReport *report, Error *error)
{
    Document *document = &app->file->document;
    NodeId shown = document->node;
    bool was_at_end = shown == opponent_main_end(app);
    bool follows = was_at_end && !is_board_held(app);
    Color person = WHITE;
    bool faces_person = opponent_faces(app, &person);
    if (!follows) {
        buffer_clear(&app->message);
    }

    document_edit(document);
    document_go_to(document, opponent_main_end(app));
    if (!play_add_move(app, report->best, error)) {
        document_roll_back(document);
        return false;
    }
    opponent_write_name(app,
                        report->position.turn); /* by now the engine has said what it is called */
    claim_any_draw(app, report, faces_person);
    document_commit(document, faces_person && history_ends_in(&document->history, document->id));

    app_opponent(app)->end = document->node;
    tell_of_move(app, report->position.turn, follows);
    manners_offer_draw(app);
    if (faces_person) {
        app_ring(app);
    }
    if (follows) {
        app->sketch.is_started = false;
        app_check_hand(app);
    } else {
        document_go_to(document, shown);
        app_opponent(app)->left_behind = was_at_end ? shown : app_opponent(app)->left_behind;
    }
    return true;
}

static void resign(App *app, const Position *position)
{
    app->in_hand = NO_SQUARE;
    app_say(app, MESSAGE_NEWS, "The computer resigns; `rematch` changes sides.");
    NodeId shown = app->file->document.node;
    play_conclude(app, VERDICT_RESIGNATION, outcome_of_forfeit(position, position->turn));
    document_commit(&app->file->document, false);
    if (is_board_held(app)) {
        document_go_to(&app->file->document, shown);
    }
}

static void take_time(App *app, const SearchReport *report)
{
    Opponent *opponent = app_opponent(app);
    if (opponent->asked_at != NEVER) {
        Milliseconds until = opponent->asked_at + manners_thinking_time(app, report);
        opponent->hold_until = until > opponent->hold_until ? until : opponent->hold_until;
        opponent->asked_at = NEVER;
    }
}

static bool take_turn(App *app, Milliseconds now, Error *error)
{
    EngineJob job = opponent_job(opponent_mover(app));
    if (engines_report(app, job, opponent_main_end(app)) == NULL &&
        !start_thinking(app, now, error)) {
        return false;
    }
    if (!engines_check(app_engines(app), job, error)) {
        return false;
    }

    const SearchReport *report = engines_report(app, job, opponent_main_end(app));
    if (report->is_done) {
        take_time(app, report);
    }
    if (now >= app_opponent(app)->hold_until) {
        app_opponent(app)->hold_until = 0;
    }
    /* It answers an offer before it moves, but not at the cost of its own time. */
    bool weighs_offer = advice_is_weighing_draw(app) && !timing_applies(app);
    bool must_wait = app_opponent(app)->hold_until != 0 || weighs_offer;
    if (!report->is_done || must_wait) {
        return true;
    }
    if (manners_weigh_game(app, report)) {
        resign(app, &report->position);
        return true;
    }
    return make_move(app, report, error);
}

/* A person's move ends a pause. Any change by hand to a game between engines starts one, or they
 * would play again at once what was taken back. */
static void notice_changes(App *app)
{
    Opponent *opponent = app_opponent(app);
    NodeId end = opponent_main_end(app);
    if (end != opponent->end && players_count_computers(opponent->players) == COLOR_COUNT) {
        app_timing(app)->is_paused = true;
    } else if (game_node(&app->file->document.game, end)->parent == opponent->end) {
        app_timing(app)->is_paused = false;
    }
    opponent->end = end;

    if (opponent->left_behind != NO_NODE && !is_board_held(app)) {
        if (app->file->document.node == opponent->left_behind) {
            document_go_to(&app->file->document, end);
        }
        opponent->left_behind = NO_NODE;
    }
}

static void tick(App *app, Milliseconds now)
{
    if (!opponent_applies(app)) {
        opponent_close_engines(app);
        return;
    }

    Error error;
    notice_changes(app);
    if (!check_engines(app, &error) ||
        (opponent_is_thinking(app) && !take_turn(app, now, &error))) {
        give_up(app, &error);
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        if (!opponent_is_thinking(app) || color != opponent_mover(app)) {
            engines_cancel(app_engines(app), opponent_job(color));
        }
    }
    clock_follow_game(app);
}

static Milliseconds deadline(const App *app)
{
    if (!opponent_is_thinking(app)) {
        return NEVER;
    }
    if (engines_report(app, opponent_job(opponent_mover(app)), opponent_main_end(app)) == NULL) {
        return 0;
    }
    return app_opponent(app)->hold_until != 0 ? app_opponent(app)->hold_until : NEVER;
}

static void describe(const App *app, Buffer *out)
{
    if (manners_offers_draw(app)) {
        buffer_add(out, " The computer offers a draw; `draw` accepts.");
    }
}

const Task COMPUTER_TASK = {.deadline = deadline,
                            .describe = describe,
                            .tick = tick,
                            .is_busy = opponent_is_thinking,
                            .leave_file = opponent_close_engines};

static bool is_at_open_end(const App *app)
{
    const Document *document = &app->file->document;
    return document->node == line_end(&document->game, ROOT_NODE) &&
           game_result(&document->game) == RESULT_UNKNOWN;
}

/* From anywhere but the end of an unfinished game, playing on would spoil the record. */
static bool play_from_here(App *app, Players players, Error *error)
{
    if (!play_check_open(app, error)) {
        return false;
    }
    Position start = app->file->document.position;
    bool goes_on = !play_leave_reserved_file(app) && is_at_open_end(app);
    if (players_count_computers(players) == 1) {
        app->flipped = players.computer[WHITE];
    }

    if (goes_on) {
        if (!opponent_applies(app)) {
            engines_recall_levels(app);
        }
        opponent_set_players(app, players);
        timing_resume(app);
        app_timing(app)->is_paused = false;
        play_focus_board(app);
    } else {
        app_opponent(app)->players = players;
        play_new_game(app, &start);
        app_say(app, MESSAGE_NOTE, "A new game from this position.");
    }
    return true;
}

/* The side to move, unless this takes up a game in which the computer had just one. A script
 * always gets the side to move, as it relies on. */
static Color usual_side(const App *app)
{
    Players saved = resuming_players(app);
    if (app->front_end != FRONT_SCRIPT && !opponent_applies(app) && is_at_open_end(app) &&
        players_count_computers(saved) == 1) {
        return saved.computer[WHITE] ? BLACK : WHITE;
    }
    return app->file->document.position.turn;
}

static bool run_play(App *app, Slice arguments, Error *error)
{
    if (slice_is_ignoring_case(arguments, "off")) {
        opponent_set_players(app, (Players){0});
        app_say(app, MESSAGE_NOTE, "The computer is not playing.");
        return true;
    }

    Color side = usual_side(app);
    if (arguments.length > 0 && !opponent_read_side(arguments, &side, error)) {
        return false;
    }
    return play_from_here(app, players_against(side), error);
}

static bool run_watch(App *app, Slice arguments UNUSED, Error *error)
{
    return play_from_here(app, (Players){{true, true}}, error);
}

/* clang-format off */
const Command COMPUTER_COMMANDS[] = {
    {"play", "[white|black|random|off]", "", GROUP_PLAY, EDITS | GIVES_HELP, run_play,
     "Play that side against the computer, from here"},
    {"watch", "", "", GROUP_PLAY, EDITS | GIVES_HELP, run_watch,
     "Have the computer play both sides, from here"},
    {0},
};
/* clang-format on */
