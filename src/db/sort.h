/* Putting catalogued games in order. */
#ifndef TABIYA_DB_SORT_H
#define TABIYA_DB_SORT_H

#include "db/database.h"

typedef enum {
    SORT_NUMBER,
    SORT_WHITE,
    SORT_BLACK,
    SORT_RESULT,
    SORT_DATE,
    SORT_ECO,
    SORT_EVENT,
    SORT_ELO, /* the two ratings together, or a puzzle's */
    SORT_PLIES,
} SortKey;

enum { SORT_KEY_COUNT = SORT_PLIES + 1 };

/* "number", "white" and so on. */
extern const char *const SORT_KEY_NAMES[SORT_KEY_COUNT];

typedef struct {
    SortKey key;
    bool is_reversed;
} SortOrder;

/* Sorts ids that are in the order of the file. Games that tie stay in that order. */
void sort_games(GameId *ids, size_t count, SortOrder order, Database *database);

#endif
