/* Reading the recovery format. */
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "db/unsaved.h"

enum { HEXADECIMAL = 16 };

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

static UnsavedKind kind_of(Slice word, Slice argument)
{
    if (slice_is(word, "%add")) {
        return argument.length > 0 ? UNSAVED_INSERT : UNSAVED_ADD;
    }
    return slice_is(word, "%replace") ? UNSAVED_REPLACE : UNSAVED_DELETE;
}

static bool read_change(UnsavedKind kind, Slice argument, Slice *rest, Unsaved *unsaved,
                        Error *error)
{
    UnsavedChange change = {.kind = kind};
    if (kind != UNSAVED_ADD) {
        int number = 0;
        if (!slice_to_int(argument, 1, INT_MAX, &number)) {
            return FAIL(error, "'%.*s' is not a game's number", SLICE_ARGS(argument));
        }
        change.id = (GameId)number - 1;
    }
    if (kind != UNSAVED_DELETE && !read_game(take_game_text(rest), &change.game, error)) {
        return false;
    }

    change.checksum = unsaved->next_checksum;
    unsaved->next_checksum = NULL;
    unsaved->changes =
        memory_grow(unsaved->changes, &unsaved->capacity, unsaved->count + 1, sizeof change);
    unsaved->changes[unsaved->count++] = change;
    return true;
}

/* Reads an escape line and the text below it. */
static bool read_item(Slice *rest, Unsaved *unsaved, Error *error)
{
    Slice line = slice_take_until(rest, '\n');
    Slice word = slice_take_word(&line);
    Slice argument = slice_trim(line);
    if (slice_is(word, "%add") || slice_is(word, "%replace") || slice_is(word, "%delete")) {
        return read_change(kind_of(word, argument), argument, rest, unsaved, error);
    }

    if (slice_is(word, "%file") && unsaved->path == NULL) {
        unsaved->path = unescaped(argument);
    } else if (slice_is(word, "%stamp") && unsaved->stamp == NULL) {
        unsaved->stamp = slice_clone(argument);
    } else if (slice_is(word, "%was") && unsaved->next_checksum == NULL) {
        unsaved->next_checksum = slice_clone(argument);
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
    if (!slice_is(slice_trim(slice_take_until(&text, '\n')), UNSAVED_FIRST_LINE)) {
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
    for (size_t i = 0; i < unsaved->count; i++) {
        game_free(&unsaved->changes[i].game);
        free(unsaved->changes[i].checksum);
    }
    free(unsaved->changes);
    free(unsaved->next_checksum);
    free(unsaved->path);
    free(unsaved->stamp);
    *unsaved = (Unsaved){0};
}
