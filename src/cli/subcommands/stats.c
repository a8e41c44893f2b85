/* tabiya stats: how a player has done. */
#include "report/stats.h"

#include "app/all/features.h"
#include "base/memory.h"
#include "cli/batch/inputs.h"
#include "cli/batch/table_output.h"
#include "cli/subcommands/user.h"
#include "report/stats_sheet.h"

static const char USAGE[] =
    "Usage: tabiya stats --player NAME [OPTION...] [FILE...]\n"
    "A player's rating, score and performance, and the openings that go best and worst.\n";

static const Flag FLAGS[] = {
    {"by", '\0', "GROUP", "A row for each: colour, opening, speed, year or opponent"},
    {0},
};

typedef struct {
    Job job;
    TableOutput out;
    StatsPage page;
    const Options *options;
    Stats stats;
    GameId next_id;
} StatsJob;

static bool handle_flag(void *context, size_t index UNUSED, const char *argument, Error *error)
{
    StatsJob *survey = context;
    return stats_page_named(slice_of(argument), &survey->page, error);
}

static void add_game(void *context, const char *file_name UNUSED, Parser *parser,
                     Buffer *out UNUSED)
{
    StatsJob *survey = context;
    Color side = WHITE;
    if (survey->stats.name != NULL) {
        stats_add_by_name(&survey->stats, survey->next_id++, &parser->game);
    } else if (options_find_own_side(survey->options, &parser->game, &side)) {
        stats_add(&survey->stats, survey->next_id++, &parser->game, side);
    }
}

/* That a search finds nothing is no error, but having nobody to search for is. */
static Status check_games(const StatsJob *survey, Status status)
{
    const Stats *stats = &survey->stats;
    Error error;
    if (stats->warning.length > 0) {
        cli_complain("warning: %s", buffer_text(&stats->warning));
    }
    if (status == STATUS_TROUBLE || stats_check_games(stats, survey->options->name, &error)) {
        return status;
    }
    if (stats->name == NULL) {
        return cli_complain("%s; name one player with --player", error.message);
    }
    cli_complain("warning: %s", error.message);
    return status;
}

static Status write_stats(StatsJob *survey, Status status)
{
    TableOutput *out = &survey->out;
    bool has_header_alone = out->format != TABLE_TEXT && status != STATUS_TROUBLE;
    if (survey->stats.count > 0 || has_header_alone) {
        Sheet *sheet = stats_sheet_make(&survey->stats, survey->page, table_output_style(out));
        Buffer text = {0};
        sheet_write(sheet, out->format, &text);
        status = worse_status(status, table_output_write(out, buffer_slice(&text)));
        buffer_free(&text);
        sheet_free(sheet);
    }
    return table_output_close(out, status);
}

static Status run_survey(StatsJob *survey, Operands files)
{
    Totals totals = {0};
    Error error;
    if (!output_open(&survey->out.output, &error)) {
        return cli_complain("%s", error.message);
    }
    App app;
    user_start(&app);
    survey->options = &app.options;
    survey->stats = stats_new(filter_player(&survey->job.filter), app.openings);
    survey->job.threads = 1;
    Status status = scan_files(&survey->job, files, &totals);
    stats_finish(&survey->stats);
    status = write_stats(survey, check_games(survey, status));
    stats_free(&survey->stats);
    features_stop(&app);
    return status;
}

Status stats_main(char **argv)
{
    StatsJob survey = {
        .job = {.render = add_game, .context = &survey, .output = &survey.out.output}};
    Job *job = &survey.job;
    const FlagGroup groups[] = {{"The report", FLAGS, handle_flag, &survey},
                                scan_filter_flags(job),
                                scan_flags(job),
                                table_output_flags(&survey.out)};
    const Syntax syntax = {"stats", USAGE, groups, COUNT_OF(groups)};
    Operands files;
    Status status;
    if (inputs_parse(&syntax, argv, job, &files, &status)) {
        status = job->only_counts ? scan_and_count(job, files) : run_survey(&survey, files);
    }
    filter_free(&job->filter);
    return status;
}
