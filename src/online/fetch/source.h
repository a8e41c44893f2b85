/* What the user names to download: a player, something on Lichess, or any address. */
#ifndef TABIYA_ONLINE_FETCH_SOURCE_H
#define TABIYA_ONLINE_FETCH_SOURCE_H

#include "base/buffer.h"
#include "base/error.h"
#include "chess/types.h"

typedef enum {
    SOURCE_LICHESS_PLAYER,
    SOURCE_CHESSCOM_PLAYER,
    SOURCE_GAME,
    SOURCE_STUDY,
    SOURCE_ROUND,
    SOURCE_ADDRESS,
    SOURCE_FILE,
} SourceKind;

typedef struct {
    SourceKind kind;
    char *id; /* a name, an id, STUDY/CHAPTER, a whole address or a path */

    /* How the address of a game asks for it to be shown. */
    bool has_side;
    Color side;
    int ply;
} Source;

/* Whether the text is meant as a source, well formed or not, and no file has that name. */
bool source_is_remote(Slice text);

/* A file of that name wins. */
bool source_parse(Slice text, Source *source, Error *error);
void source_free(Source *source);

static inline bool source_is_player(const Source *source)
{
    return source->kind == SOURCE_LICHESS_PLAYER || source->kind == SOURCE_CHESSCOM_PLAYER;
}

/* Appends a name for a file of its games, with no folder and no ending: "lichess-Ann". */
void source_add_file_stem(const Source *source, Buffer *out);

#endif
