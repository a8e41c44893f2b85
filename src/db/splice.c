/* Copying a file's bytes, and writing its changed games in the same line ends and encoding. */
#include "db/splice.h"

#include "base/ascii.h"
#include "base/checksum.h"
#include "io/transcode.h"
#include "pgn/boundary.h"
#include "pgn/writer.h"

enum { CHUNK_SIZE = 1024 * 1024, LINE_END_SAMPLE = 4096 };

typedef struct {
    const Database *database;
    SafeFile *file; /* NULL if only the checksum is wanted */
    uint64_t checksum;
    bool as_utf8;
    const char *line_end;
    size_t line_ends_written; /* since the last visible character */
    bool cannot_encode;
    Buffer pending; /* whole characters, not yet transcoded */
    Buffer bytes;
    Buffer text;
    Error *error;
} Saver;

static void add_to_checksum(Saver *saver)
{
    for (size_t i = 0; i < saver->pending.length; i++) {
        unsigned char byte = (unsigned char)saver->pending.data[i];
        if (byte >= 0x80) {
            saver->checksum = checksum_add(saver->checksum, byte);
        }
    }
}

static bool write_pending(Saver *saver)
{
    const char *encoding = saver->database->form.transcoded_from;
    Slice bytes = buffer_slice(&saver->pending);
    Buffer encoded = {0};
    if (encoding[0] != '\0' && !saver->as_utf8) {
        saver->cannot_encode = !transcode_from_utf8(bytes, encoding, &encoded, saver->error);
        bytes = buffer_slice(&encoded);
    }

    bool written = !saver->cannot_encode && safe_file_write(saver->file, bytes, saver->error);
    buffer_free(&encoded);
    return written;
}

static bool flush(Saver *saver)
{
    bool written = true;
    if (saver->file != NULL) {
        written = write_pending(saver);
    } else {
        add_to_checksum(saver);
    }
    buffer_clear(&saver->pending);
    return written;
}

static bool flush_if_full(Saver *saver)
{
    return saver->pending.length < CHUNK_SIZE || flush(saver);
}

static void add(Saver *saver, Slice bytes)
{
    char last_of_line = saver->line_end[strlen(saver->line_end) - 1];
    Slice spacing = bytes;
    slice_take_prefix(&spacing, "\uFEFF");
    Slice text = slice_trim(spacing);
    if (text.length > 0) {
        spacing = slice_between(slice_end(text), slice_end(bytes));
        saver->line_ends_written = 0;
    }
    for (size_t i = 0; i < spacing.length; i++) {
        if (spacing.data[i] == last_of_line) {
            saver->line_ends_written++;
        }
    }
    buffer_add_slice(&saver->pending, bytes);
}

static void end_lines(Saver *saver, size_t count)
{
    while (saver->line_ends_written < count) {
        add(saver, slice_of(saver->line_end));
    }
}

static const char *line_end_of(Slice text, const char *otherwise)
{
    for (; text.length > 0; text = slice_drop(text, 1)) {
        if (slice_starts_with(text, "\r\n")) {
            return "\r\n";
        }
        if (ascii_is_line_end(text.data[0])) {
            return text.data[0] == '\r' ? "\r" : "\n";
        }
    }
    return otherwise;
}

/* Writes UTF-8 text in the file's encoding and line ends. */
static bool add_text(Saver *saver, Slice text, const Codepage *page)
{
    Buffer encoded = {0};
    if (page != NULL && !saver->as_utf8) {
        saver->cannot_encode = !codepage_encode(page, text, &encoded, saver->error);
        text = buffer_slice(&encoded);
    }

    while (text.length > 0) {
        bool ends_line = slice_has(text, '\n');
        add(saver, slice_take_until(&text, '\n'));
        if (ends_line) {
            add(saver, slice_of(saver->line_end));
        }
    }
    buffer_free(&encoded);
    return !saver->cannot_encode;
}

/* Writes the game, without the line ends after it. */
static bool add_game(Saver *saver, const Game *game, const Codepage *page)
{
    buffer_clear(&saver->text);
    pgn_write(game, (Omissions){0}, &saver->text);
    return add_text(saver, slice_trim(buffer_slice(&saver->text)), page);
}

static void add_original(Saver *saver, Slice bytes, const Codepage *page)
{
    if (page != NULL && saver->as_utf8) {
        buffer_clear(&saver->text);
        codepage_decode(page, bytes, &saver->text);
        bytes = buffer_slice(&saver->text);
    }
    add(saver, bytes);
}

