/* Opening a file: one pass, which can be broken off and resumed, finds where each game lies. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "chess/fen.h"
#include "db/indexer.h"
#include "io/path.h"

/* Read at once, so that a small file is never seen half open. */
enum { FIRST_BYTES = 128 * 1024 };

/* Indexed in a moment, and more than any puzzle file but Lichess's whole one is likely to hold. */
enum { MANY_PUZZLES = 200000 };

typedef enum { INDEX_FIRST_GAMES, INDEX_UNLESS_MANY_PUZZLES, INDEX_ALL } Extent;

static bool keep_block(void *store, Slice block, Error *error)
{
    return store_append(store, block, error);
}

static void add_entry(Database *database, const RawGame *raw)
{
    const Codepage *page = raw->encoding.page;
    if (page != NULL && raw->encoding.certainty == ENCODING_KNOWN) {
        database->named_page = *page;
        page = &database->named_page;
    }
    if (database->usual_page == NULL) {
        database->usual_page = page;
    }
    if (database->entry_count == 0) {
        database->holds_positions = fen_looks_like(slice_drop(raw->bytes, raw->lead));
    }

    database->entries = memory_grow(database->entries, &database->entry_capacity,
                                    database->entry_count + 1, sizeof(Entry));
    database->entries[database->entry_count++] = (Entry){
        .offset = raw->offset,
        .line = raw->place.line,
        .page = page,
        .lead = (uint32_t)raw->lead,
        .column = (uint16_t)(raw->place.column < UINT16_MAX ? raw->place.column : UINT16_MAX),
        .certainty = (uint8_t)raw->encoding.certainty,
        .too_large = raw->too_large,
    };
    database->end = raw->offset + raw->bytes.length;
}

void indexer_free(Indexer *indexer)
{
    if (indexer != NULL) {
        reader_close(indexer->reader);
        free(indexer);
    }
}

/* Forgets the path of a file that could not be written back as it came. */
static void note_form(Database *database)
{
    const FileForm *form = reader_form(database->indexer->reader);
    database->form = *form;
    if (!database->indexer->is_regular || form->packed || form->damaged ||
        database->holds_positions || database->puzzles != NULL || database->failure != NULL) {
        string_replace(&database->path, NULL);
    }
}

/* A copy that was made while another program wrote the file is of neither version. */
static bool was_rewritten(const Database *database)
{
    if (database->store.is_in_place) {
        return !store_is_intact(&database->store);
    }
    FileStamp present = file_stamp_of_descriptor(database->indexer->descriptor);
    return database->indexer->is_regular && !file_stamps_equal(&present, &database->stamp);
}

/* `failure` is NULL at the true end of the file. */
static void end_index(Database *database, const char *failure)
{
    if (failure == NULL && was_rewritten(database)) {
        failure = "another program changed it while it was being read";
    }
    if (failure == NULL) {
        database->end = database->store.size;
    }
    string_replace(&database->failure, failure);
    note_form(database);
    indexer_free(database->indexer);
    database->indexer = NULL;
}

static void index_next_game(Database *database)
{
    RawGame raw;
    Error error;
    ReadStatus status = reader_next(database->indexer->reader, &raw, &error);
    if (status != READ_GAME) {
        end_index(database, status == READ_FAILED ? error.message : NULL);
    } else if (!raw.is_game && !raw.too_large) {
        end_index(database, "it holds no games");
    } else if (database->entry_count == database->indexer->most_games) {
        error_set(&error,
                  "an open file holds at most %zu games; `tabiya export --split` divides it",
                  database->indexer->most_games);
        end_index(database, error.message);
    } else {
        add_entry(database, &raw);
    }
}

void database_index_to(Database *database, size_t count)
{
    while (!database_is_indexed(database) &&
           database->entry_count < count + database->deleted.count) {
        index_next_game(database);
    }
}

void database_index_all(Database *database)
{
    while (!database_is_indexed(database)) {
        index_next_game(database);
    }
}

double database_indexed_share(const Database *database)
{
    if (database_is_indexed(database)) {
        return 1;
    }
    off_t place = lseek(database->indexer->descriptor, 0, SEEK_CUR);
    return place >= 0 && place < database->stamp.size ? (double)place / (double)database->stamp.size
                                                      : 1;
}

