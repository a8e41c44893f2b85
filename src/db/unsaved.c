/* Writing the recovery format, and matching what it holds with a file. */
#include "db/unsaved.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/checksum.h"
#include "base/memory.h"
#include "io/path.h"
#include "pgn/writer.h"

/* A file's name may hold line ends, or bytes that are not UTF-8. */
static void add_escaped(Buffer *out, const char *path)
{
    for (; *path != '\0'; path++) {
        unsigned char byte = (unsigned char)*path;
        if (byte <= ' ' || byte > '~' || byte == '%') {
            buffer_printf(out, "%%%02X", byte);
        } else {
            buffer_add_char(out, *path);
        }
    }
}

/* Without the device and the inode, which a restart may change. */
static void add_stamp(Buffer *out, const FileStamp *stamp)
{
    buffer_printf(out, "%lld %lld.%09ld", (long long)stamp->size, (long long)stamp->modified.tv_sec,
                  (long)stamp->modified.tv_nsec);
}

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return size == 0 || memcmp(a, b, size) == 0;
}

static bool is_copy_of(const Game *a, const Game *b)
{
    return a->node_count == b->node_count && a->tag_count == b->tag_count &&
           same_bytes(a->nodes, b->nodes, a->node_count * sizeof(Node)) &&
           same_bytes(a->tags, b->tags, a->tag_count * sizeof(Tag)) &&
           slice_same(buffer_slice(&a->text), buffer_slice(&b->text));
}

static bool is_same_change(const Change *a, const Change *b)
{
    return a->kind == b->kind && (a->kind != CHANGE_REPLACED || is_copy_of(a->game, b->game));
}

bool unsaved_has_game(const Database *database, GameId id)
{
    const Change *change = database_change(database, id);
    const Change *saved = changes_find(database->saved, database->saved_count, id);
    if (change == NULL || saved == NULL) {
        return change != saved;
    }
    return !is_same_change(change, saved);
}

static bool leaves_a_game(const Change *change)
{
    return change->kind == CHANGE_REPLACED ||
           (change->kind == CHANGE_NONE && change->id < FIRST_ADDED_GAME);
}

/* The game as `change` leaves it. */
static bool add_game(const Database *database, const Change *change, Buffer *out, Error *error)
{
    if (change->kind == CHANGE_REPLACED) {
        pgn_write(change->game, (Omissions){0}, out);
        return true;
    }
    Parser parser = parser_new(database->options);
    Buffer bytes = {0};
    bool loaded = database_load_original(database, change->id, &bytes, &parser, error);
    if (loaded && parser.state == GAME_UNREADABLE) {
        /* Its deletion may have been saved and then undone, so that only this has the text. */
        game_reset(&parser.game);
        game_add_comment(&parser.game, ROOT_NODE, COMMENT_AFTER, parser.source.text);
    }
    if (loaded) {
        pgn_write(&parser.game, (Omissions){0}, out);
    }
    buffer_free(&bytes);
    parser_free(&parser);
    return loaded;
}

/* Of the game as `change` leaves it. The caller frees it. NULL if the game cannot be read. */
static char *game_checksum(const Database *database, const Change *change)
{
    Buffer text = {0};
    Buffer digits = {0};
    Error ignored;
    bool is_read = add_game(database, change, &text, &ignored);
    if (is_read) {
        buffer_printf(&digits, "%016" PRIx64, checksum_of(buffer_slice(&text)));
    }
    buffer_free(&text);
    return is_read ? buffer_release(&digits) : NULL;
}

static void add_checksum(const Database *database, const Change *saved, Buffer *out)
{
    char *checksum = game_checksum(database, saved);
    if (checksum != NULL) {
        buffer_printf(out, "%%was %s\n", checksum);
    }
    free(checksum);
}

/* The games in the file, as the last save left it. */
static size_t count_saved_games(const Database *database)
{
    size_t count = database->entry_count;
    for (size_t i = 0; i < database->saved_count; i++) {
        const Change *saved = &database->saved[i];
        count -= saved->id < FIRST_ADDED_GAME && !leaves_a_game(saved);
        count += saved->id >= FIRST_ADDED_GAME && leaves_a_game(saved);
    }
    return count;
}

/* A game's place in the file as the last save left it, whether or not it is there. */
typedef struct {
    size_t number;
    size_t games_in_file;
} Place;

static bool add_change(const Database *database, const Change *change, const Change *saved,
                       Place place, Buffer *out, Error *error)
{
    if (is_same_change(change, saved)) {
        return true;
    }
    if (leaves_a_game(saved)) {
        add_checksum(database, saved, out);
        buffer_printf(out, "%%%s %zu\n", leaves_a_game(change) ? "replace" : "delete",
                      place.number);
    } else if (leaves_a_game(change) && place.number <= place.games_in_file) {
        buffer_printf(out, "%%add %zu\n", place.number);
    } else if (leaves_a_game(change)) {
        buffer_add(out, "%add\n");
    }
    return !leaves_a_game(change) || add_game(database, change, out, error);
}

