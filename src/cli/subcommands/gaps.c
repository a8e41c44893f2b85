/* tabiya gaps: the replies that a repertoire does not cover. */
#include "train/repertoire/gaps.h"

#include "cli/subcommands/repertoire_job.h"

static const char USAGE[] =
    "Usage: tabiya gaps REPERTOIRE FILE... [OPTION...]\n"
    "The replies in the files' games that the repertoire has no answer to, the likeliest first.\n";

static void count_game(void *survey, const char *file_name UNUSED, Parser *parser,
                       Buffer *out UNUSED)
{
    if (parser->state != GAME_UNREADABLE) {
        gap_survey_add_game(survey, &parser->game);
    }
}

static Status run_survey(RepertoireJob *job, GapSurvey *survey)
{
    *survey = gap_survey_new(&job->repertoire);
    Status status = repertoire_job_scan(job);
    gap_survey_finish(survey);

    Table table = gap_survey_table(survey, SIZE_MAX, LANGUAGE_ENGLISH);
    Buffer summary = {0};
    gap_survey_summarise(survey, &summary);
    status = repertoire_job_finish(job, &table, buffer_text(&summary), status);
    buffer_free(&summary);
    table_free(&table);
    gap_survey_free(survey);
    return status;
}

Status gaps_main(char **argv)
{
    GapSurvey survey;
    RepertoireJob job = {.job = {.render = count_game, .context = &survey}};
    Status status;
    if (repertoire_job_start(&job, "gaps", USAGE, argv, &status)) {
        status = run_survey(&job, &survey);
    }
    repertoire_job_free(&job);
    return status;
}
