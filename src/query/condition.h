/* One test of a game, such as --white Tal. filter.h combines them. */
#ifndef TABIYA_QUERY_CONDITION_H
#define TABIYA_QUERY_CONDITION_H

#include "query/tag_order.h"
#include "query/tag_value.h"
#include "query/target.h"

/* The words of a filter. */
typedef enum {
    /* Conditions on tags */
    FILTER_PLAYER,
    FILTER_WHITE,
    FILTER_BLACK,
    FILTER_EVENT,
    FILTER_SITE,
    FILTER_RESULT,
    FILTER_ECO,
    FILTER_DATE,
    FILTER_ELO,
    FILTER_ELO_DIFF,
    FILTER_RATING,
    FILTER_THEME,
    FILTER_TAG,
    /* On the game's place in its file */
    FILTER_GAMES,
    /* On the moves */
    FILTER_PLIES,
    FILTER_FEN,
    FILTER_MOVES,
    FILTER_PATTERN,
    FILTER_MATERIAL,
    FILTER_PLAYED,
    FILTER_HAS,
    FILTER_ENDS,
    FILTER_SCORE,
    FILTER_COMMENT,
    /* No conditions: these join or change those beside them */
    FILTER_OR,
    FILTER_NOT,
    FILTER_OPEN,
    FILTER_CLOSE,
    FILTER_FOR,
    /* These hold for the whole filter, wherever they stand */
    FILTER_EITHER_COLOUR,
    FILTER_IN_VARIATIONS,
    FILTER_UNIQUE,
    FILTER_FIRST,
} FilterKind;

enum { FILTER_KIND_COUNT = FILTER_FIRST + 1 };

typedef struct {
    const char *word;     /* such as "--white" */
    const char *argument; /* NULL if it takes none */
    const char *help;
} FilterInfo;

extern const FilterInfo FILTER_INFO[FILTER_KIND_COUNT];

enum { MOST_TARGETS = 2 };

typedef struct {
    FilterKind kind;
    char *source;     /* as it was given, for messages */
    bool is_required; /* no game passes the filter without it */

    char *tags[2];     /* the tags that it looks at; the second may be NULL */
    char *text;        /* folded */
    Slice keywords[2]; /* see prefilter.h */
    unsigned relation; /* those that satisfy a FILTER_TAG */
    TagOrder order;
    Range *ranges;
    size_t range_count;
    Ending ending;

    Target *targets; /* what it looks for along the moves; either will do */
    size_t target_count;
} Condition;

/* On failure there is nothing to free. */
bool condition_parse(Condition *condition, FilterKind kind, Slice argument, Error *error);
void condition_free(Condition *condition);

/* Has a position, a pattern or a sequence match with the colours turned round too. */
void condition_allow_mirror(Condition *condition);

static inline bool condition_is_on_tags(const Condition *condition)
{
    return condition->kind <= FILTER_TAG;
}

static inline bool condition_is_on_players(const Condition *condition)
{
    return condition->kind <= FILTER_BLACK;
}

static inline bool condition_is_on_position(const Condition *condition)
{
    return condition->kind == FILTER_FEN || condition->kind == FILTER_MOVES;
}

/* Whether the values of its tags, each NULL if it is missing, satisfy a condition on tags. */
bool condition_accepts_tags(const Condition *condition, const char *first, const char *second);

/* Whether it compares its two tags. If not, the next two functions judge them one at a time. */
static inline bool condition_compares_tags(const Condition *condition)
{
    return condition->kind == FILTER_ELO_DIFF ||
           (condition->kind == FILTER_TAG && condition->tags[1] != NULL);
}

bool condition_accepts(const Condition *condition, const char *value);

/* Whether the verdict on its first tag is final. Either player will do, but both ratings must. */
static inline bool condition_is_settled_by(const Condition *condition, bool first)
{
    return condition->tags[1] == NULL || first == (condition->kind == FILTER_PLAYER);
}

/* Whether all that `value` may stand for is in one of its ranges. */
bool condition_accepts_range(const Condition *condition, Range value);
bool condition_accepts_count(const Condition *condition, size_t count);

/* For a condition on the moves. */
bool condition_accepts_moves(const Condition *condition, const Game *game, bool in_variations);

/* Where the game first has the target or the score that it asks for; or NO_NODE. */
NodeId condition_find(const Condition *condition, const Game *game, bool in_variations);

#endif
