/* Starting a game: `new`, and the dialog that asks for the same things. */

#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/engines/engines.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "app/play/timing.h"
#include "app/workspace.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/words.h"
#include "chess/setup.h"
#include "game/tags.h"
#include "uci/levels.h"

typedef enum {
    NEW_GAME_OPPONENT,
    NEW_GAME_LEVEL,
    NEW_GAME_SIDE,
    NEW_GAME_CLOCK,
    NEW_GAME_CHESS960,
    NEW_GAME_WHITE,
    NEW_GAME_BLACK,
} NewGameField;

enum { NEW_GAME_FIELD_COUNT = NEW_GAME_BLACK + 1 };

/* Each field as it was typed, or NULL where nothing was chosen. A zeroed form is ready. */
typedef struct {
    char *values[NEW_GAME_FIELD_COUNT];
} NewGameForm;

static void new_game_form_free(void *state)
{
    NewGameForm *form = state;
    for (size_t i = 0; i < NEW_GAME_FIELD_COUNT; i++) {
        string_replace(&form->values[i], NULL);
    }
}

/* As the dialog was last left. */
static NewGameForm *app_new_game(const App *app)
{
    static const StateType TYPE = {sizeof(NewGameForm), new_game_form_free};
    return state_get(app->states, &TYPE);
}

/* What a form comes to. The names borrow from it. */
typedef struct {
    Position start;
    TimeControl control;
    int computers; /* how many sides the computer plays */
    int level;
    Color side;
    Slice names[COLOR_COUNT];
} Plan;

/* By how many sides the computer plays. */
static const char *const OPPONENTS[] = {"human", "computer", "watch", NULL};

static bool find_choice(const char *const choices[], Slice value, int *index)
{
    for (int i = 0; choices[i] != NULL; i++) {
        if (slice_is(value, choices[i])) {
            *index = i;
            return true;
        }
    }
    return false;
}

static bool read_opponent(Slice value, Plan *plan, Error *error)
{
    return find_choice(OPPONENTS, value, &plan->computers) ||
           FAIL(error, "the opponent is human, computer or watch");
}

static bool read_level(Slice value, Plan *plan, Error *error)
{
    return find_choice(LEVEL_NAMES, value, &plan->level) ||
           FAIL(error, "the level is 1 to %d, or auto", MOST_LEVEL);
}

static bool read_side(Slice value, Plan *plan, Error *error)
{
    return opponent_read_side(value, &plan->side, error);
}

static bool read_clock(Slice value, Plan *plan, Error *error)
{
    return time_control_parse(value, &plan->control, error);
}

static bool read_chess960(Slice value, Plan *plan, Error *error)
{
    if (slice_is(value, "off")) {
        return true;
    }
    Random random = random_from_clock();
    int number = (int)random_below(&random, CHESS960_COUNT);
    if (!slice_is(value, "random") && !slice_to_int(value, 0, CHESS960_COUNT - 1, &number)) {
        return FAIL(error, "the Chess960 positions are numbered 0 to %d", CHESS960_COUNT - 1);
    }
    plan->start = position_chess960(number);
    return true;
}

static bool read_white(Slice value, Plan *plan, Error *error)
{
    plan->names[WHITE] = value;
    return argument_check_text(value, error);
}

static bool read_black(Slice value, Plan *plan, Error *error)
{
    plan->names[BLACK] = value;
    return argument_check_text(value, error);
}

typedef struct {
    const char *name;
    const char *label;
    Key shortcut;
    const char *const *choices; /* what Left and Right go through; the first is the default */
    const char *question;       /* asks for any other value; NULL if there are no others */
    bool (*read)(Slice value, Plan *plan, Error *error);
} Field;

static const char *const SIDES[] = {"white", "black", "random", NULL};
static const char *const CLOCKS[] = {
    "off", "1+0", "3+2", "5+0", "5+3", "10+0", "10+5", "15+10", "25d10", "90+30", "40/90+30:30+30",
    NULL};
static const char *const SHUFFLES[] = {"off", "random", NULL};
static const char *const NAMES[] = {"", NULL};

static const Field FIELDS[NEW_GAME_FIELD_COUNT] = {
    [NEW_GAME_OPPONENT] = {"opponent", "Opponent", 'o', OPPONENTS, NULL, read_opponent},
    [NEW_GAME_LEVEL] = {"level", "Level", 'l', LEVEL_NAMES, NULL, read_level},
    [NEW_GAME_SIDE] = {"side", "Your side", 's', SIDES, NULL, read_side},
    [NEW_GAME_CLOCK] = {"clock", "Clock", 'c', CLOCKS,
                        "Such as 5+3, 40/90:30 or 10+0 v 3+2: ", read_clock},
    [NEW_GAME_CHESS960] = {"chess960", "Chess960", '9', SHUFFLES,
                           "Position 0 to 959, random or off: ", read_chess960},
    [NEW_GAME_WHITE] = {"white", "White", 'w', NAMES, "White's name: ", read_white},
    [NEW_GAME_BLACK] = {"black", "Black", 'b', NAMES, "Black's name: ", read_black},
};

