/* Exchanges on one square, and the threats that they make. Only legal moves count. */
#include "review/exchange.h"

#include "base/clamp.h"
#include "chess/movegen.h"
#include "chess/outcome.h"

Move exchange_cheapest_capture(const Position *position, Square square)
{
    MoveList list;
    movegen_noisy(position, &list);
    Move cheapest = NO_MOVE;
    PieceType cheapest_type = NO_PIECE;
    for (size_t i = 0; i < list.count; i++) {
        PieceType type = position_type_at(position, move_from(list.moves[i]));
        if (move_to(list.moves[i]) == square && type < cheapest_type) {
            cheapest = list.moves[i];
            cheapest_type = type;
        }
    }
    return cheapest;
}

int exchange_value(Position position, Move move)
{
    int taken[SQUARE_COUNT];
    size_t count = 0;
    for (; move != NO_MOVE; move = exchange_cheapest_capture(&position, move_to(move))) {
        Color mover = position.turn;
        int before = outcome_material_lead(&position, mover);
        position_play(&position, move);
        taken[count++] = outcome_material_lead(&position, mover) - before;
    }

    int value = 0;
    while (count > 0) {
        value = taken[--count] - larger(value, 0);
    }
    return value;
}

int exchange_best(const Position *position)
{
    MoveList list;
    movegen_noisy(position, &list);
    int best = 0;
    for (size_t i = 0; i < list.count; i++) {
        best = larger(best, exchange_value(*position, list.moves[i]));
    }
    return best;
}

static Position position_after(Position position, Move move)
{
    position_play(&position, move);
    return position;
}

int exchange_threatened(const Position *position)
{
    Position passed = position_after(*position, NULL_MOVE);
    return exchange_best(&passed);
}

Move exchange_threatened_mate(const Position *position)
{
    if (position_in_check(position)) {
        return NO_MOVE;
    }
    Position passed = position_after(*position, NULL_MOVE);
    MoveList list;
    movegen_legal(&passed, &list);
    for (size_t i = 0; i < list.count; i++) {
        Position after = position_after(passed, list.moves[i]);
        if (outcome_is_checkmate(&after)) {
            return list.moves[i];
        }
    }
    return NO_MOVE;
}

bool exchange_is_trapped(const Position *position, Square square)
{
    if (position_in_check(position)) {
        return false;
    }
    Position passed = position_after(*position, NULL_MOVE);
    if (exchange_value(passed, exchange_cheapest_capture(&passed, square)) <= 0) {
        return false;
    }
    MoveList list;
    movegen_legal(position, &list);
    for (size_t i = 0; i < list.count; i++) {
        if (move_from(list.moves[i]) == square && exchange_value(*position, list.moves[i]) >= 0) {
            return false;
        }
    }
    return true;
}
