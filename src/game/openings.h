/* The names of openings, matched by position so that the order of moves does not matter. */
#ifndef TABIYA_GAME_OPENINGS_H
#define TABIYA_GAME_OPENINGS_H

#include "base/error.h"
#include "game/game.h"

/* A table never changes once it is made, so threads may share it. */
typedef struct Openings Openings;

typedef struct {
    const char *eco; /* "A00" to "E99" */
    const char *name;
} Opening;

/* A table of all 500 ECO codes. The caller frees it. */
Openings *openings_builtin(void);

/* Reads a table in Lichess's format, from a file or from every .tsv file of a folder. Its columns
 * are code, name and moves, unless a header row puts "eco", "name" and "pgn" elsewhere. The first
 * row for a position names it. The caller frees the table; NULL comes with an error. */
Openings *openings_load(const char *path, Error *error);

/* Takes NULL too. */
void openings_free(Openings *openings);

/* The latest named position on the way to `node`, or NULL. It lives as long as the table. */
const Opening *openings_classify(const Openings *openings, const Game *game, NodeId node);

/* Sets the ECO and Opening tags from the main line, and returns whether either had another value.
 * A game with no named position is left alone. */
bool openings_tag_game(const Openings *openings, Game *game);

#endif
