/* Writing a finished review into its game. */
#ifndef TABIYA_REVIEW_NOTES_H
#define TABIYA_REVIEW_NOTES_H

#include "review/judge.h"
#include "review/review.h"
#include "review/summary.h"

/* Gives each move its [%eval], each fault its glyph, better line and reason, and the game its
 * accuracy tags, all in place of what an earlier review gave. The review must fit the game. */
ReviewSummary review_annotate(const Review *review, Game *game);

bool review_was_made(const Game *game);

/* What the move's glyph says, or else what a review found where the user's glyph says otherwise. */
Fault review_fault_of(const Game *game, NodeId node);

/* The variation that a review prefers to the move, or NO_NODE. */
NodeId review_better_line(const Game *game, NodeId node);

#endif
