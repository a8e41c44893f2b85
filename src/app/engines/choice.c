/* Choosing an engine and a level, and naming the player that they make. */
#include "app/engines/choice.h"

#include "game/tags.h"
#include "uci/settings.h"

enum { USUAL_LEVEL = 3 }; /* of the built-in engine: one that a casual player can beat */

#define BUILT_IN_NAME "tabiya"
#define UNKNOWN_ENGINE_NAME "Computer"
#define LEVEL_MARK " level "

/* By colour, those of the saved game that was last taken up in the file that is shown. */
static TaggedPlayer *recalled_players(const App *app)
{
    static const StateType TYPE = {sizeof(TaggedPlayer[COLOR_COUNT]), NULL};
    return state_get(app->file->states, &TYPE);
}

/* What level=auto comes to. */
static int automatic_level(const App *app, Color color, bool is_built_in)
{
    TaggedPlayer recalled = recalled_players(app)[color];
    if (recalled.is_computer && recalled.is_built_in == is_built_in) {
        return recalled.level;
    }
    return is_built_in ? USUAL_LEVEL : LEVEL_AUTO;
}

static const char *command_of(const char *option)
{
    return strcmp(option, "built-in") != 0 ? option : "";
}

/* A job's own engine does not get the options that are meant for `engine`. */
static void prefer_own_engine(Choice *choice, const char *command, const char *options)
{
    if (command[0] != '\0') {
        choice->command = command_of(command);
    }
    if (command[0] != '\0' || options[0] != '\0') {
        choice->options = options;
    }
}

Choice choice_for(const App *app, EngineJob job)
{
    const Options *options = &app->options;
    Choice choice = {command_of(options->engine), options->engine_options, LEVEL_AUTO,
                     options->nodes};
    if (!job_is_player(job)) {
        prefer_own_engine(&choice, options->analysis_engine, options->analysis_options);
        return choice;
    }

    Color color = job == JOB_WHITE ? WHITE : BLACK;
    prefer_own_engine(&choice, options->side_engine[color], options->side_engine_options[color]);
    if (options->side_nodes[color] > 0) {
        choice.nodes = options->side_nodes[color];
    }
    bool is_built_in = choice.command[0] == '\0';
    choice.level =
        options->level != LEVEL_AUTO ? options->level : automatic_level(app, color, is_built_in);
    Slice own_level;
    if (is_built_in && settings_find_in_list(choice.options, slice_of("Level"), &own_level)) {
        slice_to_int(own_level, 1, MOST_LEVEL, &choice.level);
    }
    return choice;
}

int engines_level(const App *app, EngineJob job)
{
    return choice_for(app, job).level;
}

bool engines_is_built_in(const App *app, EngineJob job)
{
    return choice_for(app, job).command[0] == '\0';
}

void choice_write_name(Choice choice, const char *engine_name, Buffer *out)
{
    if (choice.command[0] == '\0') {
        buffer_add(out, BUILT_IN_NAME);
    } else {
        buffer_add(out, engine_name != NULL ? engine_name : UNKNOWN_ENGINE_NAME);
    }
    if (choice.level != LEVEL_AUTO) {
        buffer_printf(out, LEVEL_MARK "%d", choice.level);
    }
}

TaggedPlayer engines_tagged_player(const App *app, Color color)
{
    TaggedPlayer player = {.level = LEVEL_AUTO};
    const char *name = game_known_tag(&app->file->document.game, tag_name_of_player(color));
    if (name == NULL) {
        return player;
    }
    const char *mark = strstr(name, LEVEL_MARK);
    bool has_level = mark != NULL && slice_to_int(slice_of(mark + strlen(LEVEL_MARK)), 1,
                                                  MOST_LEVEL, &player.level);
    player.is_computer = has_level || strcmp(name, UNKNOWN_ENGINE_NAME) == 0;
    player.is_built_in = has_level && slice_is(slice_between(name, mark), BUILT_IN_NAME);
    return player;
}

/* A lone computer keeps its level whichever colour it is given next. */
void engines_recall_levels(App *app)
{
    TaggedPlayer white = engines_tagged_player(app, WHITE);
    TaggedPlayer black = engines_tagged_player(app, BLACK);
    if (white.is_computer || black.is_computer) {
        recalled_players(app)[WHITE] = white.is_computer ? white : black;
        recalled_players(app)[BLACK] = black.is_computer ? black : white;
    }
}

void engines_swap_levels(App *app)
{
    TaggedPlayer *players = recalled_players(app);
    TaggedPlayer white = players[WHITE];
    players[WHITE] = players[BLACK];
    players[BLACK] = white;
}
