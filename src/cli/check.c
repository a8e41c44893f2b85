/* tabiya check: reads every move of every game, and reports each problem. */
#include <stdio.h>

#include "cli/scan.h"

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

Status check_main(char **argv)
{
    Output output = {0};
    Job job = {.parse.drop_comments = true, .shows_excerpts = true, .output = &output};
    const FlagGroup group = scan_flags(&job);
    const Syntax syntax = {
        "check",
        "Usage: tabiya check [OPTION...] [FILE...]\n"
        "Report every problem in the games. The exit status is 1 if there are errors.\n",
        &group, 1};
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
