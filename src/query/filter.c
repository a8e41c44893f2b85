/* Testing games against a filter. */
#include "query/filter.h"

#include "game/line.h"
#include "game/tags.h"

bool filter_has(const Filter *filter, FilterKind kind)
{
    for (size_t i = 0; i < filter->count; i++) {
        if (filter->conditions[i].kind == kind) {
            return true;
        }
    }
    return false;
}

const char *filter_player(const Filter *filter)
{
    for (size_t i = 0; i < filter->count; i++) {
        if (filter->conditions[i].is_required && filter->conditions[i].kind == FILTER_PLAYER) {
            return filter->conditions[i].text;
        }
    }
    return NULL;
}

const ExactPosition *filter_position(const Filter *filter)
{
    const ExactPosition *last = NULL;
    for (size_t i = 0; i < filter->count; i++) {
        const Condition *condition = &filter->conditions[i];
        if (condition->is_required && condition_is_on_position(condition)) {
            last = &condition->targets[0].position;
        }
    }
    return last;
}

static Truth negation_of(Truth truth)
{
    return truth == TRUTH_UNKNOWN ? truth : truth_of(truth == TRUTH_NO);
}

static Truth evaluate(const Filter *filter, TermId id, ConditionTest *test, void *context);

static Truth evaluate_children(const Filter *filter, const Term *term, ConditionTest *test,
                               void *context)
{
    Truth decisive = truth_of(term->kind == TERM_ANY);
    Truth verdict = negation_of(decisive);
    for (TermId id = term->first_child; id != NO_TERM; id = filter->terms[id].next) {
        Truth truth = evaluate(filter, id, test, context);
        if (truth == decisive) {
            return truth;
        }
        verdict = truth == TRUTH_UNKNOWN ? truth : verdict;
    }
    return verdict;
}

static Truth evaluate(const Filter *filter, TermId id, ConditionTest *test, void *context)
{
    const Term *term = &filter->terms[id];
    Truth truth = term->kind == TERM_CONDITION ? test(filter, term->condition, context)
                                               : evaluate_children(filter, term, test, context);
    return term->is_negated ? negation_of(truth) : truth;
}

Truth filter_evaluate(const Filter *filter, ConditionTest *test, void *context)
{
    if (filter->count == 0) {
        return TRUTH_YES;
    }
    /* One condition alone is the usual case, and this runs for each of a million games. */
    TermId top = filter->count == 1 && filter->conditions[0].is_required ? filter->term_count - 1
                                                                         : ROOT_TERM;
    return evaluate(filter, top, test, context);
}

typedef enum { KNOWS_NUMBER, KNOWS_FIRST_TAGS, KNOWS_TAGS, KNOWS_MOVES } Knowledge;

typedef struct {
    Knowledge knowledge;
    size_t number;
    const Game *game;
} Subject;

static bool is_result(const char *tag)
{
    return tag != NULL && strcmp(tag, "Result") == 0;
}

static Truth test_tags(const Condition *condition, const Subject *subject)
{
    const Game *game = subject->game;
    char *const *tags = condition->tags;
    if (subject->knowledge == KNOWS_FIRST_TAGS && (is_result(tags[0]) || is_result(tags[1])) &&
        game_result(game) == RESULT_UNKNOWN) {
        return TRUTH_UNKNOWN;
    }
    return truth_of(condition_accepts_tags(condition, game_tag(game, tags[0]),
                                           tags[1] != NULL ? game_tag(game, tags[1]) : NULL));
}

static Truth test_subject(const Filter *filter, size_t index, void *context)
{
    const Subject *subject = context;
    const Condition *condition = &filter->conditions[index];
    if (condition->kind == FILTER_GAMES) {
        return truth_of(condition_accepts_count(condition, subject->number));
    }
    if (condition_is_on_tags(condition)) {
        return subject->knowledge > KNOWS_NUMBER ? test_tags(condition, subject) : TRUTH_UNKNOWN;
    }
    return subject->knowledge == KNOWS_MOVES
               ? truth_of(condition_accepts_moves(condition, subject->game, filter->in_variations))
               : TRUTH_UNKNOWN;
}

