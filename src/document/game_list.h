/* The game list: its filter, its order, and the row that is picked. It holds the open file's games,
 * unless it has been narrowed to those behind the opening tree. */
#ifndef TABIYA_DOCUMENT_GAME_LIST_H
#define TABIYA_DOCUMENT_GAME_LIST_H

#include "db/selection.h"
#include "db/sort.h"
#include "document/document.h"

/* A zeroed GameList is ready. */
typedef struct {
    Database *reference; /* borrowed, when the games are those of another file; or NULL */
    Selection selection; /* sorted once it is complete */
    Buffer filter_text;
    SortOrder order;

    bool is_shown;
    size_t cursor;
    bool seeks_current; /* the cursor is to go to the game on the board, once that is listed */
} GameList;

void game_list_free(GameList *list);

/* `text` is as filter_add_line() reads it. */
bool game_list_set_filter(GameList *list, Slice text, Error *error);
void game_list_set_order(GameList *list, SortOrder order);

/* Whether its order is another than the file's. */
static inline bool game_list_is_sorted(const GameList *list)
{
    return list->order.key != SORT_NUMBER || list->order.is_reversed;
}

/* Lists only the games that reach `position` and, unless it is NO_MOVE, play `move` there.
 * `reference` is NULL for the open file. game_list_widen() undoes that. */
void game_list_narrow(GameList *list, Database *reference, const Position *position, Move move);
void game_list_widen(GameList *list);

Database *game_list_database(const GameList *list, const Document *document);

/* Whether the rows are all there, and in step with the document. */
bool game_list_is_ready(const GameList *list, const Document *document);

/* Whether the rows are of no use: not yet begun, or of the games before an edit. */
bool game_list_is_behind(const GameList *list, const Document *document);

/* Works towards being ready, for too short a time to delay a key. */
void game_list_update(GameList *list, const Document *document);

/* Works until it is ready. */
void game_list_finish(GameList *list, const Document *document);

/* Moves the cursor, as far as there are rows. */
void game_list_move(GameList *list, long rows);

#endif
