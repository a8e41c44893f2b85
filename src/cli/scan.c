/* The loop behind the subcommands that read games. */
#include "cli/scan.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/report.h"

enum { FLUSH_SIZE = 64 * 1024 };
enum { FLAG_ENCODING, FLAG_LANG };

static const Flag FLAGS[] = {
    [FLAG_ENCODING] = {"encoding", '\0', "NAME", "The encoding of text that is not UTF-8"},
    [FLAG_LANG] = {"lang", '\0', "CODE", "The piece letters of the input: en fr de es it nl"},
    {0},
};

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    Job *job = context;
    if (index == FLAG_ENCODING) {
        Codepage page;
        job->encoding = argument;
        return codepage_load(&page, argument, error);
    }
    job->parse.language_is_named = true;
    return language_from_code(slice_of(argument), &job->parse.language) ||
           FAIL(error, "'%s' is not one of en, fr, de, es, it and nl", argument);
}

FlagGroup scan_flags(Job *job)
{
    return (FlagGroup){"Reading", FLAGS, handle_flag, job};
}

static bool scan_games(const Job *job, Reader *reader, Report *report, Error *error)
{
    Parser parser = parser_new(job->parse);
    Buffer out = {0};
    RawGame raw;
    ReadStatus status = READ_GAME;
    bool written = true;
    while (written && !job->output->is_closed &&
           (status = reader_next(reader, &raw, error)) == READ_GAME) {
        parser_read(&parser, &raw);
        report->totals->games += raw.is_game;
        report_diagnostics(report, &parser.diagnostics);
        if (job->render != NULL) {
            job->render(job->context, &parser, &out);
        }
        if (out.length >= FLUSH_SIZE) {
            written = output_write(job->output, buffer_slice(&out), error);
            buffer_clear(&out);
        }
    }
    if (status == READ_FAILED) {
        error_set(error, "cannot read %s: %s", report->file_name, error->message);
    }
    written = written && output_write(job->output, buffer_slice(&out), error);
    buffer_free(&out);
    parser_free(&parser);
    return written && status != READ_FAILED;
}

static Status scan_file(const Job *job, const char *path, Totals *totals)
{
    bool is_input = strcmp(path, "-") == 0;
    Report report = {.file_name = is_input ? "<stdin>" : path,
                     .shows_excerpts = job->shows_excerpts,
                     .totals = totals};
    Error error;
    int descriptor = is_input ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return cli_complain("cannot read %s: %s", report.file_name, strerror(errno));
    }
    Reader *reader = reader_open(stream_from_descriptor(descriptor), job->encoding, &error);
    if (reader == NULL) {
        return cli_complain("cannot read %s: %s", report.file_name, error.message);
    }

    bool done = scan_games(job, reader, &report, &error);
    reader_close(reader);
    report_free(&report);
    return done ? STATUS_DONE : cli_complain("%s", error.message);
}

Status scan_files(const Job *job, Operands files, Totals *totals)
{
    Status status = files.count == 0 ? scan_file(job, "-", totals) : STATUS_DONE;
    for (size_t i = 0; i < files.count; i++) {
        status = worse_status(status, scan_file(job, files.words[i], totals));
    }
    return worse_status(status, totals->errors > 0 ? STATUS_BAD_INPUT : STATUS_DONE);
}
