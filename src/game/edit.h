/* Changes to the shape of a game's tree. `node` is never the root. */
#ifndef TABIYA_GAME_EDIT_H
#define TABIYA_GAME_EDIT_H

#include "game/game.h"

/* Removes the move and all that follows it. Its first alternative, if any, takes its place. */
void edit_delete(Game *game, NodeId node);

/* Makes the move the main continuation of its parent. */
void edit_make_first(Game *game, NodeId node);

/* Does that for every move on the way to `node`. */
void edit_make_main_line(Game *game, NodeId node);

/* Deletes `old`, and moves its alternative `node` to where it stood. */
void edit_take_place_of(Game *game, NodeId node, NodeId old);

/* Swaps the move with the alternative after it, which must exist. */
void edit_swap_with_next(Game *game, NodeId node);

/* PGN's way to comment on the last position: a variation that repeats the last move. Returns that
 * repeat, which is added unless the game has it. */
NodeId edit_repeat_move(Game *game, NodeId node);

/* Removes every continuation of `parent`, which may be the root. */
void edit_cut_after(Game *game, NodeId parent);

/* From every move, and from the game. */
void edit_remove_comments(Game *game);

/* Gives `to` the comments and glyphs of `from`, in place of its own. */
void edit_copy_annotations(Game *game, NodeId from, NodeId to);

/* Sets a glyph in place of any that contradicts it, or clears it if it is set already.
 * False if there is no room for it. */
bool edit_toggle_nag(Game *game, NodeId node, Nag nag);

#endif
