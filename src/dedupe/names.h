/* Whether two spellings name the same player, event or place. */
#ifndef TABIYA_DEDUPE_NAMES_H
#define TABIYA_DEDUPE_NAMES_H

#include <stdint.h>

#include "base/buffer.h"

/* Appends the words of a name, folded, with one space between them. The other functions take that
 * form. */
void names_add_words(Buffer *out, Slice name);

/* The same for a player: a comma ends the surname, and the usual transliterations become one, so
 * that Kortschnoj is Korchnoi. */
void names_add_player(Buffer *out, Slice name);

/* Whether one has every word of the other. */
bool names_share_words(const char *a, const char *b);

typedef enum {
    NAMES_DIFFER,
    NAMES_RESEMBLE, /* but for a letter of the surname, or given names past their initial */
    NAMES_AGREE,    /* but for the order of the words, initials, and names that one leaves out */
} Likeness;

Likeness names_compare_players(const char *a, const char *b);

/* A number that most spellings of a player's name share. */
uint32_t names_surname_key(const char *player);

#endif
