/* The open file, the game and move that are on the board, and every edit to them.
 *
 * An edit works on a copy: document_edit() hands it out, and document_commit() makes it one step
 * of undo, or document_roll_back() drops it. The command runner ends every command with one of
 * the two. */
#ifndef TABIYA_DOCUMENT_DOCUMENT_H
#define TABIYA_DOCUMENT_DOCUMENT_H

#include "document/history.h"

typedef struct {
    Database *database;
    History history;
    uint64_t saved_state;

    GameId id;
    Game game;
    GameState state;
    Buffer problem;    /* the worst thing that the reader found in the game, or "" */
    Buffer diagnostic; /* the same, in the form that editors jump to */
    NodeId problem_node;
    NodeId node;
    Position position; /* after `node` */

    uint64_t revision; /* rises whenever `game` changes or gives way to another */
    bool is_scratch;   /* `game` is not the file's, so no edit to it is committed */
    bool is_relayed;   /* a server is writing to the file's games, even those with no move yet */
    bool is_editing;
    Viewpoint before_edit;
    const char *cause; /* what to call the edits of the command that is running, or NULL */
} Document;

/* Takes over `database`, and shows its first game, adding an empty one if it has none. */
void document_init(Document *document, Database *database);
void document_free(Document *document);

bool document_show_game(Document *document, GameId id, Error *error);

/* Shows a game that must be shown: if the file cannot be read, as an empty one that says so. */
void document_show(Document *document, Viewpoint view);

/* Shows `game`, which it takes over, in place of game `id`, until another is shown. The file, its
 * history and what a save would write stay as they are. */
void document_show_scratch(Document *document, GameId id, Game game, NodeId node);

void document_go_to(Document *document, NodeId node);

static inline const Node *document_node(const Document *document)
{
    return game_node(&document->game, document->node);
}

/* The current game's number, from 1, and how many have been found. */
size_t document_game_number(const Document *document);
size_t document_game_count(const Document *document);

/* Whether there is a game of that number. If need be, it reads on in the file to find out. */
bool document_has_game(Document *document, size_t number);

/* The current game, to change. Its state must not be GAME_UNREADABLE. */
Game *document_edit(Document *document);

/* Whether the current game holds nothing worth keeping. */
bool document_game_is_empty(const Document *document);

/* Whether it is empty and was never saved, so that a game from elsewhere may take its place. */
bool document_game_is_spare(const Document *document);

/* Starts an edit that adds a game from `start`, or reuses the current one if that is empty. */
Game *document_edit_new_game(Document *document, const Position *start);

/* With `joined`, the edit is undone together with the one before. An edit that changed
 * nothing is no step, and leaves nothing to save. */
void document_commit(Document *document, bool joined);
void document_roll_back(Document *document);

/* Starts an edit that makes a copy of `game` the game `id`, which may be a new id. */
void document_put_game(Document *document, GameId id, const Game *game);

/* Makes a copy of `game` the current one, for a game that is kept elsewhere: it is no step of undo,
 * and the earlier steps are dropped. The file then counts as modified. */
void document_mirror(Document *document, const Game *game);

/* Commits itself. If it is the current game, a neighbour or a new empty one takes its place. */
void document_delete_game(Document *document, GameId id, bool joined);

/* These three are for games that come from elsewhere, as from a server. None is a step of undo or
 * counts as unsaved, and none may be called during an edit. */

/* Makes a copy of `game` the game `id`, which is new or has never been edited. */
void document_receive_game(Document *document, GameId id, const Game *game);

/* Amends a game that was added, and its other versions too, so that undo does not take it back. */
void document_amend_game(Document *document, GameId id, Amendment amendment);

/* Removes a game that was received, unless it is on the board or was ever edited or saved. */
void document_forget_game(Document *document, GameId id);

/* False if there is nothing to undo or redo. */
bool document_undo(Document *document);
bool document_redo(Document *document);

bool document_is_modified(const Document *document);
void document_mark_saved(Document *document);

#endif
