/* Reading the repertoire that a subcommand names. */
#include "cli/subcommands/repertoire_job.h"

#include <stdio.h>

#include "base/memory.h"
#include "cli/batch/inputs.h"
#include "train/progress/shelf.h"

static const Flag FLAGS[] = {
    {"side", '\0', "SIDE", "white or black; otherwise its Orientation tag says"},
    {0},
};

static bool handle_flag(void *context, size_t index UNUSED, const char *argument, Error *error)
{
    RepertoireJob *job = context;
    job->has_side = color_from_name(slice_of(argument), &job->side);
    return job->has_side || FAIL(error, "'%s' is not white or black", argument);
}

/* A report needs no store, so one that cannot be read is passed over. */
static RepertoireSide choose_side(RepertoireJob *job, const char *path)
{
    Shelf shelf = {0};
    Error ignored;
    shelf_read(&shelf, &ignored);
    const ShelvedFile *entry = shelf_find(&shelf, path);
    RepertoireSide added = entry != NULL ? entry->side : SIDE_BY_TAGS;
    RepertoireSide side = job->has_side ? (RepertoireSide)job->side : added;
    job->is_own = entry != NULL;
    shelf_free(&shelf);
    return side;
}

static bool read_repertoire(RepertoireJob *job, const char *path, Error *error)
{
    FileStamp input = file_stamp(path);
    FileStamp output = file_stamp(job->out.output.path != NULL ? job->out.output.path : "");
    if (!input.exists && strcmp(path, "-") != 0) {
        return FAIL(error, "cannot read %s: there is no such file", path);
    }
    if (file_stamps_share_file(&input, &output)) {
        return FAIL(error, "%s is the repertoire, and cannot be the output", path);
    }
    ParseOptions options = job->job.parse;
    Database *database = database_open(path, job->job.encoding, options, error);
    if (database == NULL) {
        return false;
    }
    RepertoireSide side = choose_side(job, path);
    bool is_read = repertoire_add_file(&job->repertoire, database, side, error);
    database_free(database);
    bool lacks_side = side == SIDE_BY_TAGS && job->repertoire.chapter_count == 0;
    return is_read || FAIL(error, "%s: %s%s", path, error->message,
                           lacks_side ? "; give --side white or --side black" : "");
}

bool repertoire_job_start(RepertoireJob *job, const char *name, const char *usage, char **argv,
                          Status *status)
{
    job->job.output = &job->out.output;
    job->job.parse.drop_comments = true;
    const FlagGroup groups[] = {{"The repertoire", FLAGS, handle_flag, job},
                                scan_filter_flags(&job->job),
                                scan_flags(&job->job),
                                table_output_flags(&job->out)};
    const Syntax syntax = {name, usage, groups, COUNT_OF(groups)};
    Operands operands;
    Error error;
    if (!inputs_parse(&syntax, argv, &job->job, &operands, status)) {
        return false;
    }
    if (operands.count < 2) {
        *status = cli_bad_usage(&syntax, "name the repertoire, and then the files of games");
        return false;
    }
    if (!read_repertoire(job, operands.words[0], &error)) {
        *status = cli_complain("%s", error.message);
        return false;
    }
    job->games = (Operands){.words = operands.words + 1, .count = operands.count - 1};
    return true;
}

Status repertoire_job_scan(RepertoireJob *job)
{
    Totals totals = {0};
    Error error;
    if (!output_open(&job->out.output, &error)) {
        return cli_complain("%s", error.message);
    }
    fputs(buffer_text(&job->repertoire.errors), stderr);
    job->job.threads = 1;
    Status status = scan_files(&job->job, job->games, &totals);
    return worse_status(status, job->repertoire.errors.length > 0 ? STATUS_BAD_INPUT : STATUS_DONE);
}

Status repertoire_job_finish(RepertoireJob *job, const Table *table, const char *summary,
                             Status status)
{
    if (!job->job.only_counts) {
        return table_output_finish(&job->out, table, summary, status);
    }
    printf("%zu\n", table_row_count(table));
    return status;
}

void repertoire_job_free(RepertoireJob *job)
{
    filter_free(&job->job.filter);
    repertoire_free(&job->repertoire);
}
