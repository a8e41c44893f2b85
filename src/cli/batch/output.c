/* Writing results. */
#include "cli/batch/output.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/utf8.h"
#include "cli/batch/series.h"
#include "db/append.h"
#include "io/file_kind.h"
#include "io/path.h"

static bool write_to_terminal(Slice text)
{
    Buffer safe = {0};
    utf8_add_without_direction_controls(&safe, text);
    bool written = file_write_all(STDOUT_FILENO, buffer_slice(&safe));
    buffer_free(&safe);
    return written;
}

static bool write_bytes(void *context, Slice bytes, Error *error)
{
    Output *output = context;
    output->has_bytes |= bytes.length > 0;
    if (output->appends) {
        return store_append(&output->appended, bytes, error);
    }
    if (output->packer != NULL) {
        return packer_write(output->packer, bytes, error);
    }
    if (output->current != NULL) {
        return safe_file_write(&output->current->file, bytes, error);
    }
    if (output->is_closed ||
        (output->is_terminal ? write_to_terminal(bytes) : file_write_all(STDOUT_FILENO, bytes))) {
        return true;
    }
    output->is_closed = errno == EPIPE;
    return output->is_closed || FAIL(error, "cannot write to standard output: %s", strerror(errno));
}

bool output_write(Output *output, Slice bytes, Error *error)
{
    output->has_games |= bytes.length > 0;
    return output->assembler.write != NULL ? assembler_add(&output->assembler, bytes, error)
                                           : write_bytes(output, bytes, error);
}

static bool write_wrapping(Output *output, void (*wrap)(const ExportFormat *, Buffer *),
                           Error *error)
{
    Buffer text = {0};
    if (output->format != NULL) {
        wrap(output->format, &text);
    }
    bool written = write_bytes(output, buffer_slice(&text), error);
    buffer_free(&text);
    return written;
}

static bool begin_contents(Output *output, Error *error)
{
    output->assembler = assembler_new(output->format, output->setup, write_bytes, output);
    return write_wrapping(output, export_begin, error);
}

static bool end_contents(Output *output, Error *error)
{
    return assembler_finish(&output->assembler, &output->warning, error) &&
           write_wrapping(output, export_end, error) &&
           (output->packer == NULL || packer_finish(output->packer, error));
}

static void free_contents(Output *output)
{
    assembler_free(&output->assembler);
    packer_free(output->packer);
    output->packer = NULL;
    output->current = NULL;
}

static void abandon_file(Output *output)
{
    if (output->current != NULL) {
        free_contents(output);
        overwrite_abandon_latest();
    }
}

bool output_names_file(const Output *output)
{
    return output->path != NULL && strcmp(output->path, "-") != 0;
}

/* An input must still be as it was before it was read. */
static void look_for_input(const Output *output)
{
    PendingFile *result = output->current;
    const FileStamp *as_read = file_set_find(&output->inputs, result->file.name);
    if (as_read != NULL) {
        result->is_input = true;
        result->expected = *as_read;
    }
}

/* games.pgn.zip and games.zip both hold games.pgn. */
static bool start_packing(Output *output, const char *path, Error *error)
{
    Buffer member = {0};
    buffer_add_slice(&member, pack_stem(path_base_name(path)));
    if (output->format != NULL &&
        (export_is_pgn(output->format) ? file_kind_by_name(buffer_text(&member)) != FILE_OF_GAMES
                                       : !slice_has(buffer_slice(&member), '.'))) {
        buffer_printf(&member, ".%s", export_ending(output->format));
    }
    output->packer =
        packer_open(&output->current->file, output->packing, buffer_text(&member), error);
    buffer_free(&member);
    return output->packer != NULL;
}

static bool open_file(Output *output, const char *path, Error *error)
{
    if (output->games == 0) {
        safe_file_sweep(path);
    }
    output->current = overwrite_begin(path, error);
    if (output->current == NULL) {
        return false;
    }
    output->current->keeps_namesake = !output_names_file(output) || output->is_second_file;
    look_for_input(output);
    if (output->packing != PACK_NONE && !start_packing(output, path, error)) {
        abandon_file(output);
        return false;
    }
    return begin_contents(output, error);
}

