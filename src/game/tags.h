/* A game's tags. Values passed in must not be the game's own strings. */
#ifndef TABIYA_GAME_TAGS_H
#define TABIYA_GAME_TAGS_H

#include "base/block.h"
#include "base/memory.h"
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

static inline const char *tag_name_of_player(Color player)
{
    return player == WHITE ? "White" : "Black";
}

static inline const char *tag_name_of_rating(Color player)
{
    return player == WHITE ? "WhiteElo" : "BlackElo";
}

/* Where a review records how well the player did. */
static inline const char *tag_name_of_accuracy(Color player)
{
    return player == WHITE ? "WhiteAccuracy" : "BlackAccuracy";
}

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

/* Whether the game has the tag with that value, in any case. */
bool game_tag_is(const Game *game, const char *name, const char *value);

/* Adds a tag, whose two strings the caller then writes. A spare block follows them. */
static inline char *game_make_room_for_tag(Game *game, size_t name_length, size_t value_length)
{
    if (game->tag_count == game->tag_capacity) {
        game->tags = memory_grow(game->tags, &game->tag_capacity, game->tag_count + 1, sizeof(Tag));
    }
    size_t start = game->text.length;
    game->tags[game->tag_count++] =
        (Tag){(TextId)start, (uint32_t)name_length, (TextId)(start + name_length + 1)};
    game->growing_comment = 0;

    size_t size = name_length + 1 + value_length + 1;
    char *room = buffer_reserve(&game->text, size + BLOCK_BYTES);
    game->text.length += size;
    return room;
}

/* For a new name, and a value that game_store_line() would leave as it is. */
void game_append_tidy_tag(Game *game, Slice name, Slice value);

/* The same for the reader's inner loop, where both can be read in whole blocks. */
static inline void game_append_padded_tag(Game *game, Slice name, Slice value)
{
    char *room = game_make_room_for_tag(game, name.length, value.length);
    *block_copy(room, name) = '\0';
    memset(block_copy(room + name.length + 1, value), '\0', 2);
}

/* game_append_tag() is for a name that the game does not have yet. */
void game_append_tag(Game *game, Slice name, Slice value);
void game_set_tag(Game *game, Slice name, Slice value);
void game_remove_tag(Game *game, Slice name);

/* The side that an Orientation tag puts at the bottom of the board. False if there is none. */
bool game_orientation(const Game *game, Color *side);

Result game_result(const Game *game);
void game_set_result(Game *game, Result result);

/* Starts a game without moves from `start`, and sets the SetUp, FEN and Variant tags to match. */
void game_set_start(Game *game, const Position *start);

/* The same, but with the SetUp and FEN tags even for the usual first position. */
void game_set_tagged_start(Game *game, const Position *start);

#endif
