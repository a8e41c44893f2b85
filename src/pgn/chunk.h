/* A stretch of a stream, and what can be learnt of its games without the text before it. Threads
 * survey their chunks side by side, which leaves the reader little to do in turn. */
#ifndef TABIYA_PGN_CHUNK_H
#define TABIYA_PGN_CHUNK_H

#include "base/buffer.h"
#include "base/error.h"
#include "pgn/boundary.h"
#include "pgn/diagnostic.h"

/* A chunk is large enough that threads seldom meet, and small enough to stay in the cache. */
enum { CHUNK_BYTES = 256 * 1024 };

typedef struct {
    Boundary boundary;
    bool needs_more; /* a later chunk may change the boundary, so the rest is not measured */
    TextExtent extent;
    bool is_utf8;
} Measure;

typedef struct {
    size_t bytes_left; /* from the game's start to the chunk's end */
    Measure measure;
} SurveyedGame;

/* A zeroed Chunk is ready to be read into. */
typedef struct {
    Buffer bytes;
    size_t start; /* the room before this is for the game that the last chunk cut short */
    bool is_last;
    bool is_damaged; /* as in FileForm, for the stream so far */
    bool failed;
    Error failure;

    SurveyedGame *games;
    size_t game_count;
    size_t game_capacity;
    size_t games_passed;
} Chunk;

void chunk_free(Chunk *chunk);

/* Empties it for the next `size` bytes, which are appended to `bytes`. */
void chunk_reset(Chunk *chunk, size_t size);

static inline Slice chunk_text(const Chunk *chunk)
{
    return slice_drop(buffer_slice(&chunk->bytes), chunk->start);
}

/* Moves the text of `earlier` to the front of the chunk's. */
void chunk_prepend(Chunk *chunk, Buffer *earlier);

/* The way back: puts `rest`, the end of the chunk's text, into the empty `kept`. */
void chunk_keep_rest(Chunk *chunk, Slice rest, Buffer *kept);

/* Measures games ahead of time, from a guess at where one starts. A wrong guess only wastes time,
 * since a measure is used only for a game that starts at the same byte. */
void chunk_survey(Chunk *chunk);

/* Measures the first game of `rest`, which runs to the chunk's end and is shorter at each call. */
Measure chunk_measure(Chunk *chunk, Slice rest);

#endif
