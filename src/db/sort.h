/* Putting games in order: those of a database, or those that pass by in a stream. */
#ifndef TABIYA_DB_SORT_H
#define TABIYA_DB_SORT_H

#include "db/database.h"

typedef enum {
    SORT_NUMBER,
    SORT_WHITE,
    SORT_BLACK,
    SORT_RESULT,
    SORT_DATE, /* and then the time of day */
    SORT_ROUND,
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
} SortLevel;

/* Each level settles the ties of the one before. A zeroed order is that of the file. */
typedef struct {
    SortLevel levels[SORT_KEY_COUNT];
    size_t count;
} SortOrder;

/* Reads keys with commas or spaces between them, such as "event,-date". */
bool sort_order_read(Slice text, SortOrder *order, Error *error);

static inline bool sort_order_is_of_file(const SortOrder *order)
{
    return order->levels[0].key == SORT_NUMBER && !order->levels[0].is_reversed;
}

/* Sorts ids that are in the order of the file. Games that tie stay in that order. */
void sort_games(GameId *ids, size_t count, const SortOrder *order, Database *database);

/* For games that no database holds. Any thread may pack what the order needs of a game. Those bytes
 * then become the next row of a catalogue, which is good for nothing but sort_rows(). */
void sort_pack_row(const Game *game, bool is_puzzle, const SortOrder *order, Buffer *out);
void sort_add_row(Catalogue *catalogue, Slice packed);

/* As sort_games(), where an id is the index of a row. */
void sort_rows(GameId *ids, size_t count, const SortOrder *order, Catalogue *catalogue);

#endif
