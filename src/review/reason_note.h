/* A mistake's reason, as it is kept in the move's comment. */
#ifndef TABIYA_REVIEW_REASON_NOTE_H
#define TABIYA_REVIEW_REASON_NOTE_H

#include "review/reason.h"

/* Adds the sentence and the refutation to a comment that has none. */
void reason_note_add(Game *game, NodeId node, const Mistake *mistake);

/* Leaves the user's words, and so a sentence that the user has changed. */
void reason_note_remove(Game *game, NodeId node);

/* In English. Empty if there is none, or the user has changed it. */
Slice reason_note_sentence(const Game *game, NodeId node);

/* As embedded_add_prose() for the comment after the move, with the sentence in that language. */
void reason_note_add_prose(const Game *game, NodeId node, Language language, Buffer *out);

/* With no moves if none is stored. `position` is the one after the move. */
EngineLine reason_note_refutation(const Game *game, NodeId node, const Position *position);

#endif
