/* Learning new words. */
#include "pgn/move_memo.h"

#include "base/ascii.h"
#include "chess/spelling.h"
#include "pgn/lexer.h"

/* A word that finds no room this near its slot takes the slot over, so no text makes it slow. */
enum { MOST_PROBES = 8 };

static PlainSan meaning_of(Slice word)
{
    Lexer lexer = lexer_new(word);
    char first = word.data[0];
    if (!ascii_is_letter(first) || lexer_next(&lexer).kind != TOKEN_WORD || lexer.at != lexer.end) {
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

const PlainSan *move_memo_search(MoveMemo *memo, uint64_t word, size_t slot)
{
    MemoEntry *room = &memo->entries[slot];
    for (size_t i = 0; i < MOST_PROBES; i++) {
        MemoEntry *entry = &memo->entries[(slot + i) % MEMO_SLOTS];
        if (entry->word == word) {
            return &entry->san;
        }
        if (entry->word == 0) {
            room = entry;
            break;
        }
    }

    char text[MEMO_LONGEST_WORD + 1];
    memcpy(text, &word, sizeof text);
    *room = (MemoEntry){word, meaning_of(slice_of(text))};
    return &room->san;
}
