/* The `rematch` command. */
#include "app/play/rematch.h"

#include "app/command.h"
#include "app/engines/engines.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "app/play/timing.h"
#include "game/tags.h"

typedef struct {
    GameId game;
    Buffer line;
} Elsewhere;

static void free_elsewhere(void *state)
{
    buffer_free(&((Elsewhere *)state)->line);
}

static Elsewhere *elsewhere_of(const OpenFile *file)
{
    static const StateType TYPE = {sizeof(Elsewhere), free_elsewhere};
    return state_get(file->states, &TYPE);
}

void rematch_set_online(OpenFile *file, const char *line)
{
    Elsewhere *elsewhere = elsewhere_of(file);
    elsewhere->game = file->document.id;
    buffer_clear(&elsewhere->line);
    buffer_add(&elsewhere->line, line);
}

/* The computer writes its own name. */
static void swap_names(App *app, const Game *old)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *name = game_known_tag(old, tag_name_of_player(opponent_of(color)));
        if (name != NULL && !opponent_plays(app, color)) {
            game_set_tag(document_edit(&app->file->document), slice_of(tag_name_of_player(color)),
                         slice_of(name));
        }
    }
}

/* A game that was opened from a file has only its tags to tell who played, and at what level. */
static bool recall_computer(App *app, Color color)
{
    if (opponent_applies(app)) {
        return opponent_plays(app, color);
    }
    TaggedPlayer player = engines_tagged_player(app, color);
    if (player.is_built_in && app->options.level != LEVEL_AUTO) {
        app->options.level = player.level;
    }
    return player.is_built_in;
}

static void play_again(App *app)
{
    Game old = game_clone(&app->file->document.game);
    Players *players = &app_opponent(app)->players;
    TimeControl control = timing_control_of_game(app);
    timing_make_usual(app, time_control_swapped(&control));
    if (!opponent_applies(app)) {
        engines_recall_levels(app);
    }
    engines_swap_levels(app);
    *players =
        (Players){{[WHITE] = recall_computer(app, BLACK), [BLACK] = recall_computer(app, WHITE)}};
    if (players_count_computers(*players) == 1) {
        app->flipped = players->computer[WHITE];
    }
    play_new_game(app, &old.start);
    swap_names(app, &old);
    game_free(&old);
    if (time_control_is_on(&control) && !timing_applies(app)) {
        app_say(app, MESSAGE_NOTE, "No clock, since that game's was longer than a day.");
    }
}

static bool run_rematch(App *app, Slice arguments UNUSED, Error *error)
{
    const Elsewhere *elsewhere = elsewhere_of(app->file);
    if (elsewhere->line.length > 0 && elsewhere->game == app->file->document.id) {
        return command_call(app, "lichess", buffer_slice(&elsewhere->line), error);
    }
    if (play_file_is_reserved(app)) {
        return FAIL(error, "no game is played in this file; `play` starts one elsewhere");
    }
    if (game_node(&app->file->document.game, ROOT_NODE)->child == NO_NODE &&
        !opponent_applies(app)) {
        return FAIL(error, "no game has been played here yet; `new` starts one");
    }
    play_again(app);
    return true;
}

/* clang-format off */
const Command REMATCH_COMMANDS[] = {
    {"rematch", "", "", GROUP_PLAY, 0, run_rematch,
     "Play again with the same opponent and clock, and the other colour"},
    {0},
};
/* clang-format on */