bool database_take_failure(Database *database, Error *error)
{
    if (database->failure == NULL) {
        return false;
    }
    error_set(error, "only %zu games of %s could be read: %s", database->entry_count,
              database->name, database->failure);
    string_replace(&database->failure, NULL);
    return true;
}

static void note_puzzles(Database *database, const PuzzleLayout *layout)
{
    Puzzles puzzles = {.layout = *layout, .parser = parser_new(database->options)};
    database->puzzles = memory_clone(&puzzles, sizeof puzzles);
    database->converts_to_utf8 = true; /* a save keeps none of the file's bytes */
}

static bool start_index(Database *database, int descriptor, const char *encoding, Error *error)
{
    struct stat status;
    bool is_regular =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && database->path != NULL;
    database->stamp = file_stamp_of_descriptor(descriptor);
    Reader *reader = reader_open(stream_from_descriptor(descriptor), encoding, error);
    if (reader == NULL) {
        return false;
    }
    Indexer indexer = {reader, descriptor, is_regular, DATABASE_MOST_GAMES};
    database->indexer = memory_clone(&indexer, sizeof indexer);
    if (reader_puzzle_layout(reader) != NULL) {
        note_puzzles(database, reader_puzzle_layout(reader));
    }

    const FileForm *form = reader_form(reader);
    bool is_verbatim = !form->packed && form->transcoded_from[0] == '\0';
    bool reads_in_place = is_regular && is_verbatim && status.st_size > STORE_LARGEST_COPY;
    int duplicate = reads_in_place ? fcntl(descriptor, F_DUPFD_CLOEXEC, 0) : -1;
    if (duplicate >= 0) {
        database->store = store_in_place(duplicate, database->stamp);
    }
    reader_keep_blocks(reader, keep_block, &database->store);
    return true;
}

/* A pipe is read to its end, since waiting for it later would freeze the screen. */
static bool index_first_games(Database *database, Extent extent, Error *error)
{
    bool can_wait = database->indexer->is_regular;
    if (can_wait && extent == INDEX_UNLESS_MANY_PUZZLES && database->puzzles != NULL) {
        database_index_to(database, MANY_PUZZLES);
    } else if (!can_wait || extent != INDEX_FIRST_GAMES) {
        database_index_all(database);
    }
    while (!database_is_indexed(database) && database->end < FIRST_BYTES) {
        index_next_game(database);
    }
    if (!database_is_indexed(database)) {
        note_form(database);
    }
    return database->failure == NULL || FAIL(error, "%s", database->failure);
}

static Database *open_file(const char *path, const char *encoding, ParseOptions options,
                           Extent extent, Error *error)
{
    bool is_input = strcmp(path, "-") == 0;
    Database *database = database_new();
    database->options = options;
    string_replace(&database->encoding, encoding);
    database->path = is_input ? NULL : string_clone(path);
    string_replace(&database->origin, database->path);
    database->name = string_clone(is_input ? "standard input" : path_base_name(path));

    int descriptor = stream_open_descriptor(path, error);
    if (descriptor < 0 && errno == ENOENT) {
        if (path_check_folder(path, error)) {
            return database;
        }
    } else if (descriptor >= 0 && start_index(database, descriptor, encoding, error) &&
               index_first_games(database, extent, error)) {
        return database;
    }

    error_set(error, "cannot read %s: %s", is_input ? database->name : path, error->message);
    database_free(database);
    return NULL;
}

Database *database_open(const char *path, const char *encoding, ParseOptions options, Error *error)
{
    return open_file(path, encoding, options, INDEX_ALL, error);
}

Database *database_begin(const char *path, const char *encoding, ParseOptions options, Error *error)
{
    return open_file(path, encoding, options, INDEX_FIRST_GAMES, error);
}

Database *database_open_or_begin(const char *path, const char *encoding, ParseOptions options,
                                 Error *error)
{
    return open_file(path, encoding, options, INDEX_UNLESS_MANY_PUZZLES, error);
}

Database *database_open_unsaved(int descriptor, const char *path, ParseOptions options,
                                Error *error)
{
    Database *database = database_new();
    database->options = options;
    database->path = string_clone(path);
    database->origin = string_clone(path);
    database->name = string_clone(path_base_name(path));
    if (!start_index(database, descriptor, NULL, error) ||
        !index_first_games(database, INDEX_ALL, error)) {
        database_free(database);
        return NULL;
    }
    database->stamp = (FileStamp){0};
    return database;
}
