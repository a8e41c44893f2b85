/* Tags, and the tag editor: a menu that stays on the screen while a value is typed. */
#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/edit/tag_date.h"
#include "game/tags.h"

enum { NAME_COLUMNS = 11 };

static bool changes_tag(const Game *game, Slice name, Slice value)
{
    size_t index = game_find_tag(game, name);
    if (index == game->tag_count) {
        return value.length > 0;
    }
    return value.length == 0 || !slice_is(value, game_tag_value(game, index));
}

static bool set_tag(App *app, Slice name, Slice value, Error *error)
{
    Result result = RESULT_UNKNOWN;
    if (tag_defines_start(name)) {
        return FAIL(error,
                    "the moves depend on the %.*s tag; `fen FEN` starts a game from a position",
                    SLICE_ARGS(name));
    }
    if (!changes_tag(&app->file->document.game, name, value)) {
        return true;
    }
    size_t count = app->file->document.game.tag_count;
    if (count >= MOST_TAGS - ROSTER_COUNT &&
        game_find_tag(&app->file->document.game, name) == count) {
        return FAIL(error, "this game has as many tags as it can hold");
    }

    Game *game = document_edit(&app->file->document);
    if (slice_is(name, "Result")) {
        if (lexer_match_result(value, &result) != value.length) {
            return FAIL(error, "a result is 1-0, 0-1, 1/2-1/2 or *");
        }
        game->verdict = VERDICT_NONE;
        game_set_result(game, result);
    } else if (value.length == 0) {
        game_remove_tag(game, name);
    } else {
        game_set_tag(game, name, value);
    }
    return true;
}

static bool check_name(Slice name, Error *error)
{
    return tag_name_is_valid(name) ||
           FAIL(error, "'%.*s' cannot name a tag: use letters, digits and underscores",
                SLICE_ARGS(name));
}

static bool set_date(App *app, Slice name, Slice typed, Error *error)
{
    Buffer date = {0};
    bool done =
        tag_date_format(typed, &date, error) && set_tag(app, name, buffer_slice(&date), error);
    buffer_free(&date);
    return done;
}

static bool store_tag(App *app, Slice name, Slice value, Error *error)
{
    if (!app_check_editable(app, error) || !argument_check_text(value, error)) {
        return false;
    }
    value = argument_unquoted(value);
    bool is_new_date = (slice_is(name, "Date") || slice_is(name, "EventDate")) &&
                       value.length > 0 && changes_tag(&app->file->document.game, name, value);
    return is_new_date ? set_date(app, name, value, error) : set_tag(app, name, value, error);
}

/* "" if it is not known. */
static const char *value_of(const Game *game, Slice name)
{
    char *key = slice_clone(name);
    const char *value = game_known_tag(game, key);
    free(key);
    return value != NULL ? value : "";
}

static void list_tag(App *app, const char *name, const char *value, Slice selected)
{
    if (app->front_end != FRONT_SCREEN) {
        buffer_printf(&app->output, "%s %s\n", name, value);
        return;
    }
    if (slice_is(selected, name)) {
        app->menu.selected = app->menu.count;
    }
    Buffer label = {0};
    buffer_printf(&label, "%-*s %s", NAME_COLUMNS, name, value);
    menu_add(&app->menu, NO_KEY, buffer_text(&label), "tags %s", name);
    buffer_free(&label);
}

static void list_tags(App *app, Slice selected)
{
    const Game *game = &app->file->document.game;
    for (size_t i = 0; i < ROSTER_COUNT; i++) {
        const char *value = game_tag(game, ROSTER[i].name);
        list_tag(app, ROSTER[i].name, value != NULL ? value : ROSTER[i].unknown, selected);
    }
    for (size_t i = 0; i < game->tag_count; i++) {
        if (!tag_is_in_roster(game_tag_name(game, i))) {
            list_tag(app, game_tag_name(game, i).data, game_tag_value(game, i), selected);
        }
    }
}

static void open_editor(App *app, Slice selected)
{
    menu_open(&app->menu, "Tags");
    menu_add(&app->menu, 'a', "Add a tag", "tags +");
    menu_add(&app->menu, 'r', "Remove a tag", "tags -");
    app->menu.selected = app->menu.count;
    list_tags(app, selected);
}

static void open_removal_menu(App *app)
{
    const Game *game = &app->file->document.game;
    menu_open(&app->menu, "Remove which tag?");
    for (size_t i = 0; i < game->tag_count; i++) {
        Slice name = game_tag_name(game, i);
        if (!tag_is_in_roster(name) && !tag_defines_start(name)) {
            menu_add(&app->menu, NO_KEY, name.data, "tags %s \"\"", name.data);
        }
    }
    if (app->menu.count == 0) {
        open_editor(app, slice_of(""));
        app_say(app, MESSAGE_NOTE, "This game has only the tags that it needs.");
    }
}

static void ask_for_value(App *app, const char *command_name, Slice name)
{
    Buffer label = {0};
    Buffer command = {0};
    buffer_printf(&label, "%.*s: ", SLICE_ARGS(name));
    buffer_printf(&command, "%s %.*s ", command_name, SLICE_ARGS(name));
    question_ask(&app->question, PROMPT_TEXT, buffer_text(&label), buffer_text(&command),
                 value_of(&app->file->document.game, name));
    buffer_free(&label);
    buffer_free(&command);
}

static bool run_tags(App *app, Slice arguments, Error *error)
{
    Slice name = tag_standard_name(slice_take_word(&arguments));
    bool done = true;
    if (slice_is(name, "-")) {
        open_removal_menu(app);
        return true;
    }

    if (slice_is(name, "+")) {
        question_ask(&app->question, PROMPT_ARGUMENT, "New tag's name: ", "tags ", "");
    } else if (arguments.length > 0) {
        done = check_name(name, error) && store_tag(app, name, arguments, error);
    } else if (name.length > 0) {
        done = check_name(name, error);
        if (done) {
            ask_for_value(app, "tags", name);
        }
    }
    open_editor(app, name);
    return done;
}

/* With no value it shows the present one, or on the screen lets the user edit it. */
static bool run_tag(App *app, Slice arguments, Error *error)
{
    bool is_on_screen = app->front_end == FRONT_SCREEN;
    Slice name = tag_standard_name(slice_take_word(&arguments));
    if (name.length == 0) {
        if (is_on_screen) {
            open_editor(app, name);
        } else {
            list_tags(app, name);
        }
        return true;
    }
    if (!check_name(name, error)) {
        return false;
    }
    if (arguments.length > 0) {
        return store_tag(app, name, arguments, error);
    }

    const char *value = value_of(&app->file->document.game, name);
    if (is_on_screen) {
        ask_for_value(app, "tag", name);
    } else if (value[0] == '\0') {
        app_say(app, MESSAGE_NOTE, "The %.*s tag is not set.", SLICE_ARGS(name));
    } else {
        buffer_printf(&app->output, "%s\n", value);
    }
    return true;
}

/* clang-format off */
const Command TAGS_COMMANDS[] = {
    {"tag", "[NAME [VALUE]]", "", GROUP_EDIT, 0, run_tag,
     "Set a tag; \"\" removes it"},
    {"tags", "[NAME [VALUE]]", "t", GROUP_EDIT, SCREEN_ONLY, run_tags,
     "Edit the tags: players, event, date and result"},
    {0},
};
/* clang-format on */
