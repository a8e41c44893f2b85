/* Comparing each condition with the last one of its kind beside it. */
#include "query/clash.h"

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

static bool find_among_children(const Filter *filter, const Term *parent, ClashKind kind,
                                Error *warning)
{
    const Condition *last_of_kind[FILTER_KIND_COUNT] = {0};
    for (TermId id = parent->first_child; id != NO_TERM; id = filter->terms[id].next) {
        const Term *term = &filter->terms[id];
        if (term->kind != TERM_CONDITION || term->is_negated) {
            continue;
        }
        const Condition *later = &filter->conditions[term->condition];
        const Condition *earlier = last_of_kind[later->kind];
        last_of_kind[later->kind] = later;
        if (earlier != NULL && (kind == CLASH_CERTAIN ? cannot_both_hold(earlier, later)
                                                      : are_different_names(earlier, later))) {
            error_set(warning,
                      kind == CLASH_CERTAIN ? "%s and %s cannot both hold; put --or between them"
                                            : "%s and %s must both hold; for either, use --or",
                      earlier->source, later->source);
            return true;
        }
    }
    return false;
}

bool filter_find_clash(const Filter *filter, ClashKind kind, Error *warning)
{
    for (size_t id = 0; id < filter->term_count; id++) {
        const Term *term = &filter->terms[id];
        if (term->kind == TERM_ALL && find_among_children(filter, term, kind, warning)) {
            return true;
        }
    }
    return false;
}
