/* What each short word means as a move in English. A whole file has only a few thousand different
 * ones, so the lexer and spelling.h read each once, and afterwards it is looked up. */
#ifndef TABIYA_PGN_FAST_MOVE_CACHE_H
#define TABIYA_PGN_FAST_MOVE_CACHE_H

#include <limits.h>

#include "base/slice.h"
#include "chess/san_fast.h"

enum { CACHE_LONGEST_WORD = 7, CACHE_BITS = 13, CACHE_SLOTS = 1 << CACHE_BITS, CACHE_PLIES = 600 };

/* Up to eight bytes of text, with the first in the lowest bits and zeros after the last. */
typedef uint64_t PackedText;

static inline PackedText packed_text_at(const char *eight_bytes)
{
    PackedText text = 0;
    memcpy(&text, eight_bytes, sizeof text);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    text = __builtin_bswap64(text);
#endif
    return text;
}

typedef struct {
    PackedText word; /* 0 in a free slot */
    FastSan san;     /* not usable if it is no move, or one that calls for a diagnostic */
} CacheEntry;

/* A ply's number as it is usually written, such as "12." or "12...". */
typedef struct {
    PackedText text;
    PackedText mask;
    size_t length;
} CachedNumber;

typedef struct {
    CacheEntry entries[CACHE_SLOTS]; /* a hash table */
    CachedNumber numbers[CACHE_PLIES];
} MoveCache;

typedef struct {
    const FastSan *san; /* NULL unless the word is a usable move */
    const char *end;
} CachedWord;

/* The caller frees it with free(). */
MoveCache *move_cache_new(void);

static inline size_t move_cache_slot(PackedText word)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    return (size_t)(word * golden_ratio >> (64 - CACHE_BITS));
}

/* move_cache_read() for any word. */
CachedWord move_cache_search(MoveCache *cache, const char *at, const FastSan *held);

/* Reads up to a space, a glyph or a ')'. Eight bytes can be read from `at`. A new word may take the
 * place of any earlier answer but `held`. */
static ALWAYS_INLINE CachedWord move_cache_read(MoveCache *cache, const char *at,
                                                const FastSan *held)
{
    /* Nearly all words end in a space and are in their own slot. The first space is the first byte
     * that borrows in a subtraction, which answers sooner than a Block does. */
    const PackedText ones = 0x0101010101010101U;
    PackedText bytes = packed_text_at(at);
    PackedText borrows = (bytes - ones * (' ' + 1)) >> (CHAR_BIT - 1) & ones;
    PackedText word = bytes & (borrows - 1) & ~borrows;

    const CacheEntry *entry = &cache->entries[move_cache_slot(word)];
    if (LIKELY(entry->word == word && entry->san.is_usable)) {
        return (CachedWord){&entry->san, at + (unsigned)__builtin_ctzll(borrows) / CHAR_BIT};
    }
    return move_cache_search(cache, at, held);
}

#endif
