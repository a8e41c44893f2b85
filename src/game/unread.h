/* Moves that could not be played, and are kept as text at the end of a comment. They are the only
 * copy of a part of the game, so edits to the comment leave them alone. */
#ifndef TABIYA_GAME_UNREAD_H
#define TABIYA_GAME_UNREAD_H

#include "game/game.h"

/* The text starts with one of these, at the start of a paragraph. */
#define UNREAD_LABEL "Unread:"
#define ILLEGAL_LABEL "No longer legal:"

/* The two parts of a comment. Either may be empty. */
Slice unread_text(const char *comment);
Slice unread_preamble(const char *comment);

void unread_remove(Game *game, NodeId node, CommentPlace place);

/* Plays the moves that are kept after `node`, the last of its line, for as long as they are legal
 * in `position`. The rest goes with the last one played. Returns how many that was. */
size_t unread_resume(Game *game, NodeId node, Position position);

#endif
