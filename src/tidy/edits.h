/* Changes that are made to every game of an export. */
#ifndef TABIYA_TIDY_EDITS_H
#define TABIYA_TIDY_EDITS_H

#include "game/openings.h"
#include "tidy/spellings.h"

typedef struct {
    Slice name;
    Slice value; /* its data is NULL to drop the tag */
} TagEdit;

typedef enum { FEN_NOWHERE, FEN_AFTER_LAST_MOVE, FEN_AFTER_EVERY_MOVE } FenComments;

/* Zeroed, it changes nothing. Threads may share it once it is set up. */
typedef struct {
    bool fixes_results;
    bool cuts;
    size_t most_plies; /* if it cuts */
    Spellings spellings;

    bool keeps_only_roster;
    Openings *openings; /* NULL unless openings are to be named */
    bool adds_ply_count;
    TagEdit *tags;
    size_t tag_count;
    size_t tag_capacity;
    FenComments fen_comments;
    bool fens_replace_comments;
} Edits;

/* What the edits have taken from a game. */
typedef struct {
    bool opening;
    bool tags;
    bool moves;
} EditLosses;

void edits_free(Edits *edits);

/* These take "NAME=VALUE" and "NAME", which must outlive the edits. */
bool edits_set_tag(Edits *edits, Slice assignment, Error *error);
bool edits_drop_tag(Edits *edits, Slice name, Error *error);

/* There are two steps, since games may be merged or split in between. The first corrects a game as
 * it was played, and cuts it. The second labels a game as it will be written. `is_whole` is false
 * if some moves could not be read: the game's end is then unknown. */
void edits_correct(const Edits *edits, Game *game, bool is_whole, EditLosses *losses);
void edits_label(const Edits *edits, Game *game, bool is_whole, EditLosses *losses);

/* Corrects the PlyCount tag, if there is one. */
void edits_update_ply_count(Game *game);

#endif
