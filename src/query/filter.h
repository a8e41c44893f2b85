/* Which games are wanted: conditions that must all hold. The command line and the game list
 * share them. */
#ifndef TABIYA_QUERY_FILTER_H
#define TABIYA_QUERY_FILTER_H

#include "base/error.h"
#include "query/exact_position.h"
#include "query/tag_order.h"
#include "query/tag_value.h"
#include "query/unique.h"

typedef enum {
    /* On tags */
    FILTER_PLAYER,
    FILTER_WHITE,
    FILTER_BLACK,
    FILTER_EVENT,
    FILTER_SITE,
    FILTER_RESULT,
    FILTER_ECO,
    FILTER_DATE,
    FILTER_ELO,
    FILTER_RATING,
    FILTER_THEME,
    FILTER_TAG,
    /* On the game's place in its file */
    FILTER_GAMES,
    /* On the moves */
    FILTER_PLIES,
    FILTER_FEN,
    FILTER_MOVES,
    FILTER_MATERIAL,
    FILTER_ENDS,
    FILTER_COMMENT,
    /* On the games before it: see unique.h */
    FILTER_UNIQUE,
} FilterKind;

enum { FILTER_KIND_COUNT = FILTER_UNIQUE + 1 };

typedef struct {
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *help;
} FilterInfo;

extern const FilterInfo FILTER_INFO[FILTER_KIND_COUNT];

typedef struct {
    FilterKind kind;
    char *tags[2];     /* the tags that it looks at; the second may be NULL */
    char *text;        /* folded */
    unsigned relation; /* those that satisfy a FILTER_TAG */
    TagOrder order;
    Range *ranges;
    size_t range_count;
    ExactPosition pattern;
    int material[COLOR_COUNT][PIECE_TYPE_COUNT];
    Ending ending;
} Condition;

/* A zeroed Filter passes every game. */
typedef struct {
    Condition *conditions;
    size_t count;
    size_t capacity;
} Filter;

void filter_free(Filter *filter);

/* Adds a condition. `argument` is ignored by a kind that takes none. */
bool filter_add(Filter *filter, FilterKind kind, Slice argument, Error *error);

/* Adds those of a line such as `--white Tal --moves "e4 c5"`. Words before the first name a player.
 */
bool filter_add_line(Filter *filter, Slice line, Error *error);

bool filter_has(const Filter *filter, FilterKind kind);

static inline bool filter_reads_comments(const Filter *filter)
{
    return filter_has(filter, FILTER_COMMENT) || filter_has(filter, FILTER_UNIQUE);
}

/* The tests, cheapest first. Numbers count from 1. */
bool filter_passes_number(const Filter *filter, size_t number);

/* Before the moves are read, which may yet supply the result. */
bool filter_may_pass_tags(const Filter *filter, const Game *game);

/* All but the number. Without `has_moves` only the tags are known. `seen` is NULL unless the
 * filter has FILTER_UNIQUE. */
bool filter_passes_game(const Filter *filter, const Game *game, bool has_moves, UniqueSet *seen);

/* No game after this one can pass. */
size_t filter_last_number(const Filter *filter);

static inline bool condition_is_on_tags(const Condition *condition)
{
    return condition->kind <= FILTER_TAG;
}

/* Whether one tag's value, NULL if it is missing, satisfies a condition on tags. */
bool condition_accepts(const Condition *condition, const char *value);

bool condition_accepts_count(const Condition *condition, size_t count);

/* Whether the verdict on its first tag is final. Either player will do, but both ratings must. */
static inline bool condition_is_settled_by(const Condition *condition, bool first)
{
    return condition->tags[1] == NULL || first == (condition->kind == FILTER_PLAYER);
}

/* Where the main line first has the position or the material that it asks for; or NO_NODE. */
NodeId condition_find(const Condition *condition, const Game *game);

static inline bool condition_is_on_position(const Condition *condition)
{
    return condition->kind == FILTER_FEN || condition->kind == FILTER_MOVES;
}

#endif
