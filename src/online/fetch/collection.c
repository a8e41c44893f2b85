/* Finding what a file has, and adding to it. */
#include "online/fetch/collection.h"

#include <stdlib.h>

#include "base/memory.h"
#include "db/append.h"
#include "io/path.h"
#include "online/fetch/frontier.h"
#include "pgn/parser.h"

enum {
    SHORTEST_INTERVAL_MS = SECOND,
    INTERVAL_PER_WRITE = 10, /* a batch copies the file, so a large file gets fewer */
};

static Slice bytes_of(const GameKey *key)
{
    return (Slice){(const char *)key, sizeof *key};
}

static bool read_games(Collection *collection, Reader *reader, Frontier *frontier, Error *error)
{
    Parser parser = parser_new((ParseOptions){.drop_comments = true});
    RawGame raw;
    ReadStatus status = READ_GAME;
    while ((status = reader_next(reader, &raw, error)) == READ_GAME) {
        parser_read_tags(&parser, &raw);
        if (!identity_is_in_tags(&parser.game)) {
            parser_read_moves(&parser);
        }
        GameKey key = identity_key(&parser.game);
        intern_bytes(&collection->keys, bytes_of(&key));
        if (source_is_player(collection->source)) {
            frontier_note(frontier, &parser.game);
        }
    }
    parser_free(&parser);
    return status == READ_END;
}

static bool read_file(Collection *collection, Frontier *frontier, Error *error)
{
    *frontier = (Frontier){.player = collection->source};
    intern_free(&collection->keys);
    collection->keys = (StringTable){0};
    collection->stamp = file_stamp(collection->path);
    if (!collection->stamp.exists) {
        return path_check_folder(collection->path, error);
    }
    int descriptor = stream_open_descriptor(collection->path, error);
    Reader *reader =
        descriptor >= 0 ? reader_open(stream_from_descriptor(descriptor), NULL, error) : NULL;
    bool is_read = reader != NULL && read_games(collection, reader, frontier, error);
    if (reader != NULL) {
        reader_close(reader);
    }
    return is_read || FAIL(error, "cannot read %s: %s", collection->path, error->message);
}

bool collection_open(Collection *collection, const char *path, const Source *source, Error *error)
{
    *collection = (Collection){.path = string_clone(path),
                               .source = source,
                               .pending = spool_new(),
                               .write_at = NEVER,
                               .interval = SHORTEST_INTERVAL_MS};
    Frontier frontier;
    bool is_read = read_file(collection, &frontier, error);
    collection->newest = frontier.newest;
    collection->reached = frontier_time(&frontier);
    return is_read;
}

void collection_free(Collection *collection)
{
    free(collection->path);
    intern_free(&collection->keys);
    spool_free(&collection->pending);
}

bool collection_has(const Collection *collection, GameKey key)
{
    StringId id = 0;
    return intern_find(&collection->keys, bytes_of(&key), &id);
}

bool collection_add(Collection *collection, GameKey key, Slice text, Error *error)
{
    if (collection->write_at == NEVER) {
        collection->write_at = monotonic_now() + collection->interval;
    }
    return !intern_is_new(&collection->keys, bytes_of(&key)) ||
           spool_add(&collection->pending, text, 0, key, error);
}

/* To go on after games that have been lost would leave a gap, which no later fetch would see. */
static bool check_nothing_lost(const Collection *collection, const Frontier *frontier, Error *error)
{
    bool has_added = collection->added == 0 || collection_has(collection, collection->last_added);
    return (has_added && frontier->newest >= collection->newest) ||
           FAIL(error, "%s was overwritten meanwhile; fetch again", collection->path);
}

/* Reads a file that has changed, and keeps pending only what it still lacks. */
static bool catch_up(Collection *collection, Error *error)
{
    FileStamp present = file_stamp(collection->path);
    if (file_stamps_equal(&present, &collection->stamp)) {
        return true;
    }
    Spool earlier = collection->pending;
    collection->pending = spool_new();
    Buffer text = {0};
    Frontier frontier;
    bool is_well =
        read_file(collection, &frontier, error) && check_nothing_lost(collection, &frontier, error);
    for (size_t i = 0; i < earlier.count && is_well; i++) {
        is_well = spool_read(&earlier, i, &text, error) &&
                  collection_add(collection, earlier.games[i].key, buffer_slice(&text), error);
    }
    buffer_free(&text);
    spool_free(&earlier);
    return is_well;
}

static bool append_pending(Collection *collection, Error *error)
{
    const Spool *pending = &collection->pending;
    if (pending->count == 0) {
        return true;
    }
    if (!append_while_locked(collection->path, &pending->store, NULL, error)) {
        return false;
    }
    collection->added += pending->count;
    collection->last_added = pending->games[pending->count - 1].key;
    collection->stamp = file_stamp(collection->path);
    return true;
}

bool collection_write(Collection *collection, Error *error)
{
    bool is_written = true;
    if (collection->pending.count > 0) {
        int lock = append_lock(collection->path);
        Milliseconds start = monotonic_now();
        is_written = catch_up(collection, error) && append_pending(collection, error);
        append_unlock(lock);
        collection->interval =
            SHORTEST_INTERVAL_MS + INTERVAL_PER_WRITE * (monotonic_now() - start);
    }
    spool_free(&collection->pending);
    collection->write_at = NEVER;
    return is_written;
}
