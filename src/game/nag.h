/* Numeric annotation glyphs: $1 is "!", $16 is "±" and so on. */
#ifndef TABIYA_GAME_NAG_H
#define TABIYA_GAME_NAG_H

#include <stdint.h>

#include "base/slice.h"

typedef uint8_t Nag;

enum {
    NAG_GOOD = 1,
    NAG_MISTAKE = 2,
    NAG_BRILLIANT = 3,
    NAG_BLUNDER = 4,
    NAG_INTERESTING = 5,
    NAG_DUBIOUS = 6,
    NAG_ZUGZWANG = 22,
    NAG_NOVELTY = 146,
    NAG_DIAGRAM = 201,
    NAG_OTHER_DIAGRAM = 220,
    NAG_DIAGRAM_FROM_BLACK = 221,
};

/* A move has at most one glyph of the first two groups, when a person sets them. */
typedef enum { NAG_GROUP_MOVE, NAG_GROUP_POSITION, NAG_GROUP_PREFIX, NAG_GROUP_OTHER } NagGroup;

typedef struct {
    Nag nag;
    const char *symbol;
    const char *ascii;
    const char *meaning;
} NagInfo;

typedef struct {
    char text[12];
} NagText;

/* The glyphs that have a symbol, in numeric order. */
extern const NagInfo NAG_TABLE[];
extern const size_t NAG_TABLE_COUNT;

NagGroup nag_group(Nag nag);

/* Programs differ in the glyph by which they ask for a diagram. */
static inline bool nag_is_diagram(Nag nag)
{
    return nag == NAG_DIAGRAM || nag == NAG_OTHER_DIAGRAM || nag == NAG_DIAGRAM_FROM_BLACK;
}

/* Of a pair such as $36 and $37, White's initiative and Black's, the one that a move by that side
 * calls for. `nag` is from NAG_TABLE, and is returned as it is if it has no pair. */
Nag nag_for_mover(Nag nag, bool is_black);

/* Its symbol, or "$N" if it has none. */
NagText nag_format(Nag nag, bool ascii);

/* The length of the longest symbol that starts `text`, with its meaning in `*nag`; or 0.
 * Symbols made of letters are left to nag_parse(), since a move may start with one. */
size_t nag_match_symbol(Slice text, Nag *nag);

/* Reads a whole symbol, "$14" or "14". */
bool nag_parse(Slice text, Nag *nag);

#endif
