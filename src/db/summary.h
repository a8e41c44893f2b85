/* What a list shows of a game. */
#ifndef TABIYA_DB_SUMMARY_H
#define TABIYA_DB_SUMMARY_H

#include "game/game.h"

typedef enum {
    COLUMN_WHITE,
    COLUMN_BLACK,
    COLUMN_RESULT,
    COLUMN_DATE,
    COLUMN_ECO,
    COLUMN_EVENT,
    COLUMN_SITE,
    COLUMN_ROUND,
    COLUMN_WHITE_ELO,
    COLUMN_BLACK_ELO,
} Column;

enum { COLUMN_COUNT = COLUMN_BLACK_ELO + 1 };

/* The tag that each column holds. */
extern const char *const COLUMN_TAGS[COLUMN_COUNT];

static inline Column rating_column(Color color)
{
    return color == WHITE ? COLUMN_WHITE_ELO : COLUMN_BLACK_ELO;
}

typedef struct {
    const char *values[COLUMN_COUNT]; /* borrowed; "" for a missing tag */
    size_t plies;
    bool is_puzzle; /* if so, the next two are set, and are shown in place of the players */
    const char *rating;
    const char *themes;
} Summary;

Summary summary_of(const Game *game);

/* For a game of a puzzle file. One that has been given players is listed as any other game. */
Summary summary_of_puzzle(const Game *game);

/* Appends a line: number, White, Black, result, date, ECO, plies and event. The fields are lined
 * up for a person, or parted by tabs. Lined up, a puzzle has just its number, id, rating, plies
 * and themes. */
void summary_write(const Summary *summary, size_t number, bool aligned, Buffer *out);

#endif
