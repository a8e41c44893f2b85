/* tabiya deviations: where a player's games left a repertoire. */
#include "train/repertoire/deviations.h"
#include "app/all/features.h"
#include "app/repertoire/shown.h"

#include "cli/subcommands/repertoire_job.h"
#include "cli/subcommands/user.h"
#include "train/progress/schedule.h"

static const char USAGE[] =
    "Usage: tabiya deviations REPERTOIRE FILE... --player NAME [OPTION...]\n"
    "A row for each game of that player's that left the repertoire: where, by whose move,\n"
    "what was prepared, and the player's score.\n";

typedef struct {
    RepertoireJob job;
    const Options *options;
    const char *player; /* or NULL for the user */
    size_t own_games;
    DeviationReport report;
} Search;

static void check_game(void *context, const char *file_name, Parser *parser, Buffer *out UNUSED)
{
    Search *search = context;
    const Game *game = &parser->game;
    Color side = WHITE;
    Deviation deviation;
    const char *player =
        search->player != NULL ? search->player : options_name_in(search->options, game);
    if (parser->state == GAME_UNREADABLE || !deviation_find_side(game, player, &side)) {
        return;
    }
    search->report.user = options_name_or(search->options, game, player);
    search->own_games++;
    if (deviation_find(&search->job.repertoire, game, side, &deviation)) {
        deviation_report_add(&search->report, file_name, parser->raw.number, game, deviation);
    }
}

/* Returns how many are news. The report is what was asked for, so it goes on without the store. */
static size_t store_lapses(const App *app, const DeviationReport *report)
{
    Schedule schedule;
    Error error;
    size_t added = 0;
    if (!repertoire_load_schedule(app, &schedule, &error) ||
        !schedule_store_lapses(&schedule, report, &added, &error)) {
        cli_complain("warning: %s", error.message);
        added = 0;
    }
    schedule_free(&schedule);
    return added;
}

static Status run_search(const App *app, Search *search)
{
    search->options = &app->options;
    search->player = filter_player(&search->job.job.filter);
    search->report =
        deviation_report_new(&search->job.repertoire, app->options.name, LANGUAGE_ENGLISH);
    Status status = repertoire_job_scan(&search->job);
    if (search->player == NULL && search->own_games == 0) {
        status = cli_complain("no game is by %s; name the player with --player", app->options.name);
    }

    size_t lapses = search->job.is_own ? store_lapses(app, &search->report) : 0;
    Buffer summary = {0};
    deviation_report_summarise(&search->report, lapses, &summary);
    status =
        repertoire_job_finish(&search->job, &search->report.table, buffer_text(&summary), status);
    buffer_free(&summary);
    deviation_report_free(&search->report);
    return status;
}

Status deviations_main(char **argv)
{
    Search search = {.job.job = {.render = check_game, .context = &search}};
    Status status;
    if (repertoire_job_start(&search.job, "deviations", USAGE, argv, &status)) {
        App app;
        user_start(&app);
        status = run_search(&app, &search);
        features_stop(&app);
    }
    repertoire_job_free(&search.job);
    return status;
}
