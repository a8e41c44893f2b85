/* Choosing which move to try next. */
#include "engine/order.h"

#include <limits.h>
#include <stdlib.h>

#include "base/clamp.h"
#include "engine/exchange.h"

enum {
    MOST_RECORD = 16384,
    MOST_BONUS = 1800,
    CHECK_BONUS = 10000,
    KILLER_PRIORITY = 100000,
    GOOD_CAPTURE_PRIORITY = 1000000,
    BAD_CAPTURE_PRIORITY = -1000000,
};

static size_t mover_of(const Position *position, Move move)
{
    return position->turn * PIECE_TYPE_COUNT + position_type_at(position, move_from(move));
}

static int16_t *capture_record(const OrderContext *context, Move move)
{
    const Position *position = context->position;
    return &context->history->captures[position_victim(position, move)]
                .of[mover_of(position, move)][move_to(move)];
}

static int quiet_standing(const OrderContext *context, Move move)
{
    size_t mover = mover_of(context->position, move);
    Square to = move_to(move);
    return context->history->quiet[context->position->turn][move_from(move)][to] +
           context->replies[0]->of[mover][to] + context->replies[1]->of[mover][to];
}

int order_standing(const OrderContext *context, Move move)
{
    return move_is_quiet(context->position, move) ? quiet_standing(context, move)
                                                  : *capture_record(context, move);
}

MoveRecord *order_replies_to(const OrderContext *context, Move move)
{
    return &context->history->replies[mover_of(context->position, move)][move_to(move)];
}

/* The nearer a record is to its limit, the less it moves towards it. */
static void nudge(int16_t *record, int bonus)
{
    *record = (int16_t)(*record + bonus - *record * abs(bonus) / MOST_RECORD);
}

static void reward(const OrderContext *context, Move move, int bonus)
{
    if (!move_is_quiet(context->position, move)) {
        nudge(capture_record(context, move), bonus);
        return;
    }
    size_t mover = mover_of(context->position, move);
    nudge(&context->history->quiet[context->position->turn][move_from(move)][move_to(move)], bonus);
    nudge(&context->replies[0]->of[mover][move_to(move)], bonus);
    nudge(&context->replies[1]->of[mover][move_to(move)], bonus);
}

void order_learn(const OrderContext *context, Move best, const Move *tried, size_t tried_count,
                 int depth)
{
    int bonus = smaller(250 * depth - 100, MOST_BONUS);
    bool best_is_quiet = move_is_quiet(context->position, best);
    reward(context, best, bonus);
    for (size_t i = 0; i < tried_count; i++) {
        if (best_is_quiet || !move_is_quiet(context->position, tried[i])) {
            reward(context, tried[i], -bonus);
        }
    }
}

void picker_start(Picker *picker, const OrderContext *context, bool only_noisy)
{
    picker->context = context;
    picker->taken = 0;
    picker->is_ranked = false;
    picker->skips_quiet = false;
    (only_noisy ? movegen_noisy : movegen_legal)(context->position, &picker->list);
}

bool move_checks_directly(const Position *position, Move move)
{
    Color us = position->turn;
    PieceType type = position_type_at(position, move_from(move));
    Bitboard attacks = type == PAWN
                           ? pawn_attacks(us, move_to(move))
                           : piece_attacks(type, move_to(move), position_occupied(position));
    return (attacks & position_pieces(position, opponent_of(us), KING)) != 0;
}

/* Checks come early, or the search would give up on quiet moves before it met a mate. */
static int quiet_priority(const OrderContext *context, Move move)
{
    if (move == context->killer) {
        return KILLER_PRIORITY;
    }
    return quiet_standing(context, move) +
           (move_checks_directly(context->position, move) ? CHECK_BONUS : 0);
}

static int priority_of(const OrderContext *context, Move move)
{
    const Position *position = context->position;
    if (move_is_quiet(position, move)) {
        return quiet_priority(context, move);
    }
    int gain =
        EXCHANGE_VALUES[position_victim(position, move)] + EXCHANGE_VALUES[move_promotion(move)];
    return (exchange_gains(position, move, 0) ? GOOD_CAPTURE_PRIORITY : BAD_CAPTURE_PRIORITY) +
           16 * gain + *capture_record(context, move);
}

static Move take(Picker *picker, size_t index)
{
    Move *moves = picker->list.moves;
    size_t front = picker->taken++;
    Move move = moves[index];
    moves[index] = moves[front];
    if (picker->is_ranked) {
        int priority = picker->priorities[index];
        picker->priorities[index] = picker->priorities[front];
        picker->priorities[front] = priority;
    }
    return move;
}

static void drop_quiet_moves(Picker *picker)
{
    size_t kept = picker->taken;
    for (size_t i = picker->taken; i < picker->list.count; i++) {
        if (abs(picker->priorities[i]) > KILLER_PRIORITY) {
            picker->list.moves[kept] = picker->list.moves[i];
            picker->priorities[kept++] = picker->priorities[i];
        }
    }
    picker->list.count = kept;
}

Move picker_next(Picker *picker)
{
    const MoveList *list = &picker->list;
    /* The first move so often settles the matter that the others are not ranked until it fails. */
    for (size_t i = 0; picker->taken == 0 && picker->context->first != NO_MOVE && i < list->count;
         i++) {
        if (list->moves[i] == picker->context->first) {
            picker->priorities[0] = INT_MAX;
            return take(picker, i);
        }
    }
    for (size_t i = picker->taken; !picker->is_ranked && i < list->count; i++) {
        picker->priorities[i] = priority_of(picker->context, list->moves[i]);
    }
    picker->is_ranked = true;
    if (picker->skips_quiet) {
        drop_quiet_moves(picker);
    }
    if (picker->taken == list->count) {
        return NO_MOVE;
    }

    size_t best = picker->taken;
    int highest = picker->priorities[best];
    for (size_t i = best + 1; i < list->count; i++) {
        best = picker->priorities[i] > highest ? i : best;
        highest = picker->priorities[i] > highest ? picker->priorities[i] : highest;
    }
    return take(picker, best);
}

bool picker_is_at_bad_captures(const Picker *picker)
{
    return picker->priorities[picker->taken - 1] < BAD_CAPTURE_PRIORITY / 2;
}