/* A game that was plain ASCII says nothing of its encoding, so it follows the file. */
static const Codepage *page_for(const Saver *saver, const RawGame *raw)
{
    bool is_ascii = raw->encoding.page == NULL && utf8_count(raw->bytes) == raw->bytes.length;
    return is_ascii ? saver->database->usual_page : raw->encoding.page;
}

/* The text above the game and the white space below it stay as they are. */
static bool add_replacement(Saver *saver, const RawGame *raw, const Game *game)
{
    Slice body = slice_drop(raw->bytes, raw->lead);
    Slice spacing = slice_between(slice_end(slice_trim(body)), slice_end(body));
    const char *usual_line_end = saver->line_end;

    add_original(saver, (Slice){raw->bytes.data, raw->lead}, raw->encoding.page);
    saver->line_end = line_end_of(body, usual_line_end);
    bool fills_gap = body.length == 0;
    if (fills_gap || raw->place.column > 1 || saver->database->holds_positions) {
        end_lines(saver, 2);
    }
    bool added = add_game(saver, game, page_for(saver, raw));
    add(saver, spacing);
    end_lines(saver, fills_gap ? 2 : 1);
    saver->line_end = usual_line_end;
    return added;
}

/* Writes an unchanged game anew, with all its tags, if it can be read. */
static bool add_rewritten(Saver *saver, GameId id, const RawGame *raw)
{
    Parser parser = parser_new(saver->database->options);
    Buffer bytes = {0};
    bool added = database_load(saver->database, id, &bytes, &parser, saver->error);
    if (added && parser.state != GAME_UNREADABLE) {
        added = add_replacement(saver, raw, &parser.game);
    } else {
        end_lines(saver, 2);
        add_original(saver, raw->bytes, raw->encoding.page);
    }
    buffer_free(&bytes);
    parser_free(&parser);
    return added;
}

/* Copies bytes that need no attention. It flushes only between characters. */
static bool copy_range(Saver *saver, uint64_t offset, uint64_t end)
{
    while (offset < end) {
        size_t length = end - offset < CHUNK_SIZE ? (size_t)(end - offset) : CHUNK_SIZE;
        buffer_clear(&saver->bytes);
        if (!store_read(&saver->database->store, offset, length, &saver->bytes, saver->error)) {
            return false;
        }
        add(saver, buffer_slice(&saver->bytes));
        offset += length;
        bool ends_in_ascii = (unsigned char)saver->bytes.data[length - 1] < 0x80;
        if (ends_in_ascii && !flush_if_full(saver)) {
            return false;
        }
    }
    return true;
}

/* Whether the second game, if it came straight after the first, would be read as part of it. */
static bool would_merge(const Database *database, GameId first, GameId second)
{
    const Entry *entry = &database->entries[second];
    uint64_t start = database->entries[first].offset;
    size_t first_length = (size_t)(database_entry_end(database, first) - start);
    size_t second_length = (size_t)(database_entry_end(database, second) - entry->offset);

    Buffer both = {0};
    Error ignored; /* copying the same bytes will tell of it */
    bool merges = store_read(&database->store, start, first_length, &both, &ignored) &&
                  store_read(&database->store, entry->offset, second_length, &both, &ignored) &&
                  boundary_find(buffer_slice(&both)).length > first_length + entry->lead;
    buffer_free(&both);
    return merges;
}

/* A game without a result, or without moves, may have been ended only by the tags of a game that is
 * now deleted. Then this unchanged one, which comes next, needs tags that do the same. */
static bool is_exposed_by_deletion(const Database *database, GameId id)
{
    GameId gap = id;
    while (gap > 0 && !database_has(database, gap - 1)) {
        gap--;
    }
    if (gap == id || gap == 0) {
        return false;
    }
    GameId above = gap - 1;
    return database_change(database, above) == NULL && !database->entries[above].too_large &&
           would_merge(database, above, id);
}

static bool needs_rewriting(const Database *database, GameId id)
{
    return database->holds_positions || is_exposed_by_deletion(database, id);
}

static bool needs_attention(const Saver *saver, GameId id)
{
    const Database *database = saver->database;
    if (database_change(database, id) != NULL) {
        return true;
    }
    const Entry *entry = &database->entries[id];
    bool is_converted = saver->as_utf8 && entry->page != NULL;
    return !entry->too_large && (is_converted || needs_rewriting(database, id));
}

