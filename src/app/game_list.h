/* The list of the open file's games: its filter, its order, and the row that is picked. */
#ifndef TABIYA_APP_GAME_LIST_H
#define TABIYA_APP_GAME_LIST_H

#include "app/document.h"
#include "db/selection.h"
#include "db/sort.h"

/* A zeroed GameList is ready. */
typedef struct {
    Catalogue catalogue;
    Selection selection; /* sorted once it is complete */
    Buffer filter_text;
    SortOrder order;
    uint64_t document_state; /* that the selection is of */

    bool is_shown;
    size_t cursor;
    bool seeks_current; /* the cursor is to go to the game on the board, once that is listed */
} GameList;

void game_list_free(GameList *list);

/* `text` is as filter_add_line() reads it. */
bool game_list_set_filter(GameList *list, Slice text, Error *error);
void game_list_set_order(GameList *list, SortOrder order);

/* Whether the rows are all there, and in step with the document. */
bool game_list_is_ready(const GameList *list, const Document *document);

/* Works towards that, for too short a time to delay a key. */
void game_list_update(GameList *list, const Document *document);

/* Works until it is ready. */
void game_list_finish(GameList *list, const Document *document);

/* How far that work has come, in per cent. */
int game_list_progress(const GameList *list, const Document *document);

/* Moves the cursor, as far as there are rows. */
void game_list_move(GameList *list, long rows);

#endif
