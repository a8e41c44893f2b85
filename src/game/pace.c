/* Times are in per cent of an even share of the clock. They are the medians of 450 games on
 * Lichess, of three minutes a side or more. */
#include "game/pace.h"

#include "base/clamp.h"
#include "base/memory.h"
#include "chess/movegen.h"

enum {
    BOOK_PERCENT = 20,
    RECAPTURE_PERCENT = 33,
    FEW_CHOICES_PERCENT = 50,
    QUIET_PERCENT = 65,
    PERCENT_FOR_EACH_CAPTURE = 10,

    FEW_CHOICES = 10,
    MOST_CAPTURES = 4,
    USUAL_MOVES_TO_GO = 35,
    LARGEST_SHARE_MS = 8 * SECOND,
    SMALLEST_FRACTION_LEFT = 10,
};

static int percent_for(const Turn *turn)
{
    if (turn->is_book) {
        return BOOK_PERCENT;
    }
    if (move_to(turn->move) == turn->captured) {
        return RECAPTURE_PERCENT;
    }
    MoveList list;
    movegen_legal(&turn->position, &list);
    if (list.count < FEW_CHOICES) {
        return FEW_CHOICES_PERCENT;
    }
    int captures = 0;
    for (size_t i = 0; i < list.count; i++) {
        captures += position_victim(&turn->position, list.moves[i]) != NO_PIECE;
    }
    return QUIET_PERCENT + PERCENT_FOR_EACH_CAPTURE * smaller(captures, MOST_CAPTURES);
}

static Milliseconds even_share(const Clock *clock)
{
    ClockStage stage = clock_stage(clock, clock->turn);
    int moves_to_go = clock_moves_to_go(clock, clock->turn);
    Milliseconds share =
        clock->left[clock->turn] / (moves_to_go > 0 ? moves_to_go : USUAL_MOVES_TO_GO);
    return earlier_of(share + (stage.increment + stage.delay) * 4 / 5, LARGEST_SHARE_MS);
}

Milliseconds pace_thinking_time(const Turn *turn, const Clock *clock, Random *random)
{
    /* Nobody takes the same time twice, and long thoughts are rarer than short ones. */
    static const int SPREAD[] = {35, 55, 75, 100, 130, 180, 260};
    Milliseconds usual = even_share(clock) * percent_for(turn) / 100;
    Milliseconds time = usual * SPREAD[random_below(random, COUNT_OF(SPREAD))] / 100;
    return earlier_of(time, clock->left[clock->turn] / SMALLEST_FRACTION_LEFT);
}
