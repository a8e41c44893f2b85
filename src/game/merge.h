/* Folds games into trees, one for each starting position. Moves keep the order in which they were
 * first met; comments and glyphs are joined without repeats; the tags that all share are kept.
 * Clock times are left out, and so is every evaluation of a move but its first. */
#ifndef TABIYA_GAME_MERGE_H
#define TABIYA_GAME_MERGE_H

#include "base/intern.h"
#include "game/game.h"

/* A paragraph of a comment, waiting for merger_finish(). */
typedef struct {
    StringId tree;
    NodeId node;
    CommentPlace place;
    size_t text; /* where it starts in the merger's `paragraph_text` */
} MergedParagraph;

/* A zeroed Merger is empty and ready. */
typedef struct {
    Game *trees;
    size_t count;
    size_t capacity;
    StringTable starts; /* their ids are the trees' */

    /* A comment that grew game by game would be copied each time, so paragraphs are collected. */
    MergedParagraph *paragraphs;
    size_t paragraph_count;
    size_t paragraph_capacity;
    Buffer paragraph_text;
    StringTable seen;        /* each paragraph, after the place where it stands */
    bool keeps_first_glyphs; /* and drops a later one that contradicts them, as "?" does "!" */
} Merger;

void merger_add(Merger *merger, const Game *game);

/* Gives the trees their comments. Call it once, after the last game. */
void merger_finish(Merger *merger);

void merger_free(Merger *merger);

/* Adds the moves, comments and glyphs of `source`, which has the same start. The target keeps its
 * tags, clock times and verdicts. Unless `fixed_end` is NO_NODE, the main line ends there still,
 * and any further moves become a variation. */
void merge_into_game(Game *target, const Game *source, NodeId fixed_end);

#endif