static Truth evaluate_subject(const Filter *filter, Subject subject)
{
    return filter_evaluate(filter, test_subject, &subject);
}

bool filter_may_pass_number(const Filter *filter, size_t number)
{
    return evaluate_subject(filter, (Subject){KNOWS_NUMBER, number, NULL}) != TRUTH_NO;
}

bool filter_may_pass_tags(const Filter *filter, const Game *game, size_t number)
{
    return evaluate_subject(filter, (Subject){KNOWS_FIRST_TAGS, number, game}) != TRUTH_NO;
}

/* The tags come first, since they may spare a search of the moves. */
bool filter_passes(const Filter *filter, const Game *game, size_t number, bool has_moves)
{
    Truth truth = evaluate_subject(filter, (Subject){KNOWS_TAGS, number, game});
    if (truth == TRUTH_UNKNOWN && has_moves) {
        truth = evaluate_subject(filter, (Subject){KNOWS_MOVES, number, game});
    }
    return truth == TRUTH_YES;
}

static size_t last_number_of(const Condition *condition)
{
    size_t last = 0;
    for (size_t i = 0; i < condition->range_count; i++) {
        last = (size_t)condition->ranges[i].most > last ? (size_t)condition->ranges[i].most : last;
    }
    return condition->kind == FILTER_GAMES ? last : SIZE_MAX;
}

static size_t last_number_under(const Filter *filter, TermId id)
{
    const Term *term = &filter->terms[id];
    if (term->is_negated || term->kind == TERM_CONDITION) {
        return term->is_negated ? SIZE_MAX : last_number_of(&filter->conditions[term->condition]);
    }
    size_t last = term->kind == TERM_ALL ? SIZE_MAX : 0;
    for (TermId child = term->first_child; child != NO_TERM; child = filter->terms[child].next) {
        size_t number = last_number_under(filter, child);
        last = (number < last) == (term->kind == TERM_ALL) ? number : last;
    }
    return last;
}

size_t filter_last_number(const Filter *filter)
{
    return filter->count > 0 ? last_number_under(filter, ROOT_TERM) : SIZE_MAX;
}

bool filter_has_places(const Filter *filter)
{
    for (size_t i = 0; i < filter->count; i++) {
        if (filter->conditions[i].target_count > 0 || filter->conditions[i].kind == FILTER_SCORE) {
            return true;
        }
    }
    return false;
}

static NodeId later_node(const Game *game, NodeId first, NodeId second)
{
    if (first == NO_NODE || second == NO_NODE) {
        return first == NO_NODE ? second : first;
    }
    return line_length(game, second) > line_length(game, first) ? second : first;
}

/* What a game lacks has no place, and nor has the side of an --or that fails. */
static NodeId find_match_under(const Filter *filter, TermId id, Subject *subject)
{
    const Term *term = &filter->terms[id];
    if (term->is_negated ||
        (term->kind == TERM_ALL && evaluate(filter, id, test_subject, subject) != TRUTH_YES)) {
        return NO_NODE;
    }
    if (term->kind == TERM_CONDITION) {
        return condition_find(&filter->conditions[term->condition], subject->game,
                              filter->in_variations);
    }
    NodeId match = NO_NODE;
    for (TermId child = term->first_child; child != NO_TERM; child = filter->terms[child].next) {
        match = later_node(subject->game, match, find_match_under(filter, child, subject));
    }
    return match;
}

NodeId filter_find_match(const Filter *filter, const Game *game, size_t number)
{
    Subject subject = {KNOWS_MOVES, number, game};
    return filter->count > 0 ? find_match_under(filter, ROOT_TERM, &subject) : NO_NODE;
}

bool filter_take(const Filter *filter, Taken *taken, const Game *game)
{
    if (filter_has_enough(filter, taken) ||
        (filter->is_unique && game != NULL && !unique_add(&taken->seen, game))) {
        return false;
    }
    taken->count++;
    return true;
}
