/* tabiya list: a line for each game. Fields are parted by tabs, or lined up on a terminal. */
#include "base/memory.h"
#include "base/utf8.h"
#include "cli/batch/arrange.h"
#include "cli/batch/inputs.h"
#include "db/summary.h"

static const Flag FLAGS[] = {{"output", 'o', "FILE", "Write to FILE"}, {0}};

typedef struct {
    Output output;
    Arrangement arrangement;
    bool names_files;
} Listing;

static bool handle_flag(void *context, size_t index UNUSED, const char *argument,
                        Error *error UNUSED)
{
    ((Listing *)context)->output.path = argument;
    return true;
}

static void render(void *context, const char *file_name, Parser *parser, Buffer *out)
{
    const Listing *listing = context;
    if (listing->names_files) {
        utf8_add_printable(out, slice_of(file_name));
        buffer_add_char(out, ':');
    }
    Summary summary = parser->raw.puzzle_layout != NULL ? summary_of_puzzle(&parser->game)
                                                        : summary_of(&parser->game);
    summary_write(&summary, parser->raw.number, listing->output.is_terminal, out);
}

static Status run_list(const Arrangement *arrangement, const Job *job, Operands files)
{
    Error error;
    if (!output_open(job->output, &error)) {
        return cli_complain("%s", error.message);
    }
    Status status = arrange_files(arrangement, job, files);
    return output_close(job->output, status != STATUS_TROUBLE, &error)
               ? status
               : cli_complain("%s", error.message);
}

Status list_main(char **argv)
{
    Listing listing = {0};
    Job job = {.parse.drop_comments = true,
               .render = render,
               .context = &listing,
               .output = &listing.output};
    const FlagGroup groups[] = {scan_filter_flags(&job),
                                scan_flags(&job),
                                arrange_sort_flag(&listing.arrangement),
                                {"Writing", FLAGS, handle_flag, &listing}};
    const Syntax syntax = {
        "list",
        "Usage: tabiya list [FILTER...] [FILE...]\n"
        "A line for each game: number, White, Black, result, date, ECO, plies and event.\n",
        groups, COUNT_OF(groups)};

    Operands files;
    Status status;
    if (inputs_parse(&syntax, argv, &job, &files, &status)) {
        listing.names_files = files.count > 1;
        status = job.only_counts ? scan_and_count(&job, files)
                                 : run_list(&listing.arrangement, &job, files);
    }
    filter_free(&job.filter);
    return status;
}