static bool find_field(Slice name, size_t *index, Error *error)
{
    Buffer names = {0};
    *index = NEW_GAME_FIELD_COUNT;
    for (size_t i = 0; i < NEW_GAME_FIELD_COUNT; i++) {
        *index = slice_is(name, FIELDS[i].name) ? i : *index;
        buffer_printf(&names, "%s%s=", i > 0 ? ", " : "", FIELDS[i].name);
    }
    if (*index == NEW_GAME_FIELD_COUNT) {
        error_set(error, "a new game takes %s; not '%.*s'", buffer_text(&names), SLICE_ARGS(name));
    }
    buffer_free(&names);
    return *index < NEW_GAME_FIELD_COUNT;
}

/* A form holds only values that its fields accept. */
static bool fill(NewGameForm *form, size_t index, Slice value, Error *error)
{
    Plan trial;
    if (!FIELDS[index].read(value, &trial, error)) {
        return false;
    }
    free(form->values[index]);
    form->values[index] = slice_clone(value);
    return true;
}

/* The clock and the opponent stay unless others are chosen, so that `new` alone plays again. */
static Plan usual_plan(const App *app, const NewGameForm *form)
{
    Players players = app_opponent(app)->players;
    int computers = players_count_computers(players);
    return (Plan){
        .start = *position_initial(),
        .control = *timing_usual_control(app),
        .computers = computers == 0 && form->values[NEW_GAME_LEVEL] != NULL ? 1 : computers,
        .level = app->options.level,
        .side = players.computer[WHITE] && !players.computer[BLACK] ? BLACK : WHITE,
    };
}

static bool start_game(App *app, const NewGameForm *form, Error *error)
{
    Plan plan = usual_plan(app, form);
    for (size_t i = 0; i < NEW_GAME_FIELD_COUNT; i++) {
        if (form->values[i] != NULL && !FIELDS[i].read(slice_of(form->values[i]), &plan, error)) {
            return false;
        }
    }

    app_leave_reference(app);
    if (plan.computers > 0 || time_control_is_on(&plan.control)) {
        play_leave_reserved_file(app);
    }
    *timing_usual_control(app) = plan.control;
    app->options.level = plan.level;
    app_opponent(app)->players = plan.computers == 1
                                     ? players_against(plan.side)
                                     : (Players){{plan.computers > 0, plan.computers > 0}};
    if (form->values[NEW_GAME_SIDE] != NULL || plan.computers == 1) {
        app->flipped = plan.side == BLACK;
    }
    Document *document = &app->file->document;
    bool had_nothing_to_save = !document_is_modified(document) && document_game_is_empty(document);
    play_new_game(app, &plan.start);
    for (Color color = WHITE; color <= BLACK; color++) {
        if (plan.names[color].length > 0) {
            game_set_tag(document_edit(&app->file->document), slice_of(tag_name_of_player(color)),
                         plan.names[color]);
        }
    }
    if (had_nothing_to_save) { /* one empty game for another is no work to lose */
        document_commit(document, false);
        document_mark_saved(document);
    }
    return true;
}

/* Takes NAME=VALUE, NAME="A VALUE", or a bare chess960. */
static bool take_argument(Slice *arguments, NewGameForm *form, Error *error)
{
    Slice whole = *arguments;
    Slice value = slice_take_word(arguments);
    bool has_value = slice_has(value, '=');
    if (slice_take_prefix(&value, "play=")) { /* as on the command line */
        return fill(form, NEW_GAME_OPPONENT, slice_of("computer"), error) &&
               fill(form, NEW_GAME_SIDE, value, error);
    }
    size_t index = 0;
    if (!find_field(slice_take_until(&value, '='), &index, error)) {
        return false;
    }
    if (!has_value) {
        return index == NEW_GAME_CHESS960 ? fill(form, index, slice_of("random"), error)
                                          : FAIL(error, "write %s=VALUE", FIELDS[index].name);
    }

    Buffer word = {0};
    bool is_closed = true;
    if (value.length > 0) {
        *arguments = slice_between(value.data, slice_end(whole));
        is_closed = word_take(arguments, QUOTING_DOUBLE, &word);
    }
    if (index == NEW_GAME_CLOCK && slice_take_prefix(arguments, "v ")) { /* odds need no quotes */
        *arguments = slice_trim(*arguments);
        Slice blacks = slice_take_word(arguments);
        buffer_printf(&word, " v %.*s", SLICE_ARGS(blacks));
    }
    bool is_filled = is_closed
                         ? fill(form, index, buffer_slice(&word), error)
                         : FAIL(error, "the quotes after %s= are not closed", FIELDS[index].name);
    buffer_free(&word);
    return is_filled;
}

static bool run_new(App *app, Slice arguments, Error *error)
{
    NewGameForm form = {0};
    bool done = true;
    while (done && arguments.length > 0) {
        done = take_argument(&arguments, &form, error);
    }
    done = done && start_game(app, &form, error);
    new_game_form_free(&form);
    return done;
}

