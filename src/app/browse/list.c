/* The game list, and deleting games. */
#include "app/browse/list.h"
#include "app/arguments.h"
#include "app/command.h"
#include "app/reference.h"
#include "base/fold.h"
#include "query/advice.h"
#include <stdlib.h>

bool list_show(App *app, Error *error)
{
    OpenFile *file = app_listed_file(app);
    GameList *list = &file->list;
    Database *database = file->document.database;
    if (app->front_end == FRONT_SCREEN) {
        app->shows_list = true;
        return true;
    }

    game_list_finish(list, &file->document);
    for (size_t i = 0; i < list->selection.count; i++) {
        GameId id = list->selection.ids[i];
        Summary summary = database_summary(database, id);
        summary_write(&summary, database_index_of(database, id) + 1, app->front_end == FRONT_PLAIN,
                      &app->output);
    }
    return !database_take_failure(database, error);
}

void list_close(App *app)
{
    list_hide(app);
    game_list_widen(&app->file->list);
}

void list_hide(App *app)
{
    app->shows_list = false;
    app->lists_reference = false;
    game_list_forget_position(&app->file->list);
}

static ListOrigin **app_list_origin(const App *app)
{
    static const StateType TYPE = {sizeof(ListOrigin *), NULL};
    return (ListOrigin **)state_get(app->file->states, &TYPE);
}

bool list_show_games(App *app, IdSet games, const char *title, ListOrigin *origin, Error *error)
{
    list_close(app);
    game_list_restrict(&app->file->list, games, title);
    app->file->list.is_subset_for_tree = app->front_end == FRONT_SCREEN;
    *app_list_origin(app) = origin;
    return list_show(app, error);
}

bool list_is_from_tree(const App *app)
{
    return app->lists_reference || app->file->list.selection.position_filter.is_set;
}

void list_go_back(App *app)
{
    if (list_is_from_tree(app)) {
        list_hide(app);
        return;
    }
    bool has_origin = app->file->list.subset_title != NULL;
    list_close(app);
    if (has_origin) {
        (*app_list_origin(app))(app);
    }
}

/* The file whose games are in view. */
static OpenFile *file_to_filter(const App *app)
{
    return app->shows_tree && !app->shows_list ? app_tree_file(app) : app_listed_file(app);
}

static void warn_of_filter(App *app, const Filter *filter)
{
    Error clash;
    const char *warning = fold_take_warning();
    if (filter_find_clash(filter, &clash)) {
        warning = clash.message;
    }
    if (warning != NULL) {
        app_say(app, MESSAGE_NOTE, "Warning: %s.", warning);
    }
}

/* On screen a bad filter goes back into the prompt for `command`, with the cursor at the fault. */
static bool set_filter(App *app, GameList *list, const char *command, Slice text, Error *error)
{
    size_t place = 0;
    if (game_list_set_filter(list, slice_is(text, "\"\"") ? slice_of("") : text, &place, error)) {
        warn_of_filter(app, &list->selection.filter);
        return true;
    }
    if (app->front_end == FRONT_SCREEN) {
        char *typed = slice_clone(text);
        question_ask(&app->question, PROMPT_TEXT, "Filter: ", command, typed);
        app->question.cursor = place;
        free(typed);
    }
    return false;
}

static bool run_filter(App *app, Slice arguments, Error *error)
{
    if (!app->shows_list) {
        list_close(app);
    }
    if (app->shows_tree && !app->shows_list && !reference_check_games(app, error)) {
        return false;
    }
    GameList *list = &file_to_filter(app)->list;
    const char *present = buffer_text(&list->filter_text);
    if (arguments.length > 0) {
        return set_filter(app, list, "filter ", arguments, error);
    }
    if (app->front_end == FRONT_SCREEN) {
        question_ask(&app->question, PROMPT_TEXT, "Filter: ", "filter ", present);
        bool is_puzzles = file_to_filter(app)->document.database->puzzles != NULL;
        app_say(app, MESSAGE_NOTE, "%s; Tab lists all.",
                is_puzzles ? "As in --theme fork --rating 1500..1600"
                           : "A name, or --white --black --result --eco --moves --pattern --or");
    } else {
        buffer_printf(&app->output, "%s\n", present);
    }
    return true;
}

static bool run_list(App *app, Slice arguments, Error *error)
{
    if (arguments.length > 0 && !set_filter(app, &app->file->list, "list ", arguments, error)) {
        return false;
    }
    list_close(app);
    app->file->list.seeks_current = arguments.length == 0;
    return list_show(app, error);
}

static void open_sort_menu(App *app)
{
    static const char SHORTCUTS[SORT_KEY_COUNT + 1] = "nwbrducelp";
    static const char *const LABELS[SORT_KEY_COUNT] = {"Number", "White", "Black",    "Result",
                                                       "Date",   "Round", "ECO code", "Event",
                                                       "Rating", "Length"};
    SortLevel order = app_listed_file(app)->list.order.levels[0];

    menu_open(&app->menu, "Sort by (again to reverse)");
    for (size_t key = 0; key < SORT_KEY_COUNT; key++) {
        bool reverses = key == order.key ? !order.is_reversed : key == SORT_ELO;
        menu_add(&app->menu, (Key)SHORTCUTS[key], LABELS[key], "sort %s%s", reverses ? "-" : "",
                 SORT_KEY_NAMES[key]);
    }
    app->menu.selected = order.key;
}

static bool run_sort(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0 && app->front_end == FRONT_SCREEN) {
        open_sort_menu(app);
        return true;
    }

    SortOrder order;
    if (!sort_order_read(arguments, &order, error)) {
        return false;
    }
    game_list_set_order(&app_listed_file(app)->list, order);
    if (app->front_end != FRONT_SCREEN) { /* as with the filter, one serves both files */
        game_list_set_order(&app->file->list, order);
    }
    return true;
}

static bool run_delete_game(App *app, Slice arguments, Error *error)
{
    Document *document = &app->file->document;
    GameId id = document->id;
    if (arguments.length > 0 && !argument_game(document, "delete-game", arguments, &id, error)) {
        return false;
    }
    size_t number = database_index_of(document->database, id) + 1;
    document_delete_game(document, id, false);
    app_say(app, MESSAGE_NOTE, "Game %zu is deleted; `undo` brings it back.", number);
    return true;
}

/* clang-format off */
const Command LIST_COMMANDS[] = {
    {"list", "[FILTER]", "Ctrl-G", GROUP_FILES, CLOSES_LIST, run_list,
     "List the games of the file"},
    {"filter", "[FILTER]", "", GROUP_FILES, 0, run_filter,
     "Narrow the list: Tal --result 1-0; \"\" lists all"},
    {"sort", "[ORDER]", "", GROUP_FILES, 0, run_sort,
     "Sort the list, as by white, -elo or date,round"},
    {"delete-game", "[N]", "", GROUP_FILES, 0, run_delete_game,
     "Delete this game from the file, or game N"},
    {0},
};
/* clang-format on */
