/* Knowing a game that the computer has left unfinished, and saying how to go on with it. */
#include "app/play/resuming.h"

#include "app/task.h"
#include "game/line.h"
#include "game/tags.h"

Players resuming_players(const App *app)
{
    Players players;
    for (Color color = WHITE; color <= BLACK; color++) {
        players.computer[color] = engines_tagged_player(app, color).is_computer;
    }
    return players;
}

/* A game from a site, such as one that is being watched, goes on there. */
static bool can_go_on_here(const Game *game)
{
    const char *site = game_known_tag(game, "Site");
    return game_result(game) == RESULT_UNKNOWN &&
           (site == NULL || !slice_starts_with(slice_of(site), "http")) &&
           !ending_is_automatic(line_ending(game, line_end(game, ROOT_NODE)));
}

static bool awaits_computer(const App *app)
{
    const Document *document = &app->file->document;
    const Opponent *opponent = app_opponent(app);
    bool is_settled = opponent->game == document->id && (opponent->state == OPPONENT_PLAYING ||
                                                         opponent->state == OPPONENT_DISMISSED);
    return !is_settled && app->mode == NULL && app->own_file == NULL && !app->is_playing_online &&
           document->state == GAME_WHOLE && players_count_computers(resuming_players(app)) > 0 &&
           can_go_on_here(&document->game);
}

static void add_advice(const App *app, Buffer *out)
{
    bool is_watched = players_count_computers(resuming_players(app)) == COLOR_COUNT;
    bool is_at_end = app->file->document.node == opponent_main_end(app);
    buffer_printf(out, "To go on with the computer, type %s`%s`.", is_at_end ? "" : "`end`, then ",
                  is_watched ? "watch" : "play");
}

static void describe(const App *app, Buffer *out)
{
    if (awaits_computer(app)) {
        buffer_add_char(out, ' ');
        add_advice(app, out);
    }
}

typedef struct {
    bool is_told;
    Viewpoint end; /* of the game, when it was */
} Reminder;

/* Plain mode has no status line, so it is told once for the game, and again after each move. */
static void remind(App *app)
{
    static const StateType TYPE = {sizeof(Reminder), NULL};
    if (app->front_end != FRONT_PLAIN || !awaits_computer(app)) {
        return;
    }
    Reminder *last = state_get(app->file->states, &TYPE);
    Viewpoint end = {app->file->document.id, opponent_main_end(app)};
    if (!last->is_told || last->end.game != end.game || last->end.node != end.node) {
        *last = (Reminder){true, end};
        add_advice(app, &app->output);
        buffer_add_char(&app->output, '\n');
    }
}

static void tick(App *app, Milliseconds now UNUSED)
{
    remind(app);
}

const Task RESUMING_TASK = {.tick = tick, .describe = describe, .after_command = remind};
