/* Exporting from a database. */
#include "db/export_games.h"

#include "db/book_builder.h"
#include "io/safe_file.h"

enum { FLUSH_SIZE = 256 * 1024 };

static bool write_to_file(void *file, Slice bytes, Error *error)
{
    return safe_file_write(file, bytes, error);
}

/* `book` is NULL unless the format is one. */
static bool flush(Buffer *text, BookBuilder *book, SafeFile *file, Error *error)
{
    bool written = book != NULL ? book_builder_add(book, buffer_slice(text), error)
                                : safe_file_write(file, buffer_slice(text), error);
    buffer_clear(text);
    return written;
}

static bool write_games(const Database *database, const GamesToExport *games, SafeFile *file,
                        size_t *left_out, Error *error)
{
    Parser parser = parser_new(database->options);
    Buffer bytes = {0};
    Buffer text = {0};
    BookBuilder *book = games->format->is_book ? book_builder_new(BOOK_RUN_ENTRIES) : NULL;
    bool written = true;

    export_begin(games->format, &text);
    for (size_t i = 0; i < games->count && written; i++) {
        int percent = (int)((uint64_t)i * 100 / games->count);
        written = games->watch(games->watch_context, percent, error) &&
                  database_load(database, games->ids[i], &bytes, &parser, error);
        *left_out += written && !export_parsed(games->format, &parser, &games->options, &text);
        if (written && text.length >= FLUSH_SIZE) {
            written = flush(&text, book, file, error);
        }
    }
    export_end(games->format, &text);
    written = written && flush(&text, book, file, error) &&
              (book == NULL || book_builder_finish(book, write_to_file, file, error));

    book_builder_free(book);
    buffer_free(&text);
    buffer_free(&bytes);
    parser_free(&parser);
    return written;
}

bool export_games(const Database *database, const GamesToExport *games, const char *path,
                  size_t *left_out, Error *error)
{
    SafeFile file;
    *left_out = 0;
    bool done = safe_file_open(&file, path, error) &&
                write_games(database, games, &file, left_out, error) &&
                safe_file_commit(&file, NULL, error);
    safe_file_abandon(&file);
    return done;
}
