/* Testing games against a filter. */
#include "query/filter.h"

#include <limits.h>
#include <stdlib.h>

#include "base/fold.h"
#include "game/line.h"
#include "game/replay.h"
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

static bool needs_moves(const Filter *filter)
{
    for (size_t i = 0; i < filter->count; i++) {
        if (filter->conditions[i].kind >= FILTER_PLIES &&
            filter->conditions[i].kind != FILTER_UNIQUE) {
            return true;
        }
    }
    return false;
}

/* All that `value` may stand for must be in one of the ranges. */
static bool is_within(const Condition *condition, Range value)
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
    return is_within(condition, (Range){value, value});
}

bool filter_passes_number(const Filter *filter, size_t number)
{
    for (size_t i = 0; i < filter->count; i++) {
        if (filter->conditions[i].kind == FILTER_GAMES &&
            !condition_accepts_count(&filter->conditions[i], number)) {
            return false;
        }
    }
    return true;
}

size_t filter_last_number(const Filter *filter)
{
    size_t last = SIZE_MAX;
    for (size_t i = 0; i < filter->count; i++) {
        const Condition *condition = &filter->conditions[i];
        size_t most = 0;
        for (size_t range = 0; range < condition->range_count; range++) {
            most = (size_t)condition->ranges[range].most > most
                       ? (size_t)condition->ranges[range].most
                       : most;
        }
        last = condition->kind == FILTER_GAMES && most < last ? most : last;
    }
    return last;
}

/* Whatever the value may stand for must pass, and whatever is not surely equal is unequal. */
static bool passes_tag_test(const Condition *condition, const char *value)
{
    if (condition->relation == CONTAINS) {
        return value != NULL && fold_contains(value, condition->text);
    }
    unsigned possible =
        tag_order_compare(condition->order, value != NULL ? value : "", condition->text);
    if (condition->relation == (LESS | GREATER)) {
        return possible != EQUAL;
    }
    return (possible & ~condition->relation) == 0;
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
    case FILTER_TAG:
        return passes_tag_test(condition, value);
    case FILTER_RESULT:
        return strcmp(value != NULL ? value : "*", condition->text) == 0;
    case FILTER_ECO:
        return value != NULL && tag_value_eco(slice_of(value), &range) &&
               is_within(condition, range);
    case FILTER_DATE:
        return value != NULL && tag_value_date(slice_of(value), &range) &&
               is_within(condition, range);
    case FILTER_THEME:
        return value != NULL && has_word(value, condition->text);
    case FILTER_ELO:
    case FILTER_RATING:
        return value != NULL && tag_value_number(slice_of(value), &range) &&
               is_within(condition, range);
    default:
        return value != NULL && fold_contains(value, condition->text);
    }
}

static bool passes_on_tags(const Condition *condition, const Game *game)
{
    bool first = condition_accepts(condition, game_tag(game, condition->tags[0]));
    if (condition_is_settled_by(condition, first)) {
        return first;
    }
    return condition_accepts(condition, game_tag(game, condition->tags[1]));
}

static bool passes_tags(const Filter *filter, const Game *game, bool result_is_final)
{
    for (size_t i = 0; i < filter->count; i++) {
        const Condition *condition = &filter->conditions[i];
        if (!condition_is_on_tags(condition) || passes_on_tags(condition, game)) {
            continue;
        }
        if (result_is_final || strcmp(condition->tags[0], "Result") != 0 ||
            game_result(game) != RESULT_UNKNOWN) {
            return false;
        }
    }
    return true;
}

bool filter_may_pass_tags(const Filter *filter, const Game *game)
{
    return passes_tags(filter, game, false);
}

static bool has_material(const Position *position, Color color, const int counts[PIECE_TYPE_COUNT])
{
    for (PieceType type = PAWN; type < KING; type++) {
        if (bitboard_count(position_pieces(position, color, type)) != counts[type]) {
            return false;
        }
    }
    return true;
}

/* Either side may have either set. */
static bool matches_material(const Condition *condition, const Position *position)
{
    const int *first = condition->material[0];
    const int *second = condition->material[1];
    return (has_material(position, WHITE, first) && has_material(position, BLACK, second)) ||
           (has_material(position, WHITE, second) && has_material(position, BLACK, first));
}

static NodeId find_material(const Condition *condition, const Game *game)
{
    Replay replay = replay_main_line(game);
    while (!matches_material(condition, &replay.position)) {
        if (!replay_step(&replay)) {
            return NO_NODE;
        }
    }
    return replay.node;
}

NodeId condition_find(const Condition *condition, const Game *game)
{
    if (condition->kind == FILTER_MATERIAL) {
        return find_material(condition, game);
    }
    return condition_is_on_position(condition) ? exact_position_find(&condition->pattern, game)
                                               : NO_NODE;
}

/* Several may be true of one position, so this does not ask which of them ends the game. */
static bool ends_by(const Game *game, Ending ending)
{
    NodeId end = line_end(game, ROOT_NODE);
    if (ending == ENDING_THREEFOLD) {
        return line_occurrences(game, end) >= 3;
    }
    Position last = line_position(game, end);
    if (ending == ENDING_FIFTY_MOVES) {
        return last.halfmove_clock >= FIFTY_MOVES && !outcome_is_checkmate(&last);
    }
    if (ending == ENDING_DEAD_MATERIAL) {
        return !outcome_can_mate(&last, WHITE) && !outcome_can_mate(&last, BLACK);
    }
    return outcome_ending(&last, 1) == ending;
}

static bool has_comment(const Game *game, const char *folded)
{
    bool found = false;
    for (NodeId node = ROOT_NODE; node != NO_NODE && !found; node = line_next_in_tree(game, node)) {
        for (CommentPlace place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
            const char *comment = game_comment(game, node, place);
            found |= comment[0] != '\0' && fold_contains(comment, folded);
        }
    }
    return found;
}

static bool passes_on_moves(const Condition *condition, const Game *game)
{
    switch (condition->kind) {
    case FILTER_PLIES:
        return condition_accepts_count(condition, line_length(game, line_end(game, ROOT_NODE)));
    case FILTER_FEN:
    case FILTER_MOVES:
    case FILTER_MATERIAL:
        return condition_find(condition, game) != NO_NODE;
    case FILTER_ENDS:
        return ends_by(game, condition->ending);
    case FILTER_COMMENT:
        return has_comment(game, condition->text);
    default:
        return true;
    }
}

bool filter_passes_game(const Filter *filter, const Game *game, bool has_moves, UniqueSet *seen)
{
    if (!passes_tags(filter, game, true)) {
        return false;
    }
    if (!has_moves) {
        return !needs_moves(filter); /* unknown moves match none, and repeat none */
    }
    for (size_t i = 0; i < filter->count; i++) {
        if (!passes_on_moves(&filter->conditions[i], game)) {
            return false;
        }
    }
    return seen == NULL || unique_add(seen, game);
}
