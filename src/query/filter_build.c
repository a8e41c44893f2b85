/* Growing a filter's tree, a word at a time. */
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "query/filter.h"

void filter_free(Filter *filter)
{
    for (size_t i = 0; i < filter->count; i++) {
        condition_free(&filter->conditions[i]);
    }
    free(filter->conditions);
    free(filter->terms);
    *filter = (Filter){0};
}

/* Makes a term the last child of `parent`. It uses up a --not that is waiting. */
static TermId add_term(Filter *filter, TermId parent, TermKind kind)
{
    TermId id = filter->term_count++;
    filter->terms = memory_grow(filter->terms, &filter->term_capacity, id + 1, sizeof(Term));
    filter->terms[id] = (Term){.kind = kind,
                               .is_negated = filter->negates_next,
                               .condition = filter->count,
                               .place = filter->place,
                               .parent = parent};
    filter->negates_next = false;

    Term *above = &filter->terms[parent];
    if (above->last_child != NO_TERM) {
        filter->terms[above->last_child].next = id;
    } else {
        above->first_child = id;
    }
    above->last_child = id;
    return id;
}

static void add_group(Filter *filter)
{
    filter->open_term = add_term(filter, add_term(filter, filter->open_term, TERM_ANY), TERM_ALL);
}

static TermId open_group(const Filter *filter)
{
    return filter->terms[filter->open_term].parent;
}

static bool add_condition(Filter *filter, FilterKind kind, Slice argument, Error *error)
{
    Condition condition;
    if (!condition_parse(&condition, kind, argument, error)) {
        return false;
    }
    add_term(filter, filter->open_term, TERM_CONDITION);
    filter->conditions =
        memory_grow(filter->conditions, &filter->capacity, filter->count + 1, sizeof condition);
    filter->conditions[filter->count++] = condition;
    return true;
}

/* Ends a message with where in the filter the trouble is. */
static bool fail_here(const Filter *filter, Error *error)
{
    return filter->count > 0 ? FAIL(error, "%s (after %s)", error->message,
                                    filter->conditions[filter->count - 1].source)
                             : false;
}

static bool awaits_condition(const Filter *filter)
{
    return filter->has_words &&
           (filter->last_word == FILTER_OR || filter->last_word == FILTER_NOT ||
            filter->last_word == FILTER_OPEN);
}

static bool check_condition_came(const Filter *filter, Error *error)
{
    if (awaits_condition(filter)) {
        error_set(error, "a filter must follow %s", FILTER_INFO[filter->last_word].word);
        return fail_here(filter, error);
    }
    return true;
}

static bool add_alternative(Filter *filter, Error *error)
{
    if (!filter->has_words) {
        return FAIL(error, "a filter must come before it");
    }
    if (!check_condition_came(filter, error)) {
        return false;
    }
    filter->open_term = add_term(filter, open_group(filter), TERM_ALL);
    return true;
}

static bool start_group(Filter *filter, Error *error)
{
    if (filter->depth == FILTER_DEEPEST_GROUP) {
        error_set(error, "groups nest no more than %d deep", FILTER_DEEPEST_GROUP);
        return fail_here(filter, error);
    }
    filter->depth++;
    add_group(filter);
    return true;
}

static bool end_group(Filter *filter, Error *error)
{
    if (filter->depth == 0) {
        error_set(error, "there is no ( for it to close");
        return fail_here(filter, error);
    }
    if (!check_condition_came(filter, error)) {
        return false;
    }
    filter->depth--;
    filter->open_term = filter->terms[open_group(filter)].parent;
    return true;
}

static bool read_count(Slice text, size_t *count, Error *error)
{
    int number = 0;
    if (!slice_to_int(slice_trim(text), 1, INT_MAX, &number)) {
        return FAIL(error, "'%.*s' is not a number from 1 up", SLICE_ARGS(text));
    }
    *count = (size_t)number;
    return true;
}

static bool set_duration(Filter *filter, Slice argument, Error *error)
{
    if (filter->last_word != FILTER_PATTERN && filter->last_word != FILTER_MATERIAL) {
        error_set(error, "it must come right after a --pattern or a --material");
        return fail_here(filter, error);
    }
    Condition *condition = &filter->conditions[filter->count - 1];
    bool is_read = true;
    for (size_t i = 0; i < condition->target_count && is_read; i++) {
        is_read = read_count(argument, &condition->targets[i].pattern.duration, error);
    }
    return is_read;
}

static bool add_setting(Filter *filter, FilterKind kind, Slice argument, Error *error)
{
    if (filter->has_words && filter->last_word == FILTER_NOT) {
        return FAIL(error, "it holds for the whole filter, so it cannot follow --not");
    }
    filter->either_colour |= kind == FILTER_EITHER_COLOUR;
    filter->in_variations |= kind == FILTER_IN_VARIATIONS;
    filter->is_unique |= kind == FILTER_UNIQUE;
    return kind != FILTER_FIRST || read_count(argument, &filter->most_games, error);
}

static bool add_word(Filter *filter, FilterKind kind, Slice argument, Error *error)
{
    switch (kind) {
    case FILTER_OR:
        return add_alternative(filter, error);
    case FILTER_NOT:
        filter->negates_next = !filter->negates_next;
        return true;
    case FILTER_OPEN:
        return start_group(filter, error);
    case FILTER_CLOSE:
        return end_group(filter, error);
    case FILTER_FOR:
        return set_duration(filter, argument, error);
    default:
        return add_condition(filter, kind, argument, error);
    }
}

bool filter_add(Filter *filter, FilterKind kind, Slice argument, Error *error)
{
    if (kind >= FILTER_EITHER_COLOUR) {
        return add_setting(filter, kind, argument, error);
    }
    if (filter->term_count == 0) {
        add_group(filter);
    }
    if (!add_word(filter, kind, argument, error)) {
        return false;
    }
    filter->has_words = true;
    filter->last_word = kind;
    return true;
}

static void mark_required(Filter *filter, TermId id)
{
    const Term *term = &filter->terms[id];
    if (term->is_negated || (term->kind == TERM_ANY && term->first_child != term->last_child)) {
        return;
    }
    if (term->kind == TERM_CONDITION) {
        filter->conditions[term->condition].is_required = true;
    }
    for (TermId child = term->first_child; child != NO_TERM; child = filter->terms[child].next) {
        mark_required(filter, child);
    }
}

bool filter_finish(Filter *filter, Error *error)
{
    if (!check_condition_came(filter, error)) {
        return false;
    }
    if (filter->depth > 0) {
        const Term *group = &filter->terms[open_group(filter)];
        filter->place = group->place;
        return FAIL(error, "the ( before %s is never closed",
                    filter->conditions[group->condition].source);
    }
    for (size_t i = 0; i < filter->count && filter->either_colour; i++) {
        condition_allow_mirror(&filter->conditions[i]);
    }
    if (filter->count > 0) {
        mark_required(filter, ROOT_TERM);
    }
    return true;
}