static const char *value_of(const NewGameForm *form, size_t index)
{
    return form->values[index] != NULL ? form->values[index] : FIELDS[index].choices[0];
}

/* The engine that the user would face. */
static EngineJob chosen_job(const App *app)
{
    return strcmp(value_of(app_new_game(app), NEW_GAME_SIDE), "black") == 0 ? JOB_WHITE : JOB_BLACK;
}

/* The ratings are the built-in engine's. */
static void describe_level(const App *app, const char *value, Buffer *out)
{
    int level = LEVEL_AUTO;
    find_choice(LEVEL_NAMES, slice_of(value), &level);
    if (!engines_is_built_in(app, chosen_job(app))) {
        buffer_add(out, level == LEVEL_AUTO ? " full strength" : "");
    } else if (level != LEVEL_AUTO) {
        buffer_printf(out, " about %d, %s", level_info(level).rating, level_info(level).words);
    }
}

static void add_row(App *app, NewGameField index)
{
    const Field *field = &FIELDS[index];
    const char *value = value_of(app_new_game(app), index);
    const char *const *choices = field->choices;
    bool has_steps = field->choices[1] != NULL;
    Buffer label = {0};
    buffer_printf(&label, has_steps ? "%-10s< %s >" : "%-10s  %s", field->label,
                  value[0] != '\0' ? value : "?");
    if (index == NEW_GAME_LEVEL) {
        describe_level(app, value, &label);
        choices += engines_is_built_in(app, chosen_job(app)); /* whose "auto" is just a level */
    }
    MenuItem *item =
        menu_add(&app->menu, field->shortcut, buffer_text(&label), "new-game %s", field->name);
    buffer_free(&label);

    if (has_steps) {
        menu_add_steps(item, "new-game", field->name, choices, value);
    }
    if (field->question == NULL) {
        string_replace(&item->command, item->right);
    }
}

static void open_dialog(App *app, size_t selected)
{
    menu_open(&app->menu, "New game");
    menu_add(&app->menu, 'n', "Start the game", "new-game start");
    for (NewGameField field = 0; field <= NEW_GAME_BLACK; field++) {
        add_row(app, field);
    }
    menu_add(&app->menu, 'i', "Play on Lichess instead", "lichess");
    app->menu.selected = selected;
}

static void ask_for_field(App *app, size_t index)
{
    const Field *field = &FIELDS[index];
    bool is_text = field->choices[1] == NULL;
    Buffer command = {0};
    buffer_printf(&command, "new-game %s=", field->name);
    question_ask(&app->question, is_text ? PROMPT_TEXT : PROMPT_ARGUMENT, field->question,
                 buffer_text(&command), is_text ? value_of(app_new_game(app), index) : "");
    buffer_free(&command);
}

/* A level that was only shown stays "auto", which means something else to another engine. */
static bool start_from_dialog(App *app, Error *error)
{
    int option = app->options.level;
    int shown = engines_level(app, chosen_job(app));
    bool is_started = start_game(app, app_new_game(app), error);
    if (app->options.level == shown) {
        app->options.level = option;
    }
    return is_started;
}

/* Each row of the dialog runs this again, with FIELD to ask for a value or FIELD=VALUE to set it.
 * The dialog stays open under its questions, so that cancelling one leads back to it. */
static bool run_new_game(App *app, Slice arguments, Error *error)
{
    NewGameForm *form = app_new_game(app);
    int computers = players_count_computers(app_opponent(app)->players);
    if (arguments.length == 0 || find_choice(OPPONENTS, arguments, &computers)) {
        string_replace(&form->values[NEW_GAME_CLOCK],
                       time_control_format(timing_usual_control(app)).text);
        string_replace(&form->values[NEW_GAME_OPPONENT], OPPONENTS[computers]);
        if (form->values[NEW_GAME_SIDE] == NULL) {
            string_replace(&form->values[NEW_GAME_SIDE], SIDES[usual_plan(app, form).side]);
        }
        string_replace(&form->values[NEW_GAME_LEVEL],
                       LEVEL_NAMES[engines_level(app, chosen_job(app))]);
        open_dialog(app, 0);
        return true;
    }
    if (slice_is(arguments, "start")) {
        return start_from_dialog(app, error);
    }

    bool has_value = slice_has(arguments, '=');
    size_t index = 0;
    if (!find_field(slice_take_until(&arguments, '='), &index, error) ||
        (has_value && !fill(form, index, argument_unquoted(arguments), error))) {
        return false;
    }
    if (!has_value && FIELDS[index].question != NULL) {
        ask_for_field(app, index);
    }
    open_dialog(app, index + 1);
    return true;
}

/* clang-format off */
const Command NEW_GAME_COMMANDS[] = {
    {"new", "[FIELD=VALUE...]", "", GROUP_PLAY, 0, run_new,
     "Add a game: opponent, side, level, clock and more"},
    {"new-game", "[FIELD[=VALUE]]", "Ctrl-N", GROUP_PLAY, SCREEN_ONLY, run_new_game,
     "Choose a new game: computer or friend, clock"},
    {0},
};
/* clang-format on */
