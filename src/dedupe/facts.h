/* What the search for duplicates keeps of a game. */
#ifndef TABIYA_DEDUPE_FACTS_H
#define TABIYA_DEDUPE_FACTS_H

#include "base/intern.h"
#include "pgn/parser.h"
#include "query/tag_value.h"

typedef enum {
    FACT_WHITE,
    FACT_BLACK,
    FACT_ROUND,
    FACT_EVENT,
    FACT_SITE,
    FACT_TIME_CONTROL,
    FACT_BOARD,
    FACT_ODD_DATE, /* as it is written, if the year does not come first and the day is not sure */
} TextFact;

enum { TEXT_FACT_COUNT = FACT_ODD_DATE + 1 };

/* What tells one game from another. Whatever is not known is 0. There is no padding, so memcmp()
 * compares them. */
typedef struct {
    StringId line;
    StringId texts[TEXT_FACT_COUNT];
    Range days;
    uint32_t time;   /* of day, in seconds, plus one */
    uint32_t result; /* a Result */
    uint32_t study;  /* with no players or no result, a game is its annotations: their checksum */
    uint64_t link;   /* the checksum of its address on a site */
} Facts;

/* What makes one copy better than another. */
typedef struct {
    uint32_t annotations; /* bytes of comment, glyphs, and moves of variations */
    uint32_t annotations_checksum;
    uint32_t details; /* bytes of tags, and how many clock times and evaluations */
} Fullness;

/* The texts that Facts name. A zeroed table is empty and ready. */
typedef struct {
    /* The key of the first position, and then the moves. A game with no moves, or with some that
     * could not be read, has only a checksum of all its text. */
    StringTable lines;
    StringTable texts; /* in the forms of names.h and occasion.h */

    StringTable spellings; /* a TextFact and a tag's value, so that each is put in form only once */
    StringId *forms;       /* by spelling */
    size_t form_capacity;
} FactTable;

/* Appends what the parser's game gives, which must have its comments. Any thread may call it. */
void facts_pack(const Parser *parser, Buffer *out);
void facts_unpack(FactTable *table, Slice packed, Facts *facts, Fullness *fullness);

void fact_table_free(FactTable *table);

static inline const char *facts_text(const FactTable *table, const Facts *facts, TextFact which)
{
    return interned(&table->texts, facts->texts[which]);
}

static inline bool facts_have_players(const Facts *facts)
{
    return facts->texts[FACT_WHITE] != 0 || facts->texts[FACT_BLACK] != 0;
}

size_t facts_plies(const FactTable *table, StringId line);

/* A game's annotations, as Fullness counts them. */
typedef struct {
    size_t comments;
    size_t comment_bytes;
    size_t glyphs;
    size_t variation_moves;
    size_t readings; /* clock times and evaluations, which a machine recorded */
    uint64_t checksum;
} Annotations;

Annotations annotations_of(const Game *game);

#endif
