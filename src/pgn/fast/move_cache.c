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

static void prepend(MemoNumber *number, char byte)
{
    number->text = number->text << CHAR_BIT | (unsigned char)byte;
    number->mask = mask_of(++number->length);
}

static MemoNumber number_of(int ply)
{
    MemoNumber number = {0};
    for (const char *dot = move_number_dots((Color)(ply % 2)); *dot != '\0'; dot++) {
        prepend(&number, *dot);
    }
    for (int rest = ply / 2 + 1; rest > 0; rest /= 10) {
        prepend(&number, (char)('0' + rest % 10));
    }
    return number;
}

MoveMemo *move_memo_new(void)
{
    MoveMemo *memo = memory_new(1, sizeof *memo);
    for (int ply = 0; ply < MEMO_PLIES; ply++) {
        memo->numbers[ply] = number_of(ply);
    }
    return memo;
}

static PlainSan meaning_of(Slice word)
{
    Lexer lexer = lexer_new(word);
    char first = word.data[0];
    if (lexer_next(&lexer).kind != TOKEN_WORD || lexer.at != lexer.end) {
        return (PlainSan){0};
    }

    /* The parser has something to say about a P for a pawn, and a small b for a bishop. */
    Spelling spelling = spelling_read(word, LANGUAGE_ENGLISH);
    const San *san = &spelling.readings[0];
    if (spelling.count == 0 || first == 'P' || (first == 'b' && san->piece == BISHOP) ||
        (san->kind != SAN_ORDINARY && !slice_starts_with(word, "O-O"))) {
        return (PlainSan){0};
    }
    return san_plain_of(san);
}

/* The entry that has the word, or else one that it may take. */
static MemoEntry *entry_for(MoveMemo *memo, PackedText word, const PlainSan *held)
{
    size_t slot = move_memo_slot(word);
    for (size_t i = 0; i < MOST_PROBES; i++) {
        MemoEntry *entry = &memo->entries[(slot + i) % MEMO_SLOTS];
        if (entry->word == word || entry->word == 0) {
            return entry;
        }
    }
    bool is_held = &memo->entries[slot].san == held;
    return &memo->entries[(slot + is_held) % MEMO_SLOTS];
}

static size_t word_length(const char *at)
{
    Block bytes = block_load_halves(at, at);
    return block_first((bytes <= '!') | (bytes == '?') | (bytes == ')'));
}

MemoWord move_memo_search(MoveMemo *memo, const char *at, const PlainSan *held)
{
    Slice text = {at, word_length(at)};
    if (!ascii_is_letter(*at) || text.length > MEMO_LONGEST_WORD) {
        return (MemoWord){0};
    }
    PackedText word = packed_text_at(at) & mask_of(text.length);
    MemoEntry *entry = entry_for(memo, word, held);
    if (entry->word != word) {
        *entry = (MemoEntry){word, meaning_of(text)};
    }
    return (MemoWord){entry->san.is_usable ? &entry->san : NULL, slice_end(text)};
}
