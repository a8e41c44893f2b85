/* The recovery format. */
#include "db/unsaved.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "pgn/writer.h"

#define FIRST_LINE "%tabiya-recovery 1"

enum { HEXADECIMAL = 16 };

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

static char *unescaped(Slice text)
{
    Buffer path = {0};
    while (text.length > 0) {
        buffer_add_slice(&path, slice_take_until(&text, '%'));
        if (text.length >= 2) {
            char digits[] = {text.data[0], text.data[1], '\0'};
            buffer_add_char(&path, (char)strtol(digits, NULL, HEXADECIMAL));
            text = slice_drop(text, 2);
        }
    }
    return buffer_release(&path);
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
    return a->kind == b->kind && (a->kind != CHANGE_REPLACED || is_copy_of(&a->game, &b->game));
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

static bool add_game(const Database *database, GameId id, Buffer *out, Error *error)
{
    Parser parser = parser_new(database->options);
    Buffer bytes = {0};
    bool loaded = database_load(database, id, &bytes, &parser, error);
    if (loaded && parser.state == GAME_UNREADABLE) {
        /* Its deletion was saved and then undone, so the file no longer has this text. */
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

/* `number` is the game's in the file, if `saved` left it there. */
static bool add_change(const Database *database, const Change *change, const Change *saved,
                       size_t number, Buffer *out, Error *error)
{
    if (is_same_change(change, saved)) {
        return true;
    }
    if (leaves_a_game(saved)) {
        buffer_printf(out, "%%%s %zu\n", leaves_a_game(change) ? "replace" : "delete", number);
    } else if (leaves_a_game(change)) {
        buffer_add(out, "%add\n");
    }
    return !leaves_a_game(change) || add_game(database, change->id, out, error);
}

/* The changes are to the bytes that were opened, but the file is as the last save left it. So
 * this walks both lists, and counts the games that the save dropped and added. */
static bool add_changes(const Database *database, Buffer *out, size_t *games_in_file, Error *error)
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
        if (!add_change(database, change, saved, number, out, error)) {
            return false;
        }
        dropped += is_own && !leaves_a_game(saved);
        added += !is_own && leaves_a_game(saved);
    }
    *games_in_file = database->entry_count - dropped + added;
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
    Buffer changes = {0};
    size_t game_count = 0;
    bool written = add_changes(database, &changes, &game_count, error);

    buffer_add(out, FIRST_LINE "\n");
    if (database->path != NULL) {
        add_file(database, game_count, out);
    }
    buffer_add_slice(out, buffer_slice(&changes));
    buffer_free(&changes);
    return written;
}

/* Removes the text up to the next escape line. The writer starts no line of a game with '%'. */
static Slice take_game_text(Slice *rest)
{
    const char *start = rest->data;
    while (rest->length > 0 && rest->data[0] != '%') {
        slice_take_until(rest, '\n');
    }
    return slice_trim(slice_between(start, rest->data));
}

static bool read_game(Slice text, Game *game, Error *error)
{
    if (text.length == 0) {
        return FAIL(error, "a game is missing");
    }
    Parser parser = parser_new((ParseOptions){.language_is_named = true});
    parser_read(&parser, &(RawGame){.bytes = text, .place = {1, 1}, .number = 1, .is_game = true});
    bool is_read = parser.state != GAME_UNREADABLE;
    if (is_read) {
        *game = game_clone(&parser.game);
    }
    parser_free(&parser);
    return is_read || FAIL(error, "a game cannot be read");
}

static bool read_change(Slice word, Slice argument, Slice text, Unsaved *unsaved, Error *error)
{
    Change change = {.id = FIRST_ADDED_GAME, .kind = CHANGE_REPLACED};
    if (!slice_is(word, "%add")) {
        int number = 0;
        if (!slice_to_int(argument, 1, INT_MAX, &number)) {
            return FAIL(error, "'%.*s' is not a game's number", SLICE_ARGS(argument));
        }
        change.id = (GameId)number - 1;
    }
    if (slice_is(word, "%delete")) {
        change.kind = CHANGE_DELETED;
    } else if (!read_game(text, &change.game, error)) {
        return false;
    }

    unsaved->changes =
        memory_grow(unsaved->changes, &unsaved->capacity, unsaved->count + 1, sizeof(Change));
    unsaved->changes[unsaved->count++] = change;
    return true;
}

/* Reads an escape line and the text below it. */
static bool read_item(Slice *rest, Unsaved *unsaved, Error *error)
{
    Slice line = slice_take_until(rest, '\n');
    Slice word = slice_take_word(&line);
    Slice argument = slice_trim(line);
    if (slice_is(word, "%add") || slice_is(word, "%replace")) {
        return read_change(word, argument, take_game_text(rest), unsaved, error);
    }
    if (slice_is(word, "%delete")) {
        return read_change(word, argument, slice_of(""), unsaved, error);
    }

    if (slice_is(word, "%file") && unsaved->path == NULL) {
        unsaved->path = unescaped(argument);
    } else if (slice_is(word, "%stamp") && unsaved->stamp == NULL) {
        unsaved->stamp = slice_clone(argument);
    } else if (slice_is(word, "%games")) {
        return slice_to_int(argument, 0, INT_MAX, &unsaved->game_count) ||
               FAIL(error, "'%.*s' is not a number of games", SLICE_ARGS(argument));
    } else if (word.length > 0 && word.data[0] != '%') {
        return FAIL(error, "a game has no %%add or %%replace line");
    }
    return true;
}

bool unsaved_read(Slice text, Unsaved *unsaved, Error *error)
{
    *unsaved = (Unsaved){.game_count = -1};
    if (!slice_is(slice_trim(slice_take_until(&text, '\n')), FIRST_LINE)) {
        return FAIL(error, "it is damaged, or from a later version of tabiya");
    }
    while (text.length > 0) {
        if (!read_item(&text, unsaved, error)) {
            return false;
        }
    }
    return true;
}

void unsaved_free(Unsaved *unsaved)
{
    changes_free(unsaved->changes, unsaved->count);
    free(unsaved->path);
    free(unsaved->stamp);
    *unsaved = (Unsaved){0};
}

bool unsaved_fits(const Unsaved *unsaved, const Database *database)
{
    for (size_t i = 0; i < unsaved->count; i++) {
        GameId id = unsaved->changes[i].id;
        if (id != FIRST_ADDED_GAME && id >= database->entry_count) {
            return false;
        }
    }
    /* Another version may part a damaged file into games differently, and so number them. */
    if (unsaved->game_count >= 0 && (size_t)unsaved->game_count != database->entry_count) {
        return false;
    }
    if (unsaved->stamp == NULL) {
        return !database->stamp.exists;
    }

    Buffer present = {0};
    add_stamp(&present, &database->stamp);
    bool fits = strcmp(buffer_text(&present), unsaved->stamp) == 0;
    buffer_free(&present);
    return fits;
}
