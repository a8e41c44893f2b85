/* tabiya check: reads every move of every game, and reports each problem. */
#include <stdio.h>

#include "base/memory.h"
#include "base/plural.h"
#include "cli/batch/scan.h"

static const Flag FLAGS[] = {
    {"strict", '\0', NULL, "Also warn of impossible dates, ratings, ECO codes and ply counts"},
    {0},
};

static bool handle_flag(void *context, size_t index UNUSED, const char *argument UNUSED,
                        Error *error UNUSED)
{
    ParseOptions *options = context;
    options->is_strict = true;
    options->today = calendar_today();
    return true;
}

Status check_main(char **argv)
{
    Output output = {0};
    Job job = {.parse.drop_comments = true, .shows_excerpts = true, .output = &output};
    const FlagGroup groups[] = {{"Checking", FLAGS, handle_flag, &job.parse}, scan_flags(&job)};
    const Syntax syntax = {
        "check",
        "Usage: tabiya check [OPTION...] [FILE...]\n"
        "Report every problem in the games. The exit status is 1 if there are errors.\n",
        groups, COUNT_OF(groups)};
    Operands files;
    Status status;
    if (!cli_parse(&syntax, argv, &files, &status)) {
        return status;
    }

    Totals totals = {0};
    status = scan_files(&job, files, &totals);
    printf("%zu game%s, %zu error%s, %zu warning%s\n", totals.games, plural(totals.games),
           totals.errors, plural(totals.errors), totals.warnings, plural(totals.warnings));
    return status;
}
