/* Keeping the computer in step with the game. No command starts or stops its thinking: each tick
 * compares the game with what the engine was last asked. */
#include "app/opponent.h"

#include <stdlib.h>

#include "app/play.h"
#include "base/memory.h"
#include "base/random.h"
#include "game/line.h"
#include "game/tags.h"

enum {
    LEAST_REPLY_MS = 400, /* so that the eye can tell one move from the next */
    PAUSES_IN_HAND = 100, /* a pause takes at most this fraction of the time that is left */
};

void opponent_free(Opponent *opponent)
{
    free(opponent->names[WHITE]);
    free(opponent->names[BLACK]);
    *opponent = (Opponent){0};
}

bool opponent_read_side(Slice text, Color *side, Error *error)
{
    if (slice_is_ignoring_case(text, "random")) {
        Random random = random_from_clock();
        *side = random_below(&random, COLOR_COUNT) == 0 ? WHITE : BLACK;
        return true;
    }
    *side = slice_is_ignoring_case(text, "black") ? BLACK : WHITE;
    return *side == BLACK || slice_is_ignoring_case(text, "white") ||
           FAIL(error, "the side is white, black or random");
}

static EngineJob job_of(Color color)
{
    return color == WHITE ? JOB_WHITE : JOB_BLACK;
}

static NodeId main_end(const App *app)
{
    return line_end(&app->document.game, ROOT_NODE);
}

static Color mover(const App *app)
{
    const Game *game = &app->document.game;
    bool is_even = line_length(game, main_end(app)) % 2 == 0;
    return is_even ? game->start.turn : opponent_of(game->start.turn);
}

/* A name that came from the user or from a file stays. */
static void write_name(App *app, Color color)
{
    Opponent *opponent = &app->opponent;
    Buffer name = {0};
    if (opponent->seats.computer[color]) {
        engines_player_name(app, job_of(color), &name);
    } else if (seats_computers(opponent->seats) > 0) {
        buffer_add(&name, app->options.name);
    }

    const char *tag = game_known_tag(&app->document.game, color_name(color));
    const char *written = opponent->names[color];
    if (tag == NULL ? name.length > 0 : written != NULL && strcmp(tag, written) == 0) {
        Game *game = document_edit(&app->document);
        game_set_tag(game, slice_of(color_name(color)),
                     slice_of(name.length > 0 ? buffer_text(&name) : "?"));
        string_replace(&opponent->names[color], game_tag(game, color_name(color)));
    }
    buffer_free(&name);
}

static void close_engines(App *app)
{
    engines_close(&app->engines, JOB_WHITE);
    engines_close(&app->engines, JOB_BLACK);
}

void opponent_seat(App *app, Seats seats)
{
    Opponent *opponent = &app->opponent;
    close_engines(app); /* a new process has nothing left over from another game */
    opponent->seats = seats;
    opponent->is_attached = seats_computers(seats) > 0;
    opponent->game = app->document.id;
    opponent->end = main_end(app);
    opponent->left_behind = NO_NODE;
    if (opponent->is_attached || opponent->end == ROOT_NODE) {
        write_name(app, WHITE);
        write_name(app, BLACK);
    }
}

bool opponent_applies(const App *app)
{
    return app->opponent.is_attached && app->opponent.game == app->document.id &&
           !app->document.is_stand_in;
}

static bool opponent_plays(const App *app, Color color)
{
    return opponent_applies(app) && app->opponent.seats.computer[color];
}

bool opponent_faces(const App *app, Color *person)
{
    *person = opponent_plays(app, WHITE) ? BLACK : WHITE;
    return opponent_applies(app) && !opponent_plays(app, *person);
}

static bool has_the_move(const App *app)
{
    const Game *game = &app->document.game;
    return opponent_applies(app) && opponent_plays(app, mover(app)) &&
           game_result(game) == RESULT_UNKNOWN &&
           !ending_is_automatic(line_ending(game, main_end(app)));
}

bool opponent_is_thinking(const App *app)
{
    return has_the_move(app) && !app->timing.is_paused;
}

bool opponent_is_getting_ready(const App *app)
{
    return has_the_move(app) && !engines_is_ready(&app->engines, job_of(mover(app)));
}

bool opponent_check_turn(const App *app, Error *error)
{
    return !has_the_move(app) || app->document.node != main_end(app) ||
           FAIL(error, "it is the computer's move%s",
                app->timing.is_paused ? "; `pause` lets it go on" : "");
}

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
    close_engines(app);
    app->opponent.is_attached = false;
    app->timing.is_paused = true;
}

