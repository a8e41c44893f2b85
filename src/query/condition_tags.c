/* Testing a game's tags against a condition. */
#include <limits.h>
#include <stdlib.h>

#include "base/fold.h"
#include "query/condition.h"
#include "query/player_name.h"

bool condition_accepts_range(const Condition *condition, Range value)
{
    for (size_t i = 0; i < condition->range_count; i++) {
        if (range_has(condition->ranges[i], value.least) &&
            range_has(condition->ranges[i], value.most)) {
            return true;
        }
    }
    return false;
}

bool condition_accepts_count(const Condition *condition, size_t count)
{
    int value = count < INT_MAX ? (int)count : INT_MAX;
    return condition_accepts_range(condition, (Range){value, value});
}

/* Whatever the value may stand for must pass, and whatever is not surely equal is unequal. */
static bool passes_tag_test(const Condition *condition, const char *value, const char *folded_bound)
{
    if (condition->relation == CONTAINS || condition->relation == LACKS) {
        bool contains = value != NULL && fold_contains(value, folded_bound);
        return contains == (condition->relation == CONTAINS);
    }
    unsigned possible =
        tag_order_compare(condition->order, value != NULL ? value : "", folded_bound);
    if (condition->relation == (LESS | GREATER)) {
        return possible != EQUAL;
    }
    return (possible & ~condition->relation) == 0;
}

/* If the game lacks the other tag, "@name" may be meant as it stands, but has no order. */
static bool passes_against_tag(const Condition *condition, const char *value, const char *other)
{
    if (other == NULL || other[0] == '\0' || other[0] == '?') {
        return !relation_is_order(condition->relation) &&
               passes_tag_test(condition, value, condition->text);
    }
    char *bound = fold_clone(slice_of(other));
    bool passes = passes_tag_test(condition, value, bound);
    free(bound);
    return passes;
}

static bool passes_difference(const Condition *condition, const char *white, const char *black)
{
    int difference = tag_value_rating(white) - tag_value_rating(black);
    return tag_value_rating(white) > 0 && tag_value_rating(black) > 0 &&
           condition_accepts_range(condition, (Range){difference, difference});
}

static bool has_word(const char *text, const char *folded_word)
{
    if (!fold_contains(text, folded_word)) {
        return false;
    }
    char *folded = fold_clone(slice_of(text));
    bool found = false;
    for (Slice rest = slice_of(folded); rest.length > 0 && !found;) {
        found = slice_is(slice_take_word(&rest), folded_word);
    }
    free(folded);
    return found;
}

bool condition_accepts(const Condition *condition, const char *value)
{
    Range range;
    switch (condition->kind) {
    case FILTER_PLAYER:
    case FILTER_WHITE:
    case FILTER_BLACK:
        return value != NULL && player_name_matches(condition->text, value);
    case FILTER_TAG:
        return passes_tag_test(condition, value, condition->text);
    case FILTER_RESULT:
        return strcmp(value != NULL ? value : "*", condition->text) == 0;
    case FILTER_ECO:
        return value != NULL && tag_value_eco(slice_of(value), &range) &&
               condition_accepts_range(condition, range);
    case FILTER_DATE:
        return value != NULL && tag_value_date(slice_of(value), &range) &&
               condition_accepts_range(condition, range);
    case FILTER_THEME:
        return value != NULL && has_word(value, condition->text);
    case FILTER_ELO:
    case FILTER_RATING:
        return value != NULL && tag_value_number(slice_of(value), &range) &&
               condition_accepts_range(condition, range);
    default:
        return value != NULL && fold_contains(value, condition->text);
    }
}

bool condition_accepts_tags(const Condition *condition, const char *first, const char *second)
{
    if (condition_compares_tags(condition)) {
        return condition->kind == FILTER_ELO_DIFF ? passes_difference(condition, first, second)
                                                  : passes_against_tag(condition, first, second);
    }
    bool verdict = condition_accepts(condition, first);
    return condition_is_settled_by(condition, verdict) ? verdict
                                                       : condition_accepts(condition, second);
}
