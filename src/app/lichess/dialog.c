/* Choosing a game on Lichess. Each row runs a `lichess` command. */
#include "app/lichess/dialog.h"

#include "base/memory.h"
#include "online/play/terms.h"
#include "online/play/words.h"

typedef enum { FIELD_CLOCK, FIELD_GAME, FIELD_SIDE, FIELD_CHESS960, FIELD_LEVEL } FieldId;

enum { FIELD_COUNT = FIELD_LEVEL + 1 };

static const char *const CLOCKS[] = {"10+0", "10+5", "15+10", "30+0", "30+20", "1d", "3d",
                                     "7d",   "3+0",  "3+2",   "5+0",  "5+3",   NULL};
static const char *const GAMES[] = {"casual", "rated", NULL};
static const char *const SIDES[] = {"random", "white", "black", NULL};
static const char *const SWITCH[] = {"off", "on", NULL};
static const char *const LEVELS[] = {"1", "2", "3", "4", "5", "6", "7", "8", NULL};

static const struct {
    const char *name;
    const char *label;
    Key shortcut;
    const char *const *choices; /* the first is the default */
} FIELDS[FIELD_COUNT] = {
    [FIELD_CLOCK] = {"clock", "Clock", 'c', CLOCKS},
    [FIELD_GAME] = {"game", "Game", 'r', GAMES},
    [FIELD_SIDE] = {"side", "Your side", 's', SIDES},
    [FIELD_CHESS960] = {"chess960", "Chess960", '9', SWITCH},
    [FIELD_LEVEL] = {"level", "Level", 'l', LEVELS},
};

/* A value is "" until it is chosen. */
typedef struct {
    Label values[FIELD_COUNT];
} Form;

static Form *app_form(const App *app)
{
    static const StateType TYPE = {sizeof(Form), NULL};
    return state_get(app->states, &TYPE);
}

static const char *value_of(const App *app, FieldId field)
{
    const char *value = app_form(app)->values[field].text;
    return value[0] != '\0' ? value : FIELDS[field].choices[0];
}

static Label terms_chosen(const App *app, bool may_be_rated)
{
    return label_of("%s %s %s%s", value_of(app, FIELD_CLOCK),
                    may_be_rated ? value_of(app, FIELD_GAME) : "casual", value_of(app, FIELD_SIDE),
                    strcmp(value_of(app, FIELD_CHESS960), "on") == 0 ? " chess960" : "");
}

static void add_ways(const App *app, Menu *menu)
{
    Label terms = terms_chosen(app, true);
    menu_add(menu, 'n', "Seek a game (no blitz)", "lichess seek %s", terms.text);
    menu_add(menu, 'f', "Challenge a friend", "lichess challenge ? %s", terms.text);
    menu_add(menu, 'i', "Invite by a link", "lichess invite %s", terms.text);
    menu_add(menu, 'o', "Play Lichess's computer", "lichess computer %s %s",
             value_of(app, FIELD_LEVEL), terms_chosen(app, false).text);
    menu_add(menu, 'g', "Your games and challenges", "lichess games");
    menu_add(menu, 'w', "Watch Lichess TV", "lichess watch");
}

void lichess_dialog_open(App *app)
{
    menu_open(&app->menu, "Lichess");
    add_ways(app, &app->menu);
    for (FieldId field = 0; field <= FIELD_LEVEL; field++) {
        Label label = label_of("%-10s< %s >", FIELDS[field].label, value_of(app, field));
        MenuItem *item = menu_add(&app->menu, FIELDS[field].shortcut, label.text, "lichess clock");
        menu_add_steps(item, "lichess", FIELDS[field].name, FIELDS[field].choices,
                       value_of(app, field));
        if (field != FIELD_CLOCK) {
            string_replace(&item->command, item->right);
        }
    }
}

static size_t field_named(Slice setting)
{
    Slice name = slice_take_until(&setting, '=');
    size_t field = 0;
    while (field < FIELD_COUNT && !slice_is(name, FIELDS[field].name)) {
        field++;
    }
    return field;
}

bool lichess_dialog_has_field(Slice setting)
{
    return field_named(setting) < FIELD_COUNT;
}

static bool check_value(size_t field, Slice value, Error *error)
{
    if (field == FIELD_CLOCK) {
        return terms_read(value, &(Terms){0}, error);
    }
    for (const char *const *choice = FIELDS[field].choices; *choice != NULL; choice++) {
        if (slice_is(value, *choice)) {
            return true;
        }
    }
    return FAIL(error, "%s cannot be '%.*s'", FIELDS[field].name, SLICE_ARGS(value));
}

bool lichess_dialog_change(App *app, Slice setting, Error *error)
{
    size_t field = field_named(setting);
    bool has_value = slice_has(setting, '=');
    slice_take_until(&setting, '=');
    if (has_value && !check_value(field, setting, error)) {
        return false;
    }
    if (has_value) {
        app_form(app)->values[field] = label_of("%.*s", SLICE_ARGS(setting));
    } else if (field == FIELD_CLOCK) {
        question_ask(&app->question, PROMPT_ARGUMENT,
                     "Minutes+seconds, or days as in 3d: ", "lichess clock=", "");
    }
    lichess_dialog_open(app);
    app->menu.selected = app->menu.count - FIELD_COUNT + field;
    return true;
}
