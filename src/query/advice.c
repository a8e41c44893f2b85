/* Conditions that stand side by side where --or was meant, and names that are too exact. */
#include "query/advice.h"

static bool ranges_overlap(const Condition *a, const Condition *b)
{
    for (const Range *range = a->ranges; range < a->ranges + a->range_count; range++) {
        for (const Range *other = b->ranges; other < b->ranges + b->range_count; other++) {
            if (range->least <= other->most && other->least <= range->most) {
                return true;
            }
        }
    }
    return false;
}

/* Neither 5 and 5.1 nor 2000 and 2000.06 are different values. */
static bool ask_for_different_values(const Condition *a, const Condition *b)
{
    return a->relation == EQUAL && b->relation == EQUAL && strcmp(a->tags[0], b->tags[0]) == 0 &&
           !condition_compares_tags(a) && !condition_compares_tags(b) &&
           !condition_accepts(a, b->text) && !condition_accepts(b, a->text);
}

static bool is_mate_or_stalemate(const Condition *condition)
{
    return condition->ending == ENDING_CHECKMATE || condition->ending == ENDING_STALEMATE;
}

/* They are of one kind. */
static bool cannot_both_hold(const Condition *a, const Condition *b)
{
    switch (a->kind) {
    case FILTER_RESULT:
        return strcmp(a->text, b->text) != 0;
    case FILTER_TAG:
        return ask_for_different_values(a, b);
    case FILTER_ENDS:
        return a->ending != b->ending && is_mate_or_stalemate(a) && is_mate_or_stalemate(b);
    case FILTER_SCORE: /* each may hold at another move */
        return false;
    default:
        return a->range_count > 0 && !ranges_overlap(a, b);
    }
}

static bool are_different_names(const Condition *a, const Condition *b)
{
    return a->kind >= FILTER_WHITE && a->kind <= FILTER_SITE && strstr(a->text, b->text) == NULL &&
           strstr(b->text, a->text) == NULL;
}

typedef bool Clash(const Condition *earlier, const Condition *later);

/* Each condition is compared with the last one of its kind, which keeps the time linear. */
static bool find_among_children(const Filter *filter, const Term *parent, Clash *clash,
                                const Condition *pair[2])
{
    const Condition *last_of_kind[FILTER_KIND_COUNT] = {0};
    for (TermId id = parent->first_child; id != NO_TERM; id = filter->terms[id].next) {
        const Term *term = &filter->terms[id];
        if (term->kind != TERM_CONDITION || term->is_negated) {
            continue;
        }
        pair[1] = &filter->conditions[term->condition];
        pair[0] = last_of_kind[pair[1]->kind];
        last_of_kind[pair[1]->kind] = pair[1];
        if (pair[0] != NULL && clash(pair[0], pair[1])) {
            return true;
        }
    }
    return false;
}

static bool find_pair(const Filter *filter, Clash *clash, const Condition *pair[2])
{
    for (size_t id = 0; id < filter->term_count; id++) {
        const Term *term = &filter->terms[id];
        if (term->kind == TERM_ALL && find_among_children(filter, term, clash, pair)) {
            return true;
        }
    }
    return false;
}

bool filter_find_clash(const Filter *filter, Error *warning)
{
    const Condition *pair[2];
    if (!find_pair(filter, cannot_both_hold, pair)) {
        return false;
    }
    error_set(warning, "%s and %s cannot both hold; put --or between them", pair[0]->source,
              pair[1]->source);
    return true;
}

/* Files spell first names in many ways: Mikhail and Mihail, Garry and Gary. */
static bool has_first_name(const Condition *condition)
{
    Slice rest = slice_trim(slice_of(condition->text));
    rest.length -= slice_ends_with(rest, ",");
    return condition_is_on_players(condition) && (slice_has(rest, ' ') || slice_has(rest, ','));
}

bool filter_explain_no_match(const Filter *filter, Error *advice)
{
    const Condition *pair[2];
    if (find_pair(filter, are_different_names, pair)) {
        error_set(advice, "%s and %s must both hold; for either, use --or", pair[0]->source,
                  pair[1]->source);
        return true;
    }
    for (size_t i = 0; i < filter->count; i++) {
        if (filter->conditions[i].is_required && has_first_name(&filter->conditions[i])) {
            error_set(advice, "try the surname alone, since files spell first names differently");
            return true;
        }
    }
    return false;
}
