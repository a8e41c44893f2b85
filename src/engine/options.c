/* Listing and setting the options. */
#include "engine/options.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_HASH = 4096 };

EngineOptions engine_options_new(int level)
{
    return (EngineOptions){.personality = {.level = level, .random = random_from_clock()},
                           .lines = 1};
}

void engine_options_free(EngineOptions *options)
{
    book_free(&options->book);
    endings_close(options->endings);
}

void engine_options_print(const EngineOptions *options)
{
    printf("option name Hash type spin default %d min 1 max %d\n", USUAL_HASH, MOST_HASH);
    printf("option name MultiPV type spin default 1 min 1 max %d\n", MOST_MOVES);
    printf("option name Level type spin default %d min %d max %d\n", options->personality.level,
           WEAKEST_LEVEL, STRONGEST_LEVEL);
    puts("option name OwnBook type check default false");
    puts("option name BookFile type string default <empty>");
    puts("option name SyzygyPath type string default <empty>");
    puts("option name Ponder type check default false");
    puts("option name UCI_Chess960 type check default false");
}

static bool set_book(EngineOptions *options, Slice value, Error *error)
{
    book_free(&options->book);
    char *path = slice_clone(value);
    bool is_set =
        value.length == 0 || slice_is(value, "<empty>") || book_open(&options->book, path, error);
    free(path);
    return is_set;
}

static bool set_tablebases(EngineOptions *options, Slice value, Error *error)
{
    endings_close(options->endings);
    options->endings = NULL;
    if (value.length == 0 || slice_is(value, "<empty>")) {
        return true;
    }
    char *folders = slice_clone(value);
    options->endings = endings_open(folders, error);
    free(folders);
    return options->endings != NULL;
}

static bool set_number(Slice value, int least, int most, int *number, Error *error)
{
    return slice_to_int(value, least, most, number) ||
           FAIL(error, "'%.*s' is not a number from %d to %d", SLICE_ARGS(value), least, most);
}

static bool set_hash(HashTable *table, Slice value, Error *error)
{
    int megabytes = 0;
    if (!set_number(value, 1, MOST_HASH, &megabytes, error)) {
        return false;
    }
    hash_table_resize(table, (size_t)megabytes);
    return true;
}

bool engine_options_set(EngineOptions *options, HashTable *table, Slice rest, Error *error)
{
    slice_take_word(&rest); /* "name" */
    Slice name = slice_take_word(&rest);
    slice_take_word(&rest); /* "value" */

    if (slice_is_ignoring_case(name, "Hash")) {
        return set_hash(table, rest, error);
    }
    if (slice_is_ignoring_case(name, "Level")) {
        return set_number(rest, WEAKEST_LEVEL, STRONGEST_LEVEL, &options->personality.level, error);
    }
    if (slice_is_ignoring_case(name, "MultiPV")) {
        return set_number(rest, 1, MOST_MOVES, &options->lines, error);
    }
    if (slice_is_ignoring_case(name, "BookFile")) {
        return set_book(options, rest, error);
    }
    if (slice_is_ignoring_case(name, "SyzygyPath")) {
        return set_tablebases(options, rest, error);
    }
    if (slice_is_ignoring_case(name, "OwnBook")) {
        options->personality.varies_openings = slice_is_ignoring_case(rest, "true");
        return true;
    }
    if (slice_is_ignoring_case(name, "Ponder")) {
        options->may_ponder = slice_is_ignoring_case(rest, "true");
        return true;
    }
    if (slice_is_ignoring_case(name, "UCI_Chess960")) {
        options->chess960 = slice_is_ignoring_case(rest, "true");
        return true;
    }
    return FAIL(error, "there is no option '%.*s'", SLICE_ARGS(name));
}
