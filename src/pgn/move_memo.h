/* What each short word means as a move in English. A whole file has only a few thousand different
 * ones, so the lexer and spelling.h read each once, and afterwards it is looked up. */
#ifndef TABIYA_PGN_MOVE_MEMO_H
#define TABIYA_PGN_MOVE_MEMO_H

#include "base/block.h"
#include "chess/san_plain.h"

enum { MEMO_LONGEST_WORD = 7, MEMO_BITS = 13, MEMO_SLOTS = 1 << MEMO_BITS };

typedef struct {
    uint64_t word; /* its bytes and then zeros; 0 in a free slot */
    PlainSan san;  /* not usable if it is no move, or one that calls for a diagnostic */
} MemoEntry;

/* A hash table. A zeroed one is empty. */
typedef struct {
    MemoEntry entries[MEMO_SLOTS];
} MoveMemo;

const PlainSan *move_memo_search(MoveMemo *memo, uint64_t word, size_t slot);

/* `text` is not empty and holds no NUL, and eight bytes can be read from its start. The answer is
 * good until the next call. */
static ALWAYS_INLINE const PlainSan *move_memo_find(MoveMemo *memo, Slice text)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    uint64_t word = 0;
    uint64_t mask = 0;
    memcpy(&word, text.data, sizeof word);
    memcpy(&mask, block_prefix_mask(text.length), sizeof mask);
    word &= mask;

    size_t slot = (size_t)(word * golden_ratio >> (64 - MEMO_BITS));
    const MemoEntry *entry = &memo->entries[slot];
    return entry->word == word ? &entry->san : move_memo_search(memo, word, slot);
}

#endif
