/* The game list, and deleting games. */
#include <limits.h>

#include "app/browse/list.h"
#include "app/command.h"

bool list_show(App *app, Error *error)
{
    GameList *list = &app->file->list;
    Database *database = game_list_database(list, &app->file->document);
    if (app->front_end == FRONT_SCREEN) {
        list->is_shown = true;
        return true;
    }

    game_list_finish(list, &app->file->document);
    for (size_t i = 0; i < list->selection.count; i++) {
        GameId id = list->selection.ids[i];
        Summary summary = database_summary(database, id);
        summary_write(&summary, database_index_of(database, id) + 1, app->front_end == FRONT_PLAIN,
                      &app->output);
    }
    return !database_take_failure(database, error);
}

static bool run_filter(App *app, Slice arguments, Error *error)
{
    const char *present = buffer_text(&app->file->list.filter_text);
    if (!app->file->list.is_shown) {
        game_list_widen(&app->file->list);
    }
    if (arguments.length > 0) {
        return game_list_set_filter(&app->file->list,
                                    slice_is(arguments, "\"\"") ? slice_of("") : arguments, error);
    }

    if (app->front_end == FRONT_SCREEN) {
        question_ask(&app->question, PROMPT_TEXT, "Filter: ", "filter ", present);
        app_say(app, MESSAGE_NOTE,
                "A name, or --white --black --result --eco --date --elo --moves; Tab lists all.");
    } else {
        buffer_printf(&app->output, "%s\n", present);
    }
    return true;
}

static bool run_list(App *app, Slice arguments, Error *error)
{
    if (arguments.length > 0 && !run_filter(app, arguments, error)) {
        return false;
    }
    game_list_widen(&app->file->list);
    app->file->list.seeks_current = arguments.length == 0;
    return list_show(app, error);
}

static void open_sort_menu(App *app)
{
    static const char SHORTCUTS[SORT_KEY_COUNT + 1] = "nwbrdcelp";
    static const char *const LABELS[SORT_KEY_COUNT] = {
        "Number", "White", "Black", "Result", "Date", "ECO code", "Event", "Rating", "Length"};
    SortOrder order = app->file->list.order;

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

    bool is_reversed = slice_take_prefix(&arguments, "-");
    for (size_t key = 0; key < SORT_KEY_COUNT; key++) {
        if (slice_is_ignoring_case(arguments, SORT_KEY_NAMES[key])) {
            game_list_set_order(&app->file->list, (SortOrder){(SortKey)key, is_reversed});
            return true;
        }
    }
    return FAIL(error, "games sort by number, white, black, result, date, eco, event, elo or "
                       "plies; a '-' in front reverses that");
}

static bool run_delete_game(App *app, Slice arguments, Error *error)
{
    Document *document = &app->file->document;
    size_t number = document_game_number(document);
    if (arguments.length > 0) {
        int given = 0;
        if (!slice_to_int(arguments, 1, INT_MAX, &given) ||
            !document_has_game(document, (size_t)given)) {
            return FAIL(error, "`delete-game` takes a number from 1 to %zu",
                        document_game_count(document));
        }
        number = (size_t)given;
    }

    document_delete_game(document, database_id_at(document->database, number - 1), false);
    app_say(app, MESSAGE_NOTE, "Game %zu is deleted; `undo` brings it back.", number);
    return true;
}

/* clang-format off */
const Command LIST_COMMANDS[] = {
    {"list", "[FILTER]", "Ctrl-G", GROUP_FILES, 0, run_list,
     "List the games of the file"},
    {"filter", "[FILTER]", "", GROUP_FILES, 0, run_filter,
     "Narrow the list: Tal --result 1-0; \"\" lists all"},
    {"sort", "[ORDER]", "", GROUP_FILES, 0, run_sort,
     "Sort the list, as by white, -date or -elo"},
    {"delete-game", "[N]", "", GROUP_FILES, 0, run_delete_game,
     "Delete this game from the file, or game N"},
    {0},
};
/* clang-format on */
