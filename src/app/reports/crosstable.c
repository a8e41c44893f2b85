/* The `crosstable` command: the events among the listed games. */
#include "report/crosstable.h"

#include "app/command.h"
#include "app/reports/listed.h"
#include "app/reports/shown_sheet.h"

/* The file's last report: a crosstable, or while there are `events`, the choice among them. */
typedef struct {
    Events events;
    ListedMark mark;
    ShownSheet shown;
} EventReport;

static void free_report(void *state)
{
    EventReport *report = state;
    events_free(&report->events);
    buffer_free(&report->mark.filter_text);
    shown_sheet_replace(&report->shown, NULL);
}

static EventReport *app_event_report(const App *app)
{
    static const StateType TYPE = {sizeof(EventReport), free_report};
    return state_get(app->file->states, &TYPE);
}

static void show_again(App *app)
{
    shown_sheet_show(app, &app_event_report(app)->shown, "crosstable");
}

static void return_from_list(App *app)
{
    if (listed_games_have_changed(app, &app_event_report(app)->mark)) {
        command_try(app, "crosstable");
    } else {
        show_again(app);
    }
}

static void make_table(const App *app, EventReport *report, size_t index)
{
    Events *events = &report->events;
    Sheet *sheet = crosstable_make(events, &events->items[index], shown_sheet_style(app));
    if (events->count == 1) {
        sheet_say_left_out(sheet, events->nameless_games, "game that does not name two players",
                           "games that do not name two players");
    }
    shown_sheet_replace(&report->shown, sheet);
    events_free(events);
}

/* The first event, if none has the game. */
static size_t event_with(const Events *events, GameId game)
{
    for (size_t i = 0; i < events->count; i++) {
        for (size_t j = 0; j < events->items[i].count; j++) {
            if (events->items[i].pairings[j].id == game) {
                return i;
            }
        }
    }
    return 0;
}

static void make_choice(const App *app, EventReport *report)
{
    Sheet *sheet = crosstable_list_events(&report->events, shown_sheet_style(app));
    sheet_say(sheet, "There are %zu events. %s shows the table of one.", report->events.count,
              app->front_end == FRONT_SCREEN ? "Enter" : "`crosstable ROW`");
    shown_sheet_replace(&report->shown, sheet);
    report->shown.selected = event_with(&report->events, app->file->document.id);
}

static bool take_game(void *events, GameId id, const Game *game, Error *error)
{
    return events_add_game(events, id, game, error);
}

static bool find_events(App *app, EventReport *report, Error *error)
{
    Events *events = &report->events;
    free_report(report);
    if (!listed_games_visit(app, (ListedVisitor){NULL, take_game, events}, error)) {
        events_free(events);
        return false;
    }
    report->mark = listed_games_mark(app);
    events_split(events);
    if (events->count == 0) {
        return FAIL(error, "no game names two players%s", listed_games_caveat(app));
    }
    if (events->count == 1) {
        make_table(app, report, 0);
    } else {
        make_choice(app, report);
    }
    show_again(app);
    return true;
}

static bool run_crosstable(App *app, Slice arguments, Error *error)
{
    EventReport *report = app_event_report(app);
    size_t row = 0;
    if (arguments.length == 0) {
        return find_events(app, report, error);
    }
    if (!shown_sheet_read_row(&report->shown, arguments, &row)) {
        return FAIL(error, "`crosstable` takes the number of a row; `filter` chooses the games");
    }
    if (row == SIZE_MAX) {
        return FAIL(error, "the last table of `crosstable` has no such row");
    }
    if (report->events.count == 0) {
        return shown_sheet_list_games(app, &report->shown, row, NULL, return_from_list, error);
    }
    make_table(app, report, row);
    show_again(app);
    return true;
}

/* clang-format off */
const Command CROSSTABLE_COMMANDS[] = {
    {"crosstable", "[N]", "", GROUP_SHOW, 0, run_crosstable,
     "Show a tournament's table and standings"},
    {0},
};
/* clang-format on */
