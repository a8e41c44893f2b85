/* Which games are wanted: conditions, joined into a tree by AND, OR and NOT. The command line and
 * the game list share it. */
#ifndef TABIYA_QUERY_FILTER_H
#define TABIYA_QUERY_FILTER_H

#include "query/condition.h"
#include "query/unique.h"

enum { FILTER_DEEPEST_GROUP = 32 };

typedef enum { TERM_CONDITION, TERM_ALL, TERM_ANY } TermKind;

/* An index among a filter's terms. The root is nobody's child, so its index also means none. */
typedef size_t TermId;

enum { ROOT_TERM = 0, NO_TERM = 0 };

/* The root and each group is a TERM_ANY, which has a TERM_ALL for each side of an --or. Their
 * children are conditions and groups. */
typedef struct {
    TermKind kind;
    bool is_negated;
    size_t condition; /* the index of its own, or of the first within it */
    size_t place;     /* see Filter */
    TermId parent;
    TermId first_child;
    TermId last_child;
    TermId next;
} Term;

/* A zeroed Filter passes every game. */
typedef struct {
    Condition *conditions;
    size_t count;
    size_t capacity;
    Term *terms;
    size_t term_count;
    size_t term_capacity;

    bool either_colour;
    bool in_variations;
    bool is_unique;
    size_t most_games; /* 0 for all */

    /* While words are being added. */
    TermId open_term; /* the TERM_ALL that takes the next */
    size_t depth;
    bool negates_next;
    bool has_words;
    FilterKind last_word;
    size_t place; /* the caller may say here where each word is. After an error, where that is */
} Filter;

void filter_free(Filter *filter);

/* Adds the next word. `argument` is ignored by a kind that takes none. */
bool filter_add(Filter *filter, FilterKind kind, Slice argument, Error *error);

/* Checks that the words make a whole. Only then may the filter be used. */
bool filter_finish(Filter *filter, Error *error);

/* Does both for a line such as `--white Tal --moves "e4 c5"`. Words that follow no option name a
 * player. Places are offsets in the line. */
bool filter_add_line(Filter *filter, Slice line, Error *error);

/* The option whose argument the end of a line is, and that argument so far. False if the line ends
 * elsewhere. */
bool filter_line_ends_in_argument(Slice line, FilterKind *kind, Slice *argument);

static inline bool filter_is_empty(const Filter *filter)
{
    return filter->count == 0 && !filter->is_unique && filter->most_games == 0;
}

bool filter_has(const Filter *filter, FilterKind kind);

/* Whether it has an --or outside any group. */
static inline bool filter_has_alternatives(const Filter *filter)
{
    return filter->count > 0 &&
           filter->terms[ROOT_TERM].first_child != filter->terms[ROOT_TERM].last_child;
}

static inline bool filter_reads_comments(const Filter *filter)
{
    return filter->is_unique || filter_has(filter, FILTER_COMMENT) ||
           filter_has(filter, FILTER_SCORE);
}

/* The folded name that --player gives, if every game must have it; or NULL. */
const char *filter_player(const Filter *filter);

/* The last position that every game must reach; or NULL. */
const ExactPosition *filter_position(const Filter *filter);

typedef enum { TRUTH_NO, TRUTH_YES, TRUTH_UNKNOWN } Truth;

static inline Truth truth_of(bool holds)
{
    return holds ? TRUTH_YES : TRUTH_NO;
}

/* What is known of the condition with that index. */
typedef Truth ConditionTest(const Filter *filter, size_t index, void *context);

/* The verdict, if what is known settles it. Every quick rejection is this with a test that knows
 * only some of a game, so none can disagree with the whole. */
Truth filter_evaluate(const Filter *filter, ConditionTest *test, void *context);

/* The quick rejections, cheapest first; prefilter.h has one more. Numbers count from 1. */
bool filter_may_pass_number(const Filter *filter, size_t number);

/* Before the moves are read, which may yet supply the result. */
bool filter_may_pass_tags(const Filter *filter, const Game *game, size_t number);

/* No game after this one can pass. */
size_t filter_last_number(const Filter *filter);

/* Without `has_moves` only the tags are known, and the game passes only if they settle it. */
bool filter_passes(const Filter *filter, const Game *game, size_t number, bool has_moves);

/* Whether it looks for anything that has a place in a game. */
bool filter_has_places(const Filter *filter);

/* Where the game has what it passes for, or the latest of several such places; or NO_NODE. */
NodeId filter_find_match(const Filter *filter, const Game *game, size_t number);

/* What --unique and --first know of the games so far. A zeroed one is ready. */
typedef struct {
    UniqueSet seen;
    size_t count;
} Taken;

static inline bool filter_depends_on_order(const Filter *filter)
{
    return filter->is_unique || filter->most_games > 0;
}

static inline bool filter_has_enough(const Filter *filter, const Taken *taken)
{
    return filter->most_games > 0 && taken->count == filter->most_games;
}

/* Whether a game that passes is wanted after those before it. With NULL, it repeats none. */
bool filter_take(const Filter *filter, Taken *taken, const Game *game);

#endif
