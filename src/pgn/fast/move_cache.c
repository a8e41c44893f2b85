/* Learning new words. */
#include "pgn/fast/move_cache.h"

#include "base/ascii.h"
#include "base/block.h"
#include "base/memory.h"
#include "chess/spelling.h"
#include "pgn/lexer.h"

/* A word that finds no room this near its slot takes the slot over, so no text makes it slow. */
enum { MOST_PROBES = 8 };

static PackedText mask_of(size_t length)
{
    return ((PackedText)1 << CHAR_BIT * length) - 1;
}

static void prepend(CachedNumber *number, char byte)
{
    number->text = number->text << CHAR_BIT | (unsigned char)byte;
    number->mask = mask_of(++number->length);
}

static CachedNumber number_of(int ply)
{
    CachedNumber number = {0};
    for (const char *dot = move_number_dots((Color)(ply % 2)); *dot != '\0'; dot++) {
        prepend(&number, *dot);
    }
    for (int rest = ply / 2 + 1; rest > 0; rest /= 10) {
        prepend(&number, (char)('0' + rest % 10));
    }
    return number;
}

MoveCache *move_cache_new(void)
{
    MoveCache *cache = memory_new(1, sizeof *cache);
    for (int ply = 0; ply < CACHE_PLIES; ply++) {
        cache->numbers[ply] = number_of(ply);
    }
    return cache;
}

static FastSan meaning_of(Slice word)
{
    Lexer lexer = lexer_new(word);
    char first = word.data[0];
    if (lexer_next(&lexer).kind != TOKEN_WORD || lexer.at != lexer.end) {
        return (FastSan){0};
    }

    /* The parser has something to say about a P for a pawn, and a small b for a bishop. */
    Spelling spelling = spelling_read(word, LANGUAGE_ENGLISH);
    const San *san = &spelling.readings[0];
    if (spelling.count == 0 || first == 'P' || (first == 'b' && san->piece == BISHOP) ||
        (san->kind != SAN_ORDINARY && !slice_starts_with(word, "O-O"))) {
        return (FastSan){0};
    }
    return san_fast_of(san);
}

/* The entry that has the word, or else one that it may take. */
static CacheEntry *entry_for(MoveCache *cache, PackedText word, const FastSan *held)
{
    size_t slot = move_cache_slot(word);
    for (size_t i = 0; i < MOST_PROBES; i++) {
        CacheEntry *entry = &cache->entries[(slot + i) % CACHE_SLOTS];
        if (entry->word == word || entry->word == 0) {
            return entry;
        }
    }
    bool is_held = &cache->entries[slot].san == held;
    return &cache->entries[(slot + is_held) % CACHE_SLOTS];
}

static size_t word_length(const char *at)
{
    Block bytes = block_load_halves(at, at);
    return block_first((bytes <= '!') | (bytes == '?') | (bytes == ')'));
}

CachedWord move_cache_search(MoveCache *cache, const char *at, const FastSan *held)
{
    Slice text = {at, word_length(at)};
    if (!ascii_is_letter(*at) || text.length > CACHE_LONGEST_WORD) {
        return (CachedWord){0};
    }
    PackedText word = packed_text_at(at) & mask_of(text.length);
    CacheEntry *entry = entry_for(cache, word, held);
    if (entry->word != word) {
        *entry = (CacheEntry){word, meaning_of(text)};
    }
    return (CachedWord){entry->san.is_usable ? &entry->san : NULL, slice_end(text)};
}
