/* The `stats` command: how a player has done in the listed games. */
#include "report/stats.h"

#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/own_games.h"
#include "app/reports/listed.h"
#include "app/reports/shown_sheet.h"
#include "app/workspace.h"
#include "base/memory.h"
#include "query/player_name.h"
#include "report/stats_sheet.h"

/* The file's last report. Its games are kept, so that turning a page reads nothing. */
typedef struct {
    Stats stats;
    ListedMark mark;
    StatsPage page;
    ShownSheet shown;
} PlayerReport;

static void free_report(void *state)
{
    PlayerReport *report = state;
    stats_free(&report->stats);
    buffer_free(&report->mark.filter_text);
    shown_sheet_replace(&report->shown, NULL);
}

static PlayerReport *app_player_report(const App *app)
{
    static const StateType TYPE = {sizeof(PlayerReport), free_report};
    return state_get(app->file->states, &TYPE);
}

typedef struct {
    Stats stats;
    const Options *options;
} Search;

static bool wants_game(void *context, const char *white, const char *black)
{
    const Search *search = context;
    Color side = WHITE;
    return search->stats.name != NULL
               ? stats_wants(&search->stats, white, black)
               : player_name_find_side(options_name_among(search->options, white, black), white,
                                       black, &side);
}

static bool take_game(void *context, GameId id, const Game *game, Error *error UNUSED)
{
    Search *search = context;
    Color side = WHITE;
    if (search->stats.name != NULL) {
        stats_add_by_name(&search->stats, id, game);
    } else if (options_find_own_side(search->options, game, &side)) {
        stats_add(&search->stats, id, game, side);
    }
    return true;
}

static bool check_games(const App *app, const Stats *stats, Error *error)
{
    if (stats->count == 0 && stats->name == NULL &&
        (own_games_are_unopened(app) || options_has_site_name(&app->options))) {
        return FAIL(error,
                    "this file has no finished game of yours%s; `fetch` opens your games, and "
                    "`stats NAME` sums up a player's",
                    listed_games_caveat(app));
    }
    return stats_check_games(stats, app->options.name, error) ||
           FAIL(error, "%s%s%s", error->message, listed_games_caveat(app),
                stats->name == NULL ? "; use `stats NAME`, or `keep name=NAME` for your own" : "");
}

/* `name` is NULL for the user. On failure the last report stays. */
static bool gather(App *app, PlayerReport *report, const char *name, Error *error)
{
    Search search = {stats_new(name, app->openings), &app->options};
    bool is_read = listed_games_visit(app, (ListedVisitor){wants_game, take_game, &search}, error);
    stats_finish(&search.stats);
    if (!is_read || !check_games(app, &search.stats, error)) {
        stats_free(&search.stats);
        return false;
    }
    free_report(report);
    report->stats = search.stats;
    report->mark = listed_games_mark(app);
    return true;
}

static bool is_up_to_date(const App *app, const PlayerReport *report)
{
    return report->stats.count > 0 && !listed_games_have_changed(app, &report->mark);
}

static char *command_for_page(size_t page)
{
    Buffer line = {0};
    buffer_printf(&line, "stats --by %s", stats_page_name((StatsPage)(page % STATS_PAGE_COUNT)));
    return buffer_release(&line);
}

static void show_again(App *app)
{
    const PlayerReport *report = app_player_report(app);
    shown_sheet_show(app, &report->shown, "stats");
    for (size_t i = 0; i < app->menu.count && app->front_end == FRONT_SCREEN; i++) {
        app->menu.items[i].left = command_for_page(report->page + STATS_PAGE_COUNT - 1U);
        app->menu.items[i].right = command_for_page(report->page + 1U);
    }
    if (report->stats.warning.length > 0) {
        Buffer sentence = {0};
        buffer_printf(&sentence, "Warning: %s.", buffer_text(&report->stats.warning));
        app_say_first(app, MESSAGE_NEWS, buffer_text(&sentence));
        buffer_free(&sentence);
    }
}

/* The list may have been used to delete a game, or to change the filter. */
static void return_from_list(App *app)
{
    const PlayerReport *report = app_player_report(app);
    if (is_up_to_date(app, report)) {
        show_again(app);
        return;
    }
    char *command = command_for_page(report->page);
    command_try(app, command);
    free(command);
}

/* Takes "--by GROUP" from either end of the arguments. `*is_given` says whether it was there. */
static bool take_page(Slice *arguments, StatsPage *page, bool *is_given, Error *error)
{
    Slice rest = *arguments;
    Slice word = slice_take_word(&rest);
    while (word.length > 0 && !slice_starts_with(word, "--")) {
        word = slice_take_word(&rest);
    }
    *is_given = word.length > 0;
    if (!*is_given) {
        return true;
    }
    Slice before = slice_trim(slice_between(arguments->data, word.data));
    bool is_by = slice_is(word, "--by") || slice_starts_with(word, "--by=");
    Slice group = slice_take_prefix(&word, "--by=") ? word : slice_take_word(&rest);
    rest = slice_trim(rest);
    if (!is_by || slice_starts_with(rest, "--") || (before.length > 0 && rest.length > 0)) {
        return FAIL(error, "`stats` takes a name and --by GROUP; `filter` chooses the games");
    }
    *arguments = before.length > 0 ? before : rest;
    return stats_page_named(group, page, error);
}

static bool gather_named(App *app, PlayerReport *report, Slice arguments, Error *error)
{
    char *name = slice_clone(slice_trim(argument_unquoted(arguments)));
    bool is_done = gather(app, report, name[0] != '\0' ? name : NULL, error);
    free(name);
    return is_done;
}

/* A new game has nothing to sum up, so the fetched games take its place. */
static bool find_games(App *app, Error *error)
{
    if (!app_is_untouched(app) || !own_games_are_unopened(app)) {
        return true;
    }
    OpenFile *file = own_games_read(app, error);
    if (file != NULL) {
        app_replace_shown(app, file);
    }
    return file != NULL;
}

static bool run_stats(App *app, Slice arguments, Error *error)
{
    if (!find_games(app, error)) {
        return false;
    }
    PlayerReport *report = app_player_report(app);
    size_t row = 0;
    if (shown_sheet_read_row(&report->shown, arguments, &row)) {
        return row != SIZE_MAX ? shown_sheet_list_games(app, &report->shown, row,
                                                        buffer_text(&report->stats.title),
                                                        return_from_list, error)
                               : FAIL(error, "the last table of `stats` has no such row");
    }

    StatsPage page = PAGE_OVERVIEW;
    bool has_page = false;
    if (!take_page(&arguments, &page, &has_page, error)) {
        return false;
    }
    bool is_gathered =
        has_page && arguments.length == 0
            ? is_up_to_date(app, report) || gather(app, report, report->stats.name, error)
            : gather_named(app, report, arguments, error);
    if (is_gathered) {
        report->page = page;
        shown_sheet_replace(&report->shown,
                            stats_sheet_make(&report->stats, page, shown_sheet_style(app)));
        show_again(app);
    }
    return is_gathered;
}

/* clang-format off */
const Command STATS_COMMANDS[] = {
    {"stats", "[PLAYER|N]", "", GROUP_SHOW, GIVES_HELP, run_stats,
     "Sum up your results, or prepare for an opponent"},
    {0},
};
/* clang-format on */
