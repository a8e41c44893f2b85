/* Exporting from a database. */
#include "db/export_games.h"

#include "db/assembler.h"
#include "io/safe_file.h"

enum { FLUSH_SIZE = 256 * 1024 };

static bool write_to_file(void *file, Slice bytes, Error *error)
{
    return safe_file_write(file, bytes, error);
}

static bool flush(Buffer *text, Assembler *assembler, Error *error)
{
    bool written = assembler_add(assembler, buffer_slice(text), error);
    buffer_clear(text);
    return written;
}

static bool write_games(const Database *database, const GamesToExport *games, SafeFile *file,
                        ExportReport *report, Error *error)
{
    Parser parser = parser_new(database->options);
    Buffer bytes = {0};
    Buffer text = {0};
    Assembler assembler = assembler_new(games->format, games->setup, write_to_file, file);
    bool written = true;

    export_begin(games->format, &text);
    for (size_t i = 0; i < games->count && written; i++) {
        int percent = (int)((uint64_t)i * 100 / games->count);
        written = games->watch(games->watch_context, percent, error) &&
                  database_load(database, games->ids[i], &bytes, &parser, error);
        size_t length = text.length;
        bool is_read = written && export_parsed(games->format, &parser, &games->options, &text);
        report->left_out += written && !is_read;
        report->without_position += is_read && games->format->has_pages && text.length == length;
        /* Pages are slow to set, and the watcher must not wait for many. */
        if (written && (text.length >= FLUSH_SIZE || games->format->has_pages)) {
            written = flush(&text, &assembler, error);
        }
    }
    if (written && games->count > 0 && report->without_position == games->count) {
        written = FAIL(error, "a worksheet needs a game that starts from a set-up position");
    }
    export_end(games->format, &text);
    written = written && flush(&text, &assembler, error) &&
              assembler_finish(&assembler, &report->warning, error);

    assembler_free(&assembler);
    buffer_free(&text);
    buffer_free(&bytes);
    parser_free(&parser);
    return written;
}

bool export_games(const Database *database, const GamesToExport *games, const char *path,
                  ExportReport *report, Error *error)
{
    SafeFile file;
    *report = (ExportReport){0};
    bool done = safe_file_open(&file, path, error) &&
                write_games(database, games, &file, report, error) &&
                safe_file_commit(&file, NULL, error);
    safe_file_abandon(&file);
    return done;
}
