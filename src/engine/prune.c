/* Pruning and reducing moves. Margins are in centipawns. */
#include "engine/prune.h"

#include "base/clamp.h"
#include "engine/exchange.h"

enum {
    DELTA_MARGIN = 160,
    FUTILITY_DEPTH = 7,
    FUTILITY_MARGIN = 100,
    POOR_STANDING_DEPTH = 3,
    SACRIFICE_DEPTH = 3,

    /* What a move may lose in the exchange on its square, and still be searched. */
    FORCING_LOSS = 100, /* for each ply */
    QUIET_LOSS = 25,    /* times the square of the depth */

    /* In the units of order_standing(), for each ply. */
    POOR_STANDING = -3000,
    STANDING_FOR_A_PLY = 8000,
};

bool prune_is_hopeless_capture(const Node *node, Move move)
{
    const Position *position = &node->frame->position;
    return !node->in_check && move_promotion(move) == NO_PIECE &&
           node->frame->static_score + DELTA_MARGIN +
                   EXCHANGE_VALUES[position_victim(position, move)] <=
               node->alpha;
}

/* A sacrifice with check that leaves one reply is cheap to search, and is how many mates begin. */
static bool is_needless_sacrifice(const Node *node, Move move)
{
    const Position *position = &node->frame->position;
    if (exchange_gains(position, move, -FORCING_LOSS * node->depth)) {
        return false;
    }
    if (node->depth < SACRIFICE_DEPTH || !move_checks_directly(position, move)) {
        return true;
    }
    Position after = *position;
    position_play(&after, move);
    return movegen_count(&after) > 1;
}

static bool skips_quiet_move(const Search *search, const Node *node, Picker *picker, Move move)
{
    int depth = larger(node->depth - search->reductions[node->depth][node->move_count], 0);
    if (!node->in_check && depth <= FUTILITY_DEPTH &&
        node->frame->static_score + FUTILITY_MARGIN * (depth + 1) + 20 <= node->alpha) {
        picker->skips_quiet = true;
        return true;
    }
    if (depth <= POOR_STANDING_DEPTH &&
        order_standing(&node->order, move) < POOR_STANDING * node->depth) {
        return true;
    }
    return !exchange_gains(&node->frame->position, move, -QUIET_LOSS * depth * depth);
}

bool prune_skips(const Search *search, const Node *node, Picker *picker, Move move)
{
    const Position *position = &node->frame->position;
    if (node->ply == 0 || node->best_score <= -SCORE_NEAR_MATE || node->alpha >= DECISIVE_LEAD ||
        !mover_has_pieces(position)) {
        return false;
    }

    int enough_moves = (3 + node->depth * node->depth) / (node->is_improving ? 1 : 2);
    picker->skips_quiet |= node->move_count >= enough_moves;

    if (!move_is_quiet(position, move)) {
        return picker_is_at_bad_captures(picker) && is_needless_sacrifice(node, move);
    }
    if (move_checks_directly(position, move)) {
        return is_needless_sacrifice(node, move);
    }
    return skips_quiet_move(search, node, picker, move);
}

int prune_reduction(const Search *search, const Node *node, Move move)
{
    if (node->depth < 2 || node->move_count <= 1 + node->is_principal) {
        return 0;
    }

    /* Each reason is worth one ply. */
    int reduction = search->reductions[node->depth][node->move_count];
    reduction += !node->is_improving;
    reduction += node->expects_cutoff;
    reduction -= node->is_principal;
    reduction -= move == node->frame->killer;
    reduction -= position_in_check(&node->frame[1].position);
    reduction -= !move_is_quiet(&node->frame->position, move);
    reduction -= order_standing(&node->order, move) / STANDING_FOR_A_PLY;
    return clamped(reduction, 0, node->depth - 2);
}
