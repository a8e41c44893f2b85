/* The opening tree of one position, over the games of a file that pass its list's filter,
 * and are in the subset that a report has put there. */
#ifndef TABIYA_DOCUMENT_EXPLORER_H
#define TABIYA_DOCUMENT_EXPLORER_H

#include "db/opening_tree.h"
#include "document/game_list.h"

/* A zeroed Explorer is ready. */
typedef struct {
    Buffer filter_text; /* that the selection is of */
    size_t subset_revision;
    Selection selection;

    Position position; /* that the tree is of */
    OpeningTree tree;
    size_t counted; /* how many of the selected games are in the tree */
    Move picked;    /* by the user, or NO_MOVE */
} Explorer;

void explorer_free(Explorer *explorer);

/* Whether every game is counted, for the present position and filter. */
bool explorer_is_ready(const Explorer *explorer, Database *database, const GameList *list,
                       const Position *position);

/* Works towards that, for too short a time to delay a key. */
void explorer_update(Explorer *explorer, Database *database, const GameList *list,
                     const Position *position);

/* The branch that the user picked, else the one that the game takes, else the first. */
size_t explorer_cursor(const Explorer *explorer, const Document *document);

/* Picks the branch that many rows on, if there is one. */
void explorer_move_cursor(Explorer *explorer, const Document *document, long rows);

#endif
