/* The opening tree of the position on the board, over the games that pass the list's filter. */
#ifndef TABIYA_DOCUMENT_EXPLORER_H
#define TABIYA_DOCUMENT_EXPLORER_H

#include "db/opening_tree.h"
#include "document/game_list.h"

/* A zeroed Explorer is ready. */
typedef struct {
    bool is_shown;
    bool returns_to_board; /* the focus does, when the tree is hidden */
    Database *reference;   /* the file to use in place of the open one, or NULL */
    Buffer filter_text;    /* that the selection is of */
    Selection selection;

    Position position; /* that the tree is of */
    OpeningTree tree;
    size_t counted; /* how many of the selected games are in the tree */
    Move picked;    /* by the user, or NO_MOVE */
} Explorer;

void explorer_free(Explorer *explorer);

/* Call when another file takes the place of the one that the tree is of. */
void explorer_forget_games(Explorer *explorer);

Database *explorer_database(const Explorer *explorer, const Document *document);

bool explorer_has_reference_at(const Explorer *explorer, const char *path);

/* Whether every game is counted, for the present position and filter. */
bool explorer_is_ready(const Explorer *explorer, const Document *document, const GameList *list);

/* Works towards that, for too short a time to delay a key. */
void explorer_update(Explorer *explorer, const Document *document, const GameList *list);

/* The branch that the user picked, else the one that the game takes, else the first. */
size_t explorer_cursor(const Explorer *explorer, const Document *document);

/* Picks the branch that many rows on, if there is one. */
void explorer_move_cursor(Explorer *explorer, const Document *document, long rows);

#endif