/* Engines are started before their turn, so that they load while the other side thinks. */
static bool check_engines(App *app, Error *error)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        if (opponent_plays(app, color) && (engines_open(app, job_of(color), error) == NULL ||
                                           !engines_check(&app->engines, job_of(color), error))) {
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
    const Clock *clock = &app->timing.clock;
    SearchLimits limits = {.has_clocks = true};
    for (Color color = WHITE; color <= BLACK; color++) {
        limits.time_left[color] = clock_left(clock, color, now) + clock->control.delay;
        limits.increment[color] = clock->control.increment + clock->control.delay;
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
    Milliseconds left = clock_left(&app->timing.clock, mover(app), now);
    return earlier_of(latest, now + left / PAUSES_IN_HAND);
}

static bool start_thinking(App *app, Milliseconds now, Error *error)
{
    app->opponent.hold_until = app->front_end != FRONT_SCRIPT ? earliest_reply(app, now) : 0;
    return engines_search(app, job_of(mover(app)), main_end(app), limits_now(app, now), 1, error);
}

/* A draw that the Laws allow is claimed, unless the computer is ahead of a person. */
static void claim_any_draw(App *app, const SearchReport *report, bool faces_person)
{
    bool is_ahead =
        report->line_count > 0 && evaluation_for(report->lines[0].score, report->position.turn) > 0;
    if (ending_is_claimable(line_ending(&app->document.game, app->document.node)) &&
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
    const Game *game = &app->document.game;
    NumberedMove move = line_numbered_move(game, main_end(app), app_language(app));
    if (app->front_end == FRONT_SCRIPT) {
        buffer_printf(&app->output, "%s plays %s.\n", color_name(color), move.text);
    } else if (!is_shown && app->message.length == 0) {
        app_say(app, MESSAGE_NEWS, "%s has played %s.", color_name(color), move.text);
    }
}

static bool make_move(App *app, const SearchReport *report, Error *error)
{
    Document *document = &app->document;
    NodeId shown = document->node;
    bool was_at_end = shown == main_end(app);
    bool follows = was_at_end && !is_board_held(app);
    Color person = WHITE;
    bool faces_person = opponent_faces(app, &person);
    if (!follows) {
        buffer_clear(&app->message);
    }

    document_edit(document);
    document_go_to(document, main_end(app));
    if (!play_add_move(app, report->best, error)) {
        document_roll_back(document);
        return false;
    }
    write_name(app, report->position.turn); /* by now the engine has said what it is called */
    claim_any_draw(app, report, faces_person);
    document_commit(document, faces_person && history_ends_in(&document->history, document->id));

    app->opponent.end = document->node;
    tell_of_move(app, report->position.turn, follows);
    if (follows) {
        app->sketch.is_started = false;
    } else {
        document_go_to(document, shown);
        app->opponent.left_behind = was_at_end ? shown : app->opponent.left_behind;
    }
    return true;
}

static bool take_turn(App *app, Milliseconds now, Error *error)
{
    EngineJob job = job_of(mover(app));
    if (engines_report(app, job, main_end(app)) == NULL && !start_thinking(app, now, error)) {
        return false;
    }
    if (!engines_check(&app->engines, job, error)) {
        return false;
    }

    const SearchReport *report = engines_report(app, job, main_end(app));
    if (now >= app->opponent.hold_until) {
        app->opponent.hold_until = 0;
    }
    /* It answers an offer before it moves, but not at the cost of its own time. */
    bool weighs_offer = app->advice.request == ADVICE_DRAW && !timing_applies(app);
    bool must_wait = app->opponent.hold_until != 0 || weighs_offer;
    return !report->is_done || must_wait || make_move(app, report, error);
}

/* A person's move ends a pause. Any change by hand to a game between engines starts one, or they
 * would play again at once what was taken back. */
static void notice_changes(App *app)
{
    Opponent *opponent = &app->opponent;
    NodeId end = main_end(app);
    if (end != opponent->end && seats_computers(opponent->seats) == COLOR_COUNT) {
        app->timing.is_paused = true;
    } else if (game_node(&app->document.game, end)->parent == opponent->end) {
        app->timing.is_paused = false;
    }
    opponent->end = end;

    if (opponent->left_behind != NO_NODE && !is_board_held(app)) {
        if (app->document.node == opponent->left_behind) {
            document_go_to(&app->document, end);
        }
        opponent->left_behind = NO_NODE;
    }
}

void opponent_tick(App *app, Milliseconds now)
{
    if (!opponent_applies(app)) {
        close_engines(app);
        return;
    }

    Error error;
    notice_changes(app);
    if (!check_engines(app, &error) ||
        (opponent_is_thinking(app) && !take_turn(app, now, &error))) {
        give_up(app, &error);
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        if (!opponent_is_thinking(app) || color != mover(app)) {
            engines_cancel(&app->engines, job_of(color));
        }
    }
    timing_follow(app);
}

Milliseconds opponent_deadline(const App *app)
{
    if (!opponent_is_thinking(app)) {
        return NEVER;
    }
    if (engines_report(app, job_of(mover(app)), main_end(app)) == NULL) {
        return 0;
    }
    return app->opponent.hold_until != 0 ? app->opponent.hold_until : NEVER;
}