/* The changes are to the bytes that were opened, but the file is as the last save left it. So
 * this walks both lists, and counts the games that the save dropped and added. */
static bool add_changes(const Database *database, size_t games_in_file, Buffer *out, Error *error)
{
    size_t dropped = 0;
    size_t added = 0;
    size_t next_saved = 0;
    for (size_t i = 0; i < database->change_count; i++) {
        const Change *change = &database->changes[i];
        const Change *saved = &(Change){.id = change->id, .kind = CHANGE_NONE};
        if (next_saved < database->saved_count && database->saved[next_saved].id == change->id) {
            saved = &database->saved[next_saved++];
        }

        bool is_own = change->id < FIRST_ADDED_GAME;
        size_t number = (is_own ? change->id : database->entry_count) - dropped + added + 1;
        if (!add_change(database, change, saved, (Place){number, games_in_file}, out, error)) {
            return false;
        }
        dropped += is_own && !leaves_a_game(saved);
        added += !is_own && leaves_a_game(saved);
    }
    return true;
}

static void add_file(const Database *database, size_t game_count, Buffer *out)
{
    char *path = path_absolute(database->path);
    buffer_add(out, "%file ");
    add_escaped(out, path);
    buffer_add_char(out, '\n');
    free(path);

    if (database->stamp.exists) {
        buffer_add(out, "%stamp ");
        add_stamp(out, &database->stamp);
        buffer_add_char(out, '\n');
    }
    if (database->stamp.exists && database_is_indexed(database)) {
        buffer_printf(out, "%%games %zu\n", game_count);
    }
}

bool unsaved_write(const Database *database, Buffer *out, Error *error)
{
    size_t game_count = count_saved_games(database);
    buffer_add(out, UNSAVED_FIRST_LINE "\n");
    if (database->path != NULL) {
        add_file(database, game_count, out);
    }
    return add_changes(database, game_count, out, error);
}

static bool has_numbers_in_range(const Unsaved *unsaved, const Database *database)
{
    GameId last_inserted = 0;
    for (size_t i = 0; i < unsaved->count; i++) {
        const UnsavedChange *change = &unsaved->changes[i];
        if (change->kind != UNSAVED_ADD && change->id >= database->entry_count) {
            return false;
        }
        if (change->kind == UNSAVED_INSERT && change->id < last_inserted) {
            return false;
        }
        last_inserted = change->kind == UNSAVED_INSERT ? change->id : last_inserted;
    }
    return true;
}

static bool is_same_file(const Unsaved *unsaved, const Database *database)
{
    /* Another version may part a damaged file into games differently, and so number them. */
    if (unsaved->game_count >= 0 && (size_t)unsaved->game_count != database->entry_count) {
        return false;
    }
    if (unsaved->stamp == NULL) {
        return !database->stamp.exists;
    }

    Buffer present = {0};
    add_stamp(&present, &database->stamp);
    bool is_same = strcmp(buffer_text(&present), unsaved->stamp) == 0;
    buffer_free(&present);
    return is_same;
}

static bool has_same_game(const UnsavedChange *change, const Database *database)
{
    char *present = game_checksum(database, &(Change){.id = change->id, .kind = CHANGE_NONE});
    bool is_same =
        present != NULL && change->checksum != NULL && strcmp(present, change->checksum) == 0;
    free(present);
    return is_same;
}

/* In a file that has lost games, a twin of the game that was deleted may have taken its place. */
static bool has_same_games(const Unsaved *unsaved, const Database *database)
{
    if (unsaved->game_count >= 0 && database->entry_count < (size_t)unsaved->game_count) {
        return false;
    }
    size_t matches = 0;
    for (size_t i = 0; i < unsaved->count; i++) {
        const UnsavedChange *change = &unsaved->changes[i];
        if (change->kind == UNSAVED_REPLACE || change->kind == UNSAVED_DELETE) {
            if (!has_same_game(change, database)) {
                return false;
            }
            matches++;
        }
    }
    return matches > 0;
}

bool unsaved_fits(const Unsaved *unsaved, const Database *database)
{
    return has_numbers_in_range(unsaved, database) &&
           (is_same_file(unsaved, database) || has_same_games(unsaved, database));
}

void unsaved_make_room(Unsaved *unsaved, Database *database)
{
    GameId *before = memory_new(unsaved->count + 1, sizeof *before);
    size_t gaps = 0;
    for (size_t i = 0; i < unsaved->count; i++) {
        if (unsaved->changes[i].kind == UNSAVED_INSERT) {
            before[gaps++] = unsaved->changes[i].id;
        }
    }
    if (gaps > 0) {
        database_insert_gaps(database, before, gaps);
    }
    free(before);

    /* The gaps count as deleted, so the file's games keep their numbers. */
    GameId next_gap = 0;
    for (size_t i = 0; i < unsaved->count; i++) {
        UnsavedChange *change = &unsaved->changes[i];
        if (change->kind == UNSAVED_INSERT) {
            change->id += next_gap++;
        } else if (change->kind != UNSAVED_ADD) {
            change->id = database_id_at(database, change->id);
        }
    }
}