static bool add_entry(Saver *saver, GameId id)
{
    const Change *change = database_change(saver->database, id);
    RawGame raw;
    if (!database_raw_game(saver->database, id, &saver->bytes, &raw, saver->error)) {
        return false;
    }

    if (change != NULL && change->kind == CHANGE_REPLACED) {
        return add_replacement(saver, &raw, change->game);
    }
    if (change != NULL) {
        raw.bytes.length = raw.lead; /* the text above a deleted game stays */
    } else if (needs_rewriting(saver->database, id)) {
        return add_rewritten(saver, id, &raw);
    }
    add_original(saver, raw.bytes, raw.encoding.page);
    return true;
}

static bool add_own_games(Saver *saver)
{
    const Database *database = saver->database;
    uint64_t copied = 0;
    for (GameId id = 0; id < database->entry_count; id++) {
        if (!needs_attention(saver, id)) {
            continue;
        }
        if (!copy_range(saver, copied, database->entries[id].offset) || !add_entry(saver, id) ||
            !flush_if_full(saver)) {
            return false;
        }
        copied = database_entry_end(database, id);
    }
    return copy_range(saver, copied, database->store.size);
}

/* Nothing of a puzzle file is copied: not its header, nor a row that cannot be read, which is kept
 * in a comment. */
static bool add_puzzles(Saver *saver)
{
    const Database *database = saver->database;
    Parser parser = parser_new(database->options);
    bool added = true;
    for (GameId id = 0; id < database->entry_count && added; id++) {
        if (database_has(database, id)) {
            added = database_load(database, id, &saver->bytes, &parser, saver->error) &&
                    add_game(saver, &parser.game, NULL) && flush_if_full(saver);
            end_lines(saver, 2);
        }
    }
    parser_free(&parser);
    return added;
}

static bool add_new_games(Saver *saver)
{
    const Database *database = saver->database;
    for (size_t i = 0; i < database->change_count; i++) {
        const Change *change = &database->changes[i];
        if (change->id >= FIRST_ADDED_GAME && change->kind == CHANGE_REPLACED) {
            end_lines(saver, 2);
            if (!add_game(saver, change->game, database->usual_page)) {
                return false;
            }
            end_lines(saver, 2);
        }
    }
    return true;
}

static bool add_appended_text(Saver *saver)
{
    const Store *store = saver->database->appended;
    for (uint64_t offset = 0; store != NULL && offset < store->size;) {
        uint64_t left = store->size - offset;
        buffer_clear(&saver->bytes);
        if (!store_read(store, offset, left < CHUNK_SIZE ? (size_t)left : CHUNK_SIZE, &saver->bytes,
                        saver->error)) {
            return false;
        }
        Slice text = buffer_slice(&saver->bytes);
        if (left > CHUNK_SIZE) {
            text = utf8_without_last(text); /* which may be cut in two */
        }
        end_lines(saver, offset == 0 ? 2 : 0);
        if (!add_text(saver, text, saver->database->usual_page) || !flush_if_full(saver)) {
            return false;
        }
        offset += text.length;
    }
    return true;
}

static bool write_all(Saver *saver)
{
    const Store *store = &saver->database->store;
    size_t sample = store->size < LINE_END_SAMPLE ? (size_t)store->size : LINE_END_SAMPLE;
    if (!store_read(store, 0, sample, &saver->bytes, saver->error)) {
        return false;
    }
    saver->line_end = line_end_of(buffer_slice(&saver->bytes), "\n");
    saver->line_ends_written = 2; /* nothing has to be parted from the start of the file */
    bool added = saver->database->puzzles != NULL ? add_puzzles(saver) : add_own_games(saver);
    return added && add_new_games(saver) && add_appended_text(saver) && flush(saver);
}

static bool run(Saver *saver)
{
    bool written = write_all(saver);
    buffer_free(&saver->pending);
    buffer_free(&saver->bytes);
    buffer_free(&saver->text);
    return written;
}

SaveStatus splice_write(const Database *database, SafeFile *file, Error *error)
{
    Saver saver = {
        .database = database, .file = file, .as_utf8 = database->converts_to_utf8, .error = error};
    if (run(&saver)) {
        return SAVE_DONE;
    }
    return saver.cannot_encode ? SAVE_CANNOT_ENCODE : SAVE_FAILED;
}

bool splice_checksum(const Database *database, uint64_t *checksum, Error *error)
{
    Saver saver = {.database = database, .as_utf8 = true, .error = error};
    bool done = run(&saver);
    *checksum = saver.checksum;
    return done;
}
