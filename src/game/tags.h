/* A game's tags. Values passed in must not be the game's own strings. */
#ifndef TABIYA_GAME_TAGS_H
#define TABIYA_GAME_TAGS_H

#include "game/game.h"

typedef struct {
    const char *name;
    const char *unknown; /* the value that stands for "not known" */
} RosterTag;

enum { ROSTER_COUNT = 7, MOST_TAGS = 1000 };

/* The seven tags that every exported game has, in their order. */
extern const RosterTag ROSTER[ROSTER_COUNT];

/* The standard spelling of a well-known name, such as "FEN" for "fen"; any other name as it is. */
Slice tag_standard_name(Slice name);

/* Whether PGN allows it: a letter or digit, then letters, digits and underscores. */
bool tag_name_is_valid(Slice name);

bool tag_is_in_roster(Slice name);

/* SetUp, FEN and Variant, which say how to read the moves and so cannot change on their own. */
bool tag_defines_start(Slice name);

static inline Slice game_tag_name(const Game *game, size_t index)
{
    return (Slice){game_text(game, game->tags[index].name), game->tags[index].name_length};
}

static inline const char *game_tag_value(const Game *game, size_t index)
{
    return game_text(game, game->tags[index].value);
}

/* The tag's index in `game->tags`, or `game->tag_count`. */
size_t game_find_tag(const Game *game, Slice name);

/* The value, or NULL if there is no such tag. */
const char *game_tag(const Game *game, const char *name);

/* The value, or NULL if it is missing, empty or only question marks. */
const char *game_known_tag(const Game *game, const char *name);

/* For a new name, and a value that game_store_line() would leave as it is. */
void game_append_tidy_tag(Game *game, Slice name, Slice value);

/* game_append_tag() is for a name that the game does not have yet. */
void game_append_tag(Game *game, Slice name, Slice value);
void game_set_tag(Game *game, Slice name, Slice value);
void game_remove_tag(Game *game, Slice name);

Result game_result(const Game *game);
void game_set_result(Game *game, Result result);

/* Starts a game without moves from `start`, and sets the SetUp, FEN and Variant tags to match. */
void game_set_start(Game *game, const Position *start);

#endif
