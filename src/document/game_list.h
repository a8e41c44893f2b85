/* The list of a file's games: its filter, its order, and the row that is picked. */
#ifndef TABIYA_DOCUMENT_GAME_LIST_H
#define TABIYA_DOCUMENT_GAME_LIST_H

#include "db/selection.h"
#include "db/sort.h"
#include "document/document.h"

/* A sorted copy of the ids. The caller frees its `ids`. */
IdSet id_set_of(const GameId *ids, size_t count);

/* A zeroed GameList is ready. */
typedef struct {
    Selection selection; /* sorted once it is complete */
    Buffer filter_text;
    SortOrder order;
    IdSet subset; /* while it has a title, no other game is listed */
    char *subset_title;
    size_t subset_revision;  /* rises whenever the subset changes */
    bool is_subset_for_tree; /* the opening tree keeps to it too */

    size_t cursor;
    bool seeks_current; /* the cursor is to go to the game on the board, once that is listed */
} GameList;

void game_list_free(GameList *list);

/* `text` is as filter_add_line() reads it. On failure, `*place` is where in it the trouble is. */
bool game_list_set_filter(GameList *list, Slice text, size_t *place, Error *error);
void game_list_set_order(GameList *list, SortOrder order);

/* Whether its order is another than the file's. */
static inline bool game_list_is_sorted(const GameList *list)
{
    return !sort_order_is_of_file(&list->order);
}

/* Lists only the games that reach `position` and, unless it is NO_MOVE, play `move` there.
 * game_list_forget_position() undoes that. */
void game_list_narrow(GameList *list, const Position *position, Move move);
void game_list_forget_position(GameList *list);

/* Lists only those games, which it takes over. game_list_widen() undoes both. */
void game_list_restrict(GameList *list, IdSet games, const char *title);
void game_list_widen(GameList *list);

/* Drops the games that are not in the subset, which must have a title. */
void game_list_keep_subset(const GameList *list, Selection *selection);

/* Whether a filter, a position or a subset may leave games out. */
bool game_list_is_narrowed(const GameList *list);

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

/* Whether it leaves games out, or has them in another order than the file's. */
bool game_list_differs_from_file(const GameList *list);

/* Goes to where the game on the board has what it is listed for. */
void game_list_go_to_match(const GameList *list, Document *document);

/* The listed game after or before the one on the board, which need not be listed itself. The list
 * must be ready. False if there is none. */
bool game_list_find_neighbour(const GameList *list, const Document *document, bool forward,
                              GameId *id);

#endif
