/* Joining chunks, and measuring their games. */
#include "pgn/chunk.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { HEADROOM = 32 * 1024, CACHE_LINE = 64, MOST_SURVEYED_GAMES = 8192 };

void chunk_free(Chunk *chunk)
{
    buffer_free(&chunk->bytes);
    free(chunk->games);
}

/* The text starts on a cache line. At the address that malloc() gives a large block, some AMD
 * processors take four times as long over the kernel's copy. */
static void make_room(Chunk *chunk, size_t size)
{
    Buffer *bytes = &chunk->bytes;
    if (bytes->capacity > MEBIBYTE) {
        buffer_free(bytes); /* it grew for one long game */
    }
    buffer_clear(bytes);
    const char *room = buffer_reserve(bytes, HEADROOM + size);
    chunk->start = HEADROOM - (uintptr_t)room % CACHE_LINE;
    buffer_commit(bytes, chunk->start);
}

void chunk_reset(Chunk *chunk, size_t size)
{
    make_room(chunk, size);
    chunk->is_last = false;
    chunk->failed = false;
    chunk->game_count = 0;
    chunk->games_passed = 0;
}

void chunk_prepend(Chunk *chunk, Buffer *earlier)
{
    if (earlier->length <= chunk->start) {
        chunk->start -= earlier->length;
        memcpy(chunk->bytes.data + chunk->start, buffer_text(earlier), earlier->length);
        buffer_clear(earlier);
        return;
    }
    buffer_add_slice(earlier, chunk_text(chunk));
    buffer_free(&chunk->bytes);
    chunk->bytes = *earlier;
    chunk->start = 0;
    *earlier = (Buffer){0};
}

void chunk_keep_rest(Chunk *chunk, Slice rest, Buffer *kept)
{
    if (rest.data != chunk->bytes.data) {
        buffer_add_slice(kept, rest);
        return;
    }
    /* All of it is one long game, which would be costly to hold twice. */
    buffer_free(kept);
    *kept = chunk->bytes;
    chunk->bytes = (Buffer){0};
}

static Measure measure_first_game(const Chunk *chunk, Slice text)
{
    Measure measure = {.boundary = boundary_find(text)};
    measure.needs_more =
        measure.boundary.needs_more_text && !chunk->is_last && text.length <= PGN_LARGEST_GAME;
    if (measure.needs_more) {
        return measure;
    }
    Slice game = {text.data, measure.boundary.length};
    measure.extent = text_extent(game);
    measure.is_utf8 = measure.extent.stats.is_ascii || utf8_is_valid(game);
    return measure;
}

static Slice from_likely_game(Slice text)
{
    const char *at = memchr(text.data, '[', text.length);
    while (at != NULL && !slice_starts_with(slice_between(at, slice_end(text)), "[Event ")) {
        at = memchr(at + 1, '[', (size_t)(slice_end(text) - at - 1));
    }
    return slice_between(at != NULL ? at : slice_end(text), slice_end(text));
}

void chunk_survey(Chunk *chunk)
{
    Slice rest = from_likely_game(chunk_text(chunk));
    while (rest.length > 0 && chunk->game_count < MOST_SURVEYED_GAMES) {
        Measure measure = measure_first_game(chunk, rest);
        chunk->games = memory_grow(chunk->games, &chunk->game_capacity, chunk->game_count + 1,
                                   sizeof *chunk->games);
        chunk->games[chunk->game_count++] = (SurveyedGame){rest.length, measure};
        if (measure.boundary.needs_more_text) {
            return;
        }
        rest = slice_drop(rest, measure.boundary.length);
    }
}

Measure chunk_measure(Chunk *chunk, Slice rest)
{
    while (chunk->games_passed < chunk->game_count &&
           chunk->games[chunk->games_passed].bytes_left >= rest.length) {
        const SurveyedGame *game = &chunk->games[chunk->games_passed++];
        if (game->bytes_left == rest.length) {
            return game->measure;
        }
    }
    return measure_first_game(chunk, rest);
}
