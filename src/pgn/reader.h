/* Reads a file as a series of raw games, in constant memory. It unpacks and transcodes as needed.
 */
#ifndef TABIYA_PGN_READER_H
#define TABIYA_PGN_READER_H

#include <stdint.h>

#include "io/guess.h"
#include "io/stream.h"
#include "pgn/chunk.h"
#include "pgn/puzzle_layout.h"

/* A game's bytes, and where they stand in the stream after any unpacking and transcoding. */
typedef struct {
    Slice bytes;
    size_t lead;        /* how many of them come before the game proper */
    size_t tags_length; /* how many come before the moves; 0 unless fast_game_length() took it */
    uint64_t offset;
    TextPlace place;
    size_t number; /* from 1 */
    Encoding encoding;
    const PuzzleLayout *puzzle_layout; /* NULL unless the game is a row of a puzzle file */
    bool too_large;                    /* past PGN_LARGEST_GAME: `bytes` holds only its start */
    bool is_game;                      /* false only when a whole file is text with no game in it */
} RawGame;

/* How the file differs from the bytes that the reader gives. */
typedef struct {
    bool packed;
    bool is_archive;                          /* and so may hold more than its games */
    char transcoded_from[CODEPAGE_NAME_SIZE]; /* or "" */
    bool damaged;                             /* some bytes made no character in that encoding */
} FileForm;

typedef enum {
    READ_GAME,
    READ_END,
    READ_FAILED,
    READ_NEEDS_CHUNK, /* only from reader_cut() */
} ReadStatus;

typedef struct Reader Reader;

/* Takes over `stream`. `encoding` overrides the guesses, and may be NULL.
 * Returns NULL if the stream cannot be read, or is not text. */
Reader *reader_open(Stream *stream, const char *encoding, Error *error);

void reader_close(Reader *reader);

/* The game's bytes are good until the next call, and its code page and layout until reader_close().
 */
ReadStatus reader_next(Reader *reader, RawGame *game, Error *error);

/* The steps of reader_next(), for threads that each have a chunk. One may read while another feeds
 * and cuts. Chunks are fed in the order in which they were read, each after READ_NEEDS_CHUNK from
 * the last. A game's bytes lie in the chunk, and are good until that is read into again. */
void reader_read_chunk(Reader *reader, Chunk *chunk, size_t size);
void reader_feed(Reader *reader, Chunk *chunk);
ReadStatus reader_cut(Reader *reader, RawGame *game, Error *error);

const FileForm *reader_form(const Reader *reader);

/* NULL unless it is a puzzle file. Its header and blank rows are part of no game. */
const PuzzleLayout *reader_puzzle_layout(const Reader *reader);

/* Has `keep` called with every block of bytes as it is read, starting with the first.
 * Only before the first reader_next(). */
typedef bool (*BlockKeeper)(void *context, Slice block, Error *error);
void reader_keep_blocks(Reader *reader, BlockKeeper keep, void *context);

#endif
