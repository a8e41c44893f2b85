/* Opening a file: one pass finds where each game lies. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "chess/fen.h"
#include "db/database.h"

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
}

static bool read_entries(Database *database, Reader *reader, Error *error)
{
    RawGame raw;
    ReadStatus status = reader_next(reader, &raw, error);
    for (; status == READ_GAME; status = reader_next(reader, &raw, error)) {
        if (!raw.is_game && !raw.too_large) {
            return FAIL(error, "it holds no games");
        }
        add_entry(database, &raw);
    }
    database->end = database->store.size;
    return status == READ_END;
}

static bool load(Database *database, int descriptor, const char *encoding, Error *error)
{
    struct stat status;
    bool is_regular =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && database->path != NULL;
    database->stamp = file_stamp_of_descriptor(descriptor);
    Reader *reader = reader_open(stream_from_descriptor(descriptor), encoding, error);
    if (reader == NULL) {
        return false;
    }

    const FileForm *form = reader_form(reader);
    bool is_verbatim = !form->packed && form->transcoded_from[0] == '\0';
    bool reads_in_place = is_regular && is_verbatim && status.st_size > STORE_LARGEST_COPY;
    int duplicate = reads_in_place ? fcntl(descriptor, F_DUPFD_CLOEXEC, 0) : -1;
    if (duplicate >= 0) {
        database->store = store_in_place(duplicate);
    } else {
        reader_keep_blocks(reader, keep_block, &database->store);
    }
    bool is_read = read_entries(database, reader, error);

    database->form = *form;
    if (!is_regular || form->packed || form->damaged || database->holds_positions) {
        string_replace(&database->path, NULL); /* it could not be written back as it came */
    }
    reader_close(reader);
    return is_read;
}

Database *database_open(const char *path, const char *encoding, ParseOptions options, Error *error)
{
    bool is_input = strcmp(path, "-") == 0;
    Database *database = database_new();
    database->options = options;
    database->path = is_input ? NULL : string_clone(path);
    database->name = string_clone(is_input ? "standard input" : path_base_name(path));

    int descriptor = is_input ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0 && errno == ENOENT) {
        return database;
    }
    if (descriptor < 0) {
        error_set(error, "%s", strerror(errno));
    } else if (load(database, descriptor, encoding, error)) {
        return database;
    }

    error_set(error, "cannot read %s: %s", is_input ? database->name : path, error->message);
    database_free(database);
    return NULL;
}
