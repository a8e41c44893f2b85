/* Slips on the command line that would give a wrong answer or fill the disk. */
#include "cli/batch/inputs.h"

#include <unistd.h>

#include "cli/batch/second_file.h"
#include "query/advice.h"

/* In `--moves e4 e5` the shell makes a file's name of the second word. */
static bool check_quoting(Operands files, Error *error)
{
    const char *word = files.after_argument;
    if (word == NULL || strpbrk(word, "./") != NULL || file_stamp(word).exists) {
        return true;
    }
    return FAIL(error, "there is no file %s; if it belongs to --%s, use quotes: --%s '%s %s'", word,
                files.option, files.option, files.argument, word);
}

/* With `export games.pgn >>games.pgn`, the input would never end. */
static bool check_appending(const Job *job, Operands files, Error *error)
{
    FileStamp output = file_stamp_of_descriptor(STDOUT_FILENO);
    if (output_names_file(job->output) || !file_stamp_has_contents(output)) {
        return true;
    }
    for (size_t i = 0; i == 0 || i < files.count; i++) {
        bool is_piped = files.count == 0 || strcmp(files.words[i], "-") == 0;
        FileStamp input =
            is_piped ? file_stamp_of_descriptor(STDIN_FILENO) : file_stamp(files.words[i]);
        if (file_stamps_share_file(&input, &output)) {
            return FAIL(error, "%s is also the output; -o can replace an input",
                        is_piped ? "standard input" : files.words[i]);
        }
    }
    return true;
}

static bool check_counting(const Job *job, Error *error)
{
    return !job->only_counts || !output_names_file(job->output) ||
           FAIL(error, "--count prints its number, and does not go with -o");
}

static bool check_unmatched(const Job *job, Operands files, Error *error)
{
    return job->unmatched_path == NULL ||
           second_file_check(job->unmatched_path, "--unmatched", job->output, files, error);
}

static bool finish_filter(Filter *filter, Error *error)
{
    if (!filter_finish(filter, error)) {
        return false;
    }
    Error clash;
    if (filter_find_clash(filter, &clash)) {
        cli_complain("warning: %s", clash.message);
    }
    return true;
}

bool inputs_parse(const Syntax *syntax, char **argv, Job *job, Operands *files, Status *status)
{
    Error error;
    if (!cli_parse(syntax, argv, files, status)) {
        return false;
    }
    if (finish_filter(&job->filter, &error) && check_quoting(*files, &error) &&
        check_appending(job, *files, &error) && check_counting(job, &error) &&
        check_unmatched(job, *files, &error)) {
        return true;
    }
    *status = cli_bad_usage(syntax, error.message);
    return false;
}
