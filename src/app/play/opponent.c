/* Who plays which side. */
#include "app/play/opponent.h"

#include <stdlib.h>

#include "app/play/timing.h"
#include "base/memory.h"
#include "base/random.h"
#include "game/line.h"
#include "game/tags.h"

static void free_opponent(void *state)
{
    Opponent *opponent = state;
    free(opponent->names[WHITE]);
    free(opponent->names[BLACK]);
}

Opponent *opponent_in_file(const OpenFile *file)
{
    static const StateType TYPE = {sizeof(Opponent), free_opponent};
    return state_get(file->states, &TYPE);
}

Opponent *app_opponent(const App *app)
{
    return opponent_in_file(app->file);
}

bool opponent_read_side(Slice text, Color *side, Error *error)
{
    if (slice_is_ignoring_case(text, "random")) {
        Random random = random_from_clock();
        *side = random_below(&random, COLOR_COUNT) == 0 ? WHITE : BLACK;
        return true;
    }
    return color_from_name(text, side) || FAIL(error, "the side is white, black or random");
}

EngineJob opponent_job(Color color)
{
    return color == WHITE ? JOB_WHITE : JOB_BLACK;
}

NodeId opponent_main_end(const App *app)
{
    return line_end(&app->file->document.game, ROOT_NODE);
}

Color opponent_mover(const App *app)
{
    const Game *game = &app->file->document.game;
    bool is_even = line_length(game, opponent_main_end(app)) % 2 == 0;
    return is_even ? game->start.turn : opponent_of(game->start.turn);
}

void opponent_write_name(App *app, Color color)
{
    Opponent *opponent = app_opponent(app);
    Buffer name = {0};
    if (opponent->players.computer[color]) {
        engines_player_name(app, opponent_job(color), &name);
    } else if (players_count_computers(opponent->players) > 0) {
        buffer_add(&name, app->options.name);
    }

    const char *tag = game_known_tag(&app->file->document.game, tag_name_of_player(color));
    const char *written = opponent->names[color];
    bool is_outdated = tag != NULL && opponent->players.computer[color] &&
                       engines_tagged_player(app, color).is_built_in &&
                       strcmp(tag, buffer_text(&name)) != 0;
    if (is_outdated ||
        (tag == NULL ? name.length > 0 : written != NULL && strcmp(tag, written) == 0)) {
        Game *game = document_edit(&app->file->document);
        game_set_tag(game, slice_of(tag_name_of_player(color)),
                     slice_of(name.length > 0 ? buffer_text(&name) : "?"));
        string_replace(&opponent->names[color], game_tag(game, tag_name_of_player(color)));
    }
    buffer_free(&name);
}

void opponent_close_engines(App *app)
{
    engines_close(app_engines(app), JOB_WHITE);
    engines_close(app_engines(app), JOB_BLACK);
}

void opponent_set_players(App *app, Players players)
{
    Opponent *opponent = app_opponent(app);
    opponent_close_engines(app); /* a new process has nothing left over from another game */
    opponent->players = players;
    opponent->state = players_count_computers(players) > 0 ? OPPONENT_PLAYING : OPPONENT_DISMISSED;
    opponent->game = app->file->document.id;
    opponent->end = opponent_main_end(app);
    opponent->left_behind = NO_NODE;
    if (opponent->state == OPPONENT_PLAYING || opponent->end == ROOT_NODE) {
        opponent_write_name(app, WHITE);
        opponent_write_name(app, BLACK);
    }
}

bool opponent_applies(const App *app)
{
    const Opponent *opponent = app_opponent(app);
    return opponent->state == OPPONENT_PLAYING && opponent->game == app->file->document.id &&
           !app->file->document.is_scratch;
}

bool opponent_plays(const App *app, Color color)
{
    return opponent_applies(app) && app_opponent(app)->players.computer[color];
}

bool opponent_faces(const App *app, Color *person)
{
    *person = opponent_plays(app, WHITE) ? BLACK : WHITE;
    return opponent_applies(app) && !opponent_plays(app, *person);
}

bool opponent_find_user(const App *app, Color *side)
{
    return opponent_faces(app, side) || app_find_own_side(app, side);
}

static bool has_the_move(const App *app)
{
    const Game *game = &app->file->document.game;
    return opponent_applies(app) && opponent_plays(app, opponent_mover(app)) &&
           game_result(game) == RESULT_UNKNOWN &&
           !ending_is_automatic(line_ending(game, opponent_main_end(app)));
}

bool opponent_is_thinking(const App *app)
{
    return has_the_move(app) && !app_timing(app)->is_paused;
}

bool opponent_is_getting_ready(const App *app)
{
    return has_the_move(app) &&
           !engines_is_ready(app_engines(app), opponent_job(opponent_mover(app)));
}

bool opponent_is_missing(const App *app)
{
    const Opponent *opponent = app_opponent(app);
    if (opponent->state != OPPONENT_FAILED || opponent->game != app->file->document.id) {
        return false;
    }
    NodeId end = opponent_main_end(app);
    bool is_next_turn =
        end == opponent->end || game_node(&app->file->document.game, end)->parent == opponent->end;
    return is_next_turn && opponent->players.computer[opponent_mover(app)];
}

bool opponent_check_turn(const App *app, Error *error)
{
    return !has_the_move(app) || app->file->document.node != opponent_main_end(app) ||
           opponent_refuse_for_now(app,
                                   app_timing(app)->is_paused
                                       ? "it is the computer's move; `pause` lets it go on"
                                       : "it is the computer's move",
                                   error);
}

typedef struct {
    Error error; /* empty if there is none */
    NodeId end;  /* of the main line, at the time */
} Refusal;

static Refusal *app_refusal(const App *app)
{
    static const StateType TYPE = {sizeof(Refusal), NULL};
    return state_get(app->states, &TYPE);
}

bool opponent_refuse_for_now(const App *app, const char *reason, Error *error)
{
    error_set(error, "%s", reason);
    *app_refusal(app) = (Refusal){*error, opponent_main_end(app)};
    return false;
}

/* Any other error stays, since the user may not have read it yet. */
void opponent_withdraw_refusal(App *app)
{
    Refusal *refusal = app_refusal(app);
    if (refusal->error.message[0] == '\0' ||
        (refusal->end == opponent_main_end(app) &&
         game_result(&app->file->document.game) == RESULT_UNKNOWN)) {
        return;
    }
    Slice shown = buffer_slice(&app->message);
    if (slice_is_ignoring_case(slice_take_until(&shown, '.'), refusal->error.message)) {
        buffer_clear(&app->message);
    }
    *refusal = (Refusal){0};
}
