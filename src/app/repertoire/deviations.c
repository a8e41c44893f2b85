/* The `deviations` command: the open files' games against the user's repertoires. */
#include "train/repertoire/deviations.h"
#include "app/long_job.h"
#include "app/own_games.h"
#include "app/repertoire/shown.h"
#include "app/report.h"
#include "app/workspace.h"

#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "base/memory.h"
#include "game/line.h"

typedef struct {
    size_t search; /* marks the file that it is in */
    GameId game;
    size_t plies;
    Color side;
    char *explanation;
} Found;

/* The rows of the last report. */
typedef struct {
    Found *rows;
    size_t count;
    size_t capacity;
    size_t selected;
    size_t searches; /* one for each file that has been searched */
} FoundList;

static void clear_found(void *state)
{
    FoundList *found = state;
    for (size_t i = 0; i < found->count; i++) {
        free(found->rows[i].explanation);
    }
    free(found->rows);
    *found = (FoundList){.selected = found->selected, .searches = found->searches};
}

static FoundList *app_found(const App *app)
{
    static const StateType TYPE = {sizeof(FoundList), clear_found};
    return state_get(app->states, &TYPE);
}

/* The number of the file's last search. Unlike its address, no later file can have the same. */
static size_t *search_of(const OpenFile *file)
{
    static const StateType TYPE = {sizeof(size_t), NULL};
    return state_get(file->states, &TYPE);
}

typedef struct {
    FoundList *found;
    DeviationReport report;
    const Options *options;
    const char *player; /* or "" for the user */
    OpenFile *file;
    size_t own_games;
} Search;

static void check_game(void *context, GameId id, const Game *game)
{
    Search *search = context;
    Color side = WHITE;
    Deviation deviation;
    const char *player =
        search->player[0] != '\0' ? search->player : options_name_in(search->options, game);
    if (!deviation_find_side(game, player, &side)) {
        return;
    }
    search->report.user = options_name_or(search->options, game, player);
    search->own_games++;
    if (!deviation_find(search->report.repertoire, game, side, &deviation)) {
        return;
    }
    size_t number = database_index_of(search->file->document.database, id) + 1;
    deviation_report_add(&search->report, open_file_name(search->file), number, game, deviation);

    FoundList *found = search->found;
    Buffer text = {0};
    deviation_explain(&search->report, game, deviation, &text);
    found->rows = memory_grow(found->rows, &found->capacity, found->count + 1, sizeof(Found));
    found->rows[found->count++] =
        (Found){*search_of(search->file), id, line_length(game, deviation.node), side,
                buffer_release(&text)};
}

static bool search_file(App *app, OpenFile *file, Search *search, Error *error)
{
    LongJob job = long_job_start(app, "the search");
    search->file = file;
    *search_of(file) = ++search->found->searches;
    return repertoire_entry_of(app, file) != NULL || file->is_visit ||
           long_job_visit_games(&job, file, check_game, search, error);
}

/* The file stays open, since the rows lead into it. */
static bool search_fetched_games(App *app, Search *search, Error *error)
{
    OpenFile *file = own_games_read(app, error);
    if (file == NULL) {
        return false;
    }
    app_add_file(app, file);
    return search_file(app, file, search, error);
}

static bool search_files(App *app, Search *search, Error *error)
{
    for (size_t i = 0; i < app->file_count; i++) {
        if (!search_file(app, app->files[i], search, error)) {
            return false;
        }
    }
    if (search->own_games == 0 && search->player[0] == '\0' && own_games_are_unopened(app) &&
        !search_fetched_games(app, search, error)) {
        return false;
    }
    return search->own_games > 0 ||
           FAIL(error,
                "no open file has a game by %s; open yours, and give your name as in "
                "`deviations NAME` or `keep name=NAME`",
                search->player[0] != '\0' ? search->player : app->options.name);
}

static bool show_report(App *app, const Schedule *schedule, const char *player, Error *error)
{
    Search search = {app_found(app),
                     deviation_report_new(&schedule->repertoire, player, app_language(app)),
                     .options = &app->options, .player = player};
    size_t lapses = 0;
    clear_found(search.found);
    bool is_done = search_files(app, &search, error) &&
                   schedule_store_lapses(schedule, &search.report, &lapses, error);
    if (is_done) {
        Buffer summary = buffer_clone(&schedule->problems);
        buffer_add(&summary, summary.length > 0 ? " " : "");
        deviation_report_summarise(&search.report, lapses, &summary);
        report_show(app, "Deviations", &search.report.table, "deviations", search.found->selected);
        app_say(app, MESSAGE_NEWS, "%s", buffer_text(&summary));
        buffer_free(&summary);
    }
    deviation_report_free(&search.report);
    return is_done;
}

static bool go_to_row(App *app, const Found *row, Error *error)
{
    OpenFile *file = NULL;
    for (size_t i = 0; i < app->file_count; i++) {
        file = *search_of(app->files[i]) == row->search ? app->files[i] : file;
    }
    if (file == NULL || !database_has(file->document.database, row->game)) {
        return FAIL(error, "that game is no longer open");
    }
    app_switch(app, file);
    Document *document = &app->file->document;
    if (!document_show_game(document, row->game, error)) {
        return false;
    }
    for (size_t i = 0; i < row->plies && document_node(document)->child != NO_NODE; i++) {
        document_go_to(document, document_node(document)->child);
    }
    app->flipped = row->side == BLACK;
    app->shows_list = false;
    app_set_focus(app, FOCUS_MOVES);
    app_say(app, MESSAGE_NEWS, "%s", row->explanation);
    return true;
}

static bool run_deviations(App *app, Slice arguments, Error *error)
{
    FoundList *found = app_found(app);
    size_t index = 0;
    if (report_read_row(arguments, found->count, &index)) {
        found->selected = index;
        return index < found->count ? go_to_row(app, &found->rows[index], error)
                                    : FAIL(error, "the last list of deviations has no such row");
    }

    Schedule schedule;
    char *player = slice_clone(argument_unquoted(arguments));
    bool is_done =
        repertoire_load_schedule(app, &schedule, error) &&
        (schedule.shelf.count > 0 ||
         FAIL(error, "you have no repertoire yet; enter your lines, `save`, and `train add`")) &&
        show_report(app, &schedule, player, error);
    free(player);
    schedule_free(&schedule);
    return is_done;
}

/* clang-format off */
const Command DEVIATIONS_COMMANDS[] = {
    {"deviations", "[PLAYER|N]", "", GROUP_SHOW, GIVES_HELP, run_deviations,
     "List where your games left your repertoires"},
    {0},
};
/* clang-format on */
