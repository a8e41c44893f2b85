/* The settings page. Left and Right try a value, which lasts only if Enter keeps it. */
#include "app/command.h"
#include "app/config/engine_settings.h"
#include "app/config/option_table.h"
#include "app/play/opponent.h"
#include "app/task.h"
#include "base/memory.h"

#define STOCKFISH "stockfish"

typedef struct {
    const Option *option; /* that has a value on trial, or NULL */
    Buffer earlier_value;
} Trial;

static void free_trial(void *trial)
{
    buffer_free(&((Trial *)trial)->earlier_value);
}

static Trial *app_trial(const App *app)
{
    static const StateType TYPE = {sizeof(Trial), free_trial};
    return state_get(app->states, &TYPE);
}

static void call_off_trial(App *app)
{
    Trial *trial = app_trial(app);
    Error ignored; /* the value was in force before */
    if (trial->option != NULL) {
        option_set(app, trial->option, buffer_slice(&trial->earlier_value), &ignored);
        app->file->document.revision++;
        trial->option = NULL;
    }
}

static void add_steps(App *app, MenuItem *item, const Option *option, const char *const choices[],
                      const char *value)
{
    menu_add_steps(item, "settings try", option->name, choices, value);
    if (app_trial(app)->option != option) { /* so that clicks can try, and then keep */
        string_replace(&item->command, item->right);
    }
}

/* What "auto" comes to, for the engine that the user faces, unless that is its full strength. */
static void add_real_level(const App *app, Buffer *note)
{
    int level = engines_level(app, opponent_plays(app, WHITE) ? JOB_WHITE : JOB_BLACK);
    if (level != LEVEL_AUTO) {
        buffer_printf(note, " %d", level);
    }
}

static void add_item(App *app, const Option *option, const char *group)
{
    Buffer value = {0};
    Buffer note = {0};
    option_format_value(&app->options, option, &value);
    bool is_choice = option->kind == OPTION_CHOICE;
    MenuItem *item = menu_add(&app->menu, NO_KEY, option->name, "settings %s %s",
                              is_choice ? "keep" : "ask", option->name);
    buffer_printf(&note, is_choice ? "< %s >" : "  %s", buffer_text(&value));
    if (strcmp(option->name, "level") == 0 && app->options.level == LEVEL_AUTO) {
        add_real_level(app, &note);
    }
    item->note = buffer_release(&note);
    item->help = option->help;
    item->group = group;
    if (is_choice) {
        add_steps(app, item, option, option->choices, buffer_text(&value));
    }
    buffer_free(&value);
}

/* The offer is a switch for analysis-engine, so it is not made to one who has chosen otherwise. */
static bool offers_stockfish(const Options *options)
{
    bool is_built_in = options->engine[0] == '\0' || strcmp(options->engine, "built-in") == 0;
    bool is_unchosen = options->analysis_engine[0] == '\0' && is_built_in;
    return (is_unchosen || strcmp(options->analysis_engine, STOCKFISH) == 0) &&
           engine_is_installed(STOCKFISH);
}

static void add_stockfish(App *app, const Option *option)
{
    static const char *const CHOICES[] = {"", STOCKFISH, NULL};
    const char *value = app->options.analysis_engine;
    MenuItem *item =
        menu_add(&app->menu, NO_KEY, "use Stockfish", "settings keep %s", option->name);
    item->note = string_clone(value[0] != '\0' ? "< on >" : "< off >");
    item->help = "Stockfish is installed, and stronger. This leaves your opponent as it is";
    item->group = "For analysis and review";
    add_steps(app, item, option, CHOICES, value);
}

static size_t find_item(const Menu *menu, const Option *option)
{
    size_t index = 0;
    while (index < menu->count && strcmp(menu->items[index].label, option->name) != 0) {
        index++;
    }
    return index;
}

static void open_page(App *app, const Option *selected)
{
    static const char *const FIRST[] = {"theme", "pictures", "size", "name",
                                        "level", "lang",     "keys"};
    Error never;
    menu_open(&app->menu, "Settings");
    app->menu.kind = MENU_SEARCH_BESIDE_BOARD;
    for (size_t i = 0; i < COUNT_OF(FIRST); i++) {
        add_item(app, option_named(slice_of(FIRST[i]), &never), "Most used");
    }
    const Option *analyst = option_named(slice_of("analysis-engine"), &never);
    bool has_offer = offers_stockfish(&app->options);
    if (has_offer) {
        add_stockfish(app, analyst);
    }
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (find_item(&app->menu, &OPTIONS[i]) == app->menu.count) {
            add_item(app, &OPTIONS[i], "Others");
        }
    }
    app->menu.selected = selected != NULL ? find_item(&app->menu, selected) : 0;
    if (has_offer && selected == analyst) {
        app->menu.selected = COUNT_OF(FIRST);
    }
}

static bool try_value(App *app, const Option *option, Slice setting, Error *error)
{
    Trial *trial = app_trial(app);
    if (trial->option != option) {
        call_off_trial(app);
        trial->option = option;
        buffer_clear(&trial->earlier_value);
        option_format_value(&app->options, option, &trial->earlier_value);
    }
    if (!command_call(app, "set", setting, error)) {
        return false;
    }
    app_say(app, MESSAGE_NOTE, "Trying %.*s: Enter keeps it.", SLICE_ARGS(setting));
    return true;
}

static void ask_for_value(App *app, const Option *option)
{
    Buffer command = {0};
    Buffer value = {0};
    buffer_printf(&command, "settings keep %s=", option->name);
    option_format_value(&app->options, option, &value);
    question_ask(&app->question, PROMPT_TEXT, buffer_text(&command) + strlen("settings keep "),
                 buffer_text(&command), buffer_text(&value));
    buffer_free(&value);
    buffer_free(&command);
}

/* Each row of the page runs this again, with try, ask or keep and then an option. */
static bool run_settings(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0) {
        open_page(app, NULL);
        return true;
    }
    Slice action = slice_take_word(&arguments);
    Slice name = arguments;
    const Option *option =
        option_named(arguments.length > 0 ? slice_take_until(&name, '=') : action, error);
    if (option == NULL) {
        return false;
    }

    bool done = true;
    if (slice_is(action, "try")) {
        done = try_value(app, option, arguments, error);
    } else if (slice_is(action, "ask")) {
        ask_for_value(app, option);
    } else if (slice_is(action, "keep")) {
        if (app_trial(app)->option == option) {
            app_trial(app)->option = NULL;
        }
        done = command_call(app, "keep", arguments, error);
    }
    open_page(app, option);
    return done;
}

static void tick(App *app, Milliseconds now UNUSED)
{
    if (app->menu.kind != MENU_SEARCH_BESIDE_BOARD && app_trial(app)->option != NULL) {
        app_say(app, MESSAGE_NOTE, "The change to %s was not kept.", app_trial(app)->option->name);
        call_off_trial(app);
    }
}

const Task SETTINGS_PAGE_TASK = {.tick = tick};

/* clang-format off */
const Command SETTINGS_PAGE_COMMANDS[] = {
    {"settings", "[OPTION]", "F2", GROUP_SETTINGS, SCREEN_ONLY | KEEPS_PLAYING | IN_ANY_MODE,
     run_settings, "Choose the colours (color theme) and more"},
    {0},
};
/* clang-format on */
