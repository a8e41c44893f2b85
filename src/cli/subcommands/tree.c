/* tabiya tree: the moves played from a position, with their statistics. */
#include <pthread.h>

#include "base/memory.h"
#include "chess/setup.h"
#include "cli/batch/inputs.h"
#include "db/opening_tree.h"

enum { FLAG_TO, FLAG_OUTPUT };

static const Flag FLAGS[] = {
    [FLAG_TO] = {"to", '\0', "FORMAT", "text (default) or csv"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "Write to FILE"},
    {0},
};

typedef struct {
    Output output;
    bool writes_csv;
    ExactPosition start;
    bool in_variations;
    pthread_mutex_t counting; /* guards the tree */
    OpeningTree tree;
} TreeJob;

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    TreeJob *survey = context;
    if (index == FLAG_OUTPUT) {
        survey->output.path = argument;
        return true;
    }
    survey->writes_csv = strcmp(argument, "csv") == 0;
    return survey->writes_csv || strcmp(argument, "text") == 0 ||
           FAIL(error, "a tree is written as text or csv, not '%s'", argument);
}

static void count_game(void *context, const char *file_name UNUSED, Parser *parser,
                       Buffer *out UNUSED)
{
    TreeJob *survey = context;
    pthread_mutex_lock(&survey->counting);
    if (survey->in_variations) {
        opening_tree_add_variations(&survey->tree, &survey->start, &parser->game);
    } else {
        opening_tree_add_game(&survey->tree, &survey->start, &parser->game);
    }
    pthread_mutex_unlock(&survey->counting);
}

static bool write_tree(TreeJob *survey, Error *error)
{
    Buffer text = {0};
    opening_tree_sort(&survey->tree);
    if (survey->writes_csv) {
        opening_tree_write_csv(&survey->tree, &text);
    } else {
        opening_tree_write_text(&survey->tree, LANGUAGE_ENGLISH, &text);
    }
    bool is_written = output_write(&survey->output, buffer_slice(&text), error);
    buffer_free(&text);
    return is_written;
}

static Status run_survey(TreeJob *survey, const Job *job, Operands files)
{
    Totals totals = {0};
    Error error;
    if (!output_open(&survey->output, &error)) {
        return cli_complain("%s", error.message);
    }

    const ExactPosition *start = filter_position(&job->filter);
    survey->start = start != NULL ? *start : exact_position_of(position_initial());
    survey->in_variations = job->filter.in_variations;
    Status status = scan_files(job, files, &totals);
    bool has_table = status != STATUS_TROUBLE || totals.games > 0;
    if (has_table && !write_tree(survey, &error)) {
        status = cli_complain("%s", error.message);
    }
    return output_close(&survey->output, status != STATUS_TROUBLE, &error)
               ? status
               : cli_complain("%s", error.message);
}

Status tree_main(char **argv)
{
    TreeJob survey = {.counting = PTHREAD_MUTEX_INITIALIZER};
    Job job = {.parse.drop_comments = true,
               .render = count_game,
               .context = &survey,
               .output = &survey.output};
    const FlagGroup groups[] = {
        scan_filter_flags(&job), scan_flags(&job), {"Writing", FLAGS, handle_flag, &survey}};
    const Syntax syntax = {
        "tree",
        "Usage: tabiya tree [FILTER...] [FILE...]\n"
        "The moves played from the position of --fen or --moves, or from the first position:\n"
        "for each, its games, their results, and the average rating of those who played it.\n",
        groups, COUNT_OF(groups)};

    Operands files;
    Status status;
    if (inputs_parse(&syntax, argv, &job, &files, &status)) {
        status = job.only_counts ? scan_and_count(&job, files) : run_survey(&survey, &job, files);
    }
    opening_tree_free(&survey.tree);
    filter_free(&job.filter);
    return status;
}
