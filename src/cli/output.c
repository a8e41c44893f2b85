/* Writing results. */
#include "cli/output.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"

/* The temporary file to remove if the job is interrupted. */
static char *_Atomic unfinished;

static void remove_unfinished(int number)
{
    const char *name = unfinished;
    if (name != NULL) {
        unlink(name);
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void clean_up_on_signals(void)
{
    static const int INTERRUPTIONS[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        if (signal(INTERRUPTIONS[i], remove_unfinished) == SIG_IGN) {
            signal(INTERRUPTIONS[i], SIG_IGN); /* as under nohup */
        }
    }
}

static bool write_wrapping(Output *output, void (*wrap)(const ExportFormat *, Buffer *),
                           Error *error)
{
    Buffer text = {0};
    if (output->format != NULL) {
        wrap(output->format, &text);
    }
    bool written = output_write(output, buffer_slice(&text), error);
    buffer_free(&text);
    return written;
}

static bool open_file(Output *output, const char *path, Error *error)
{
    output->is_file = safe_file_open(&output->file, path, error);
    if (output->is_file && output->file.temporary != NULL) {
        unfinished = string_clone(output->file.temporary);
    }
    return output->is_file && write_wrapping(output, export_begin, error);
}

bool output_open(Output *output, Error *error)
{
    signal(SIGPIPE, SIG_IGN);
    clean_up_on_signals();
    if (output->games_per_file > 0) {
        return true;
    }
    if (output->path != NULL && strcmp(output->path, "-") != 0) {
        return open_file(output, output->path, error);
    }
    output->is_terminal = isatty(STDOUT_FILENO);
    return write_wrapping(output, export_begin, error);
}

bool output_write(Output *output, Slice bytes, Error *error)
{
    if (output->is_file) {
        return safe_file_write(&output->file, bytes, error);
    }
    if (output->is_closed || file_write_all(STDOUT_FILENO, bytes)) {
        return true;
    }
    output->is_closed = errno == EPIPE;
    return output->is_closed || FAIL(error, "cannot write to standard output: %s", strerror(errno));
}

/* "games.pgn" gives games-0001.pgn, games-0002.pgn and so on. */
static bool open_next_file(Output *output, Error *error)
{
    size_t number = output->games / output->games_per_file + 1;
    Buffer name = {0};
    if (output->path == NULL) {
        buffer_printf(&name, "games-%04zu.%s", number, output->format->name);
    } else {
        const char *dot = strrchr(path_base_name(output->path), '.');
        const char *ending = dot != NULL ? dot : output->path + strlen(output->path);
        buffer_printf(&name, "%.*s-%04zu%s", SLICE_ARGS(slice_between(output->path, ending)),
                      number, ending);
    }
    bool opened = open_file(output, buffer_text(&name), error);
    buffer_free(&name);
    return opened;
}

static bool holds_one_game(const Output *output)
{
    return output->format != NULL && export_holds_one_game(output->format);
}

bool output_counts_games(const Output *output)
{
    return output->games_per_file > 0 || holds_one_game(output);
}

bool output_write_game(Output *output, Slice game, Error *error)
{
    bool starts_file = output->games_per_file > 0 && output->games % output->games_per_file == 0;
    if (starts_file && !(output_close(output, true, error) && open_next_file(output, error))) {
        return false;
    }
    bool is_full = holds_one_game(output) && output->games > 0 && !starts_file;
    output->games++;
    output->games_left_out += is_full;
    return is_full || output_write(output, game, error);
}

bool output_close(Output *output, bool keep, Error *error)
{
    if (!output->is_file) {
        return output->games_per_file > 0 || write_wrapping(output, export_end, error);
    }
    bool done = !keep || (write_wrapping(output, export_end, error) &&
                          safe_file_commit(&output->file, NULL, error));
    safe_file_abandon(&output->file);
    output->is_file = false;
    free(atomic_exchange(&unfinished, NULL));
    return done;
}

bool output_replaces_input(const Output *output, Operands files)
{
    FileStamp target = output->is_file ? file_stamp(output->file.name) : (FileStamp){0};
    FileStamp input = file_stamp_of_descriptor(STDIN_FILENO);
    bool found = file_stamps_share_file(&target, &input);
    for (size_t i = 0; i < files.count; i++) {
        input = file_stamp(files.words[i]);
        found |= file_stamps_share_file(&target, &input);
    }
    return found;
}