/* Each file of a series that replaces an input stays open until the end. */
static void allow_many_open_files(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

bool output_open(Output *output, Error *error)
{
    signal(SIGPIPE, SIG_IGN);
    if (output->format == NULL || !export_is_pgn(output->format)) {
        output_note_loss(output, LOSS_FORMAT);
    }
    output->appended = store_empty();
    if (output_names_file(output) && !pack_format_by_name(output->path, &output->packing, error)) {
        return false;
    }
    if (output->appends) {
        return output->packing != PACK_ZIP ||
               FAIL(error,
                    "games cannot be added to a zip archive, only to .gz, .bz2, .xz or .zst");
    }
    if (output->games_per_file > 0) {
        allow_many_open_files();
        return true;
    }
    if (output_names_file(output)) {
        return open_file(output, output->path, error);
    }
    output->is_terminal = isatty(STDOUT_FILENO);
    if (output->is_terminal && output->format != NULL && output->format->is_image) {
        return FAIL(error, "an image is not written to a terminal: give -o FILE");
    }
    if (output->is_terminal && output->format != NULL && output->format->is_book) {
        return FAIL(error, "a book is not written to a terminal: give -o FILE");
    }
    if (output->is_terminal && output->format != NULL && output->format->has_pages) {
        return FAIL(error, "a PDF is not written to a terminal: give -o FILE");
    }
    return begin_contents(output, error);
}

void output_warn_of_ending(const Output *output, const char *chooser)
{
    const ExportFormat *format = output->format;
    const ExportFormat *suggested =
        output_names_file(output) ? export_other_format_by_ending(format, pack_stem(output->path))
                                  : NULL;
    if (suggested != NULL) {
        cli_complain("warning: %s is written as %s; %s %s chooses that format", output->path,
                     export_is_pgn(format) ? "PGN" : format->name, chooser, suggested->name);
    }
}

static void add_inputs(FileSet *set, Operands files)
{
    file_set_add(set, "-");
    for (size_t i = 0; i < files.count; i++) {
        file_set_add(set, files.words[i]);
    }
}

void output_set_inputs(Output *output, Operands files)
{
    if (output->current != NULL || output->games_per_file > 0) {
        add_inputs(&output->inputs, files);
    }
    if (output->current != NULL) {
        look_for_input(output);
    }
}

bool output_replaces_input(const Output *output, Operands files)
{
    FileSet inputs = {0};
    add_inputs(&inputs, files);
    bool found = output_names_file(output) && file_set_find(&inputs, output->path) != NULL;
    file_set_free(&inputs);
    return found;
}

void output_note_loss(Output *output, Loss loss)
{
    if (loss == LOSS_COMPRESSION && output->packing != PACK_NONE) {
        return;
    }
    Loss known = output->loss;
    while (loss > known && !atomic_compare_exchange_weak(&output->loss, &known, loss)) {
    }
}

static bool end_file(Output *output, Error *error)
{
    if (output->current == NULL) {
        return true;
    }
    if (!end_contents(output, error)) {
        abandon_file(output);
        return false;
    }
    free_contents(output);
    return overwrite_finish_latest(error);
}

static Series series_of(const Output *output)
{
    return (Series){output->path, export_ending(output->format)};
}

static bool open_next_file(Output *output, Error *error)
{
    char *name = series_name(series_of(output), output->games / output->games_per_file + 1);
    bool opened = open_file(output, name, error);
    free(name);
    return opened;
}

bool output_may_write_to(const Output *output, const char *path)
{
    if (output->games_per_file > 0) {
        return series_has(series_of(output), path);
    }
    if (output_names_file(output)) {
        return path_is_same(path, output->path);
    }
    FileStamp stamp = file_stamp(path);
    FileStamp standard_output = file_stamp_of_descriptor(STDOUT_FILENO);
    return file_stamps_share_file(&stamp, &standard_output);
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
    if (starts_file && !(end_file(output, error) && open_next_file(output, error))) {
        return false;
    }
    bool is_full = holds_one_game(output) && output->games > 0 && !starts_file;
    output->games++;
    output->games_left_out += is_full;
    return is_full || output_write(output, game, error);
}

static bool append_all(const Output *output, Error *error)
{
    return output->packing != PACK_NONE
               ? append_to_compressed_file(output->path, output->packing, &output->appended, error)
               : append_to_file(output->path, &output->appended, NULL, error);
}

bool output_close(Output *output, bool keep, Error *error)
{
    bool done = true;
    if (output->appends) {
        done = !keep || append_all(output, error);
        store_free(&output->appended);
    } else if (!output_names_file(output) && output->games_per_file == 0) {
        done = end_contents(output, error);
    } else if (keep) {
        done = end_file(output, error) && overwrite_finish_all(output->loss, error);
    }
    free_contents(output);
    overwrite_abandon_all();
    file_set_free(&output->inputs);
    return done;
}

bool output_close_second_file(Output *second, bool keep, Error *error)
{
    if (!keep) {
        abandon_file(second);
    }
    return end_file(second, error);
}
