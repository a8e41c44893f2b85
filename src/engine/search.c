/* Principal variation search, with quiescence and the usual ways of looking at less. Margins are
 * in centipawns. */
#include "engine/search.h"

#include <stdlib.h>
#include <string.h>

#include "chess/outcome.h"
#include "engine/evaluate.h"
#include "engine/exchange.h"
#include "engine/terms.h"

enum {
    NODES_BETWEEN_CHECKS = 1024,
    NO_SCORE = -SCORE_INFINITE,
    MOST_REMEMBERED_TRIES = 32,
    BIAS_GRAIN = 128,
    MOST_BIAS = 64 * BIAS_GRAIN,

    STANDING_MARGIN = 75, /* for each ply: a lead that no search is likely to undo */
    RAZOR_MARGIN = 280,
    FUTILITY_MARGIN = 100,
    DELTA_MARGIN = 160,
    DECISIVE_LEAD = 1000, /* beyond it a better move is likely a mate, which margins cannot see */
    SINGULAR_DEPTH = 6,
};

/* One call of the search. */
typedef struct {
    Frame *frame;
    int ply;
    int depth;
    int alpha;
    int beta;
    bool is_principal; /* its window is open: its exact score is wanted */
    bool expects_cutoff;
    bool in_check;
    bool is_improving; /* it stands better than two plies ago */
    Finding known;
    int raw_score; /* the evaluation, before any correction */
    int best_score;
    Move best_move;
    int move_count;
    OrderContext order;
} Node;

static int search_node(Search *search, int ply, int depth, int alpha, int beta,
                       bool expects_cutoff);

static PositionKey key_at(const Search *search, int ply)
{
    return search->keys[search->root_key + ply];
}

static bool must_stop(Search *search)
{
    if (++search->nodes % NODES_BETWEEN_CHECKS == 0 || search->nodes >= search->node_limit) {
        /* The first depth always finishes, so that there is a move to play. */
        search->is_stopped |=
            search->root_depth > 1 &&
            (search->nodes >= search->node_limit || monotonic_now() >= search->deadline ||
             (search->is_interrupted != NULL && search->is_interrupted(search->context)));
    }
    return search->is_stopped;
}

/* One repetition inside the search is as good as three; one of the game's must have come twice. */
static bool is_draw(const Search *search, int ply)
{
    const Frame *frame = &search->frames[ply];
    const Position *position = &frame->position;
    int earlier = 0;
    for (int back = 4; back <= frame->reversible_plies; back += 2) {
        if (key_at(search, ply - back) == key_at(search, ply) && (back < ply || ++earlier == 2)) {
            return true;
        }
    }

    const Bitboard *by_type = position->by_type;
    if ((by_type[PAWN] | by_type[ROOK] | by_type[QUEEN]) == 0 &&
        !bitboard_has_several(by_type[KNIGHT] | by_type[BISHOP])) {
        return true;
    }
    return position->halfmove_clock >= FIFTY_MOVES && movegen_count(position) > 0;
}

static void descend(Search *search, const Node *node, Move move)
{
    Frame *frame = node->frame;
    Frame *next = frame + 1;
    frame->move = move;
    frame->replies =
        move != NULL_MOVE ? order_replies_to(&node->order, move) : &search->experience.unprompted;
    next->position = frame->position;
    position_play(&next->position, move);
    next->reversible_plies =
        next->position.halfmove_clock == 0 || move == NULL_MOVE ? 0 : frame->reversible_plies + 1;

    PositionKey key =
        zobrist_update(key_at(search, node->ply), &frame->position, move, &next->position);
    search->keys[search->root_key + node->ply + 1] = key;
    table_prefetch(&search->table, key);
}

static void open_node(Search *search, Node *node, int ply, int alpha, int beta)
{
    Frame *frame = &search->frames[ply];
    MoveRecord *none = &search->experience.unprompted;
    frame->best_line.length = 0;
    *node = (Node){
        .frame = frame,
        .ply = ply,
        .alpha = alpha,
        .beta = beta,
        .is_principal = beta - alpha > 1,
        .in_check = position_in_check(&frame->position),
        .known = table_probe(&search->table, key_at(search, ply), ply),
        .best_score = NO_SCORE,
    };
    node->order = (OrderContext){
        &frame->position,
        &search->experience,
        {ply > 0 ? frame[-1].replies : none, ply > 1 ? frame[-2].replies : none},
        node->known.move,
        frame->killer,
    };
}

/* Whether what is known tells on which side of `score` the truth lies. */
static bool bound_applies(const Finding *known, int score)
{
    return (known->bound & (known->score >= score ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

static bool is_settled_by_table(const Node *node)
{
    return !node->is_principal && node->known.depth >= node->depth &&
           bound_applies(&node->known, node->beta) && node->frame->excluded == NO_MOVE &&
           node->frame->position.halfmove_clock < FIFTY_MOVES - 10;
}

static int16_t *pawn_bias_of(Search *search, const Position *position)
{
    uint64_t mixed = position_pieces(position, WHITE, PAWN) * 0x9E3779B97F4A7C15U +
                     position_pieces(position, BLACK, PAWN) * 0xC2B2AE3D27D4EB4FU;
    return &search->pawn_bias[position->turn][(mixed >> 40) % PAWN_BIASES];
}

/* Sets the static score, and returns the best guess at the true one. */
static int estimate(Search *search, Node *node)
{
    Frame *frame = node->frame;
    if (node->in_check) {
        frame->static_score = node->raw_score = NO_SCORE;
        return NO_SCORE;
    }

    node->raw_score =
        node->known.bound != BOUND_NONE ? node->known.static_score : evaluate(&frame->position);
    int fading = 2 * FIFTY_MOVES - at_most(frame->position.halfmove_clock, FIFTY_MOVES);
    frame->static_score = node->raw_score * fading / (2 * FIFTY_MOVES) +
                          *pawn_bias_of(search, &frame->position) / BIAS_GRAIN;
    node->is_improving = node->ply >= 2 && frame->static_score > frame[-2].static_score;
    return bound_applies(&node->known, frame->static_score) && !score_is_mate(node->known.score)
               ? node->known.score
               : frame->static_score;
}

/* Takes a move's score into account. True if it refutes the position. */
static bool take_score(Node *node, Move move, int score)
{
    node->best_score = at_least(node->best_score, score);
    if (score <= node->alpha) {
        return false;
    }

    node->alpha = score;
    node->best_move = move;
    if (node->is_principal) {
        Variation *line = &node->frame->best_line;
        const Variation *rest = &node->frame[1].best_line;
        line->moves[0] = move;
        memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof(Move));
        line->length = rest->length + 1;
    }
    return score >= node->beta;
}

static Bound bound_of(const Node *node)
{
    if (node->best_score >= node->beta) {
        return BOUND_LOWER;
    }
    return node->best_move != NO_MOVE && node->depth > 0 ? BOUND_EXACT : BOUND_UPPER;
}

static int remember(Search *search, const Node *node)
{
    table_store(
        &search->table, key_at(search, node->ply), node->ply,
        (Finding){bound_of(node), node->depth, node->best_score, node->raw_score, node->best_move});
    return node->best_score;
}

static bool is_hopeless_capture(const Node *node, Move move)
{
    const Position *position = &node->frame->position;
    return !node->in_check && move_promotion(move) == NO_PIECE &&
           node->frame->static_score + DELTA_MARGIN +
                   EXCHANGE_VALUES[position_victim(position, move)] <=
               node->alpha;
}

/* Plays out captures and replies to check, until the evaluation can be trusted. */
static int quiesce(Search *search, int ply, int alpha, int beta)
{
    Node node;
    search->frames[ply].best_line.length = 0;
    if (must_stop(search) || is_draw(search, ply) || ply == MOST_PLIES - 1) {
        return 0;
    }
    open_node(search, &node, ply, alpha, beta);
    if (is_settled_by_table(&node)) {
        return node.known.score;
    }

    node.best_score = node.in_check ? ply - SCORE_MATE : NO_SCORE;
    node.best_score = at_least(node.best_score, estimate(search, &node));
    if (node.best_score >= beta) {
        return node.known.bound == BOUND_NONE ? remember(search, &node) : node.best_score;
    }
    node.alpha = at_least(alpha, node.best_score);

    Picker picker;
    picker_start(&picker, &node.order, !node.in_check);
    for (Move move = picker_next(&picker); move != NO_MOVE; move = picker_next(&picker)) {
        bool escapes_mate = node.best_score > -SCORE_NEAR_MATE;
        if (escapes_mate &&
            (picker_is_at_bad_captures(&picker) || move_is_quiet(&node.frame->position, move))) {
            break;
        }
        if (is_hopeless_capture(&node, move)) {
            continue;
        }
        descend(search, &node, move);
        int score = -quiesce(search, ply + 1, -beta, -node.alpha);
        if (search->is_stopped || take_score(&node, move, score)) {
            break;
        }
    }
    return search->is_stopped ? 0 : remember(search, &node);
}

static bool has_pieces(const Position *position)
{
    return bitboard_has_several(position->by_color[position->turn] & ~position->by_type[PAWN]);
}

/* If passing still refutes the position, a real move almost surely would. With only pawns, where
 * zugzwang is common, that does not hold. */
static bool null_move_refutes(Search *search, Node *node, int guess)
{
    if (node->depth < 3 || guess < node->beta || node->frame[-1].move == NULL_MOVE ||
        !has_pieces(&node->frame->position)) {
        return false;
    }
    int reduction = 4 + node->depth / 4 + at_most((guess - node->beta) / 200, 3);
    descend(search, node, NULL_MOVE);
    int score = -search_node(search, node->ply + 1, node->depth - reduction, -node->beta,
                             1 - node->beta, !node->expects_cutoff);
    node->best_score = score_is_mate(score) ? node->beta : score;
    return score >= node->beta;
}

/* True if the node's `best_score` can be told without trying its moves. */
static bool is_foregone(Search *search, Node *node, int guess)
{
    if (node->is_principal || node->in_check || node->frame->excluded != NO_MOVE ||
        score_is_mate(node->beta)) {
        return false;
    }
    if (node->depth <= 8 &&
        guess - STANDING_MARGIN * (node->depth - node->is_improving) - 10 >= node->beta) {
        node->best_score = (guess + node->beta) / 2;
        return true;
    }
    if (node->depth <= 3 && node->alpha < DECISIVE_LEAD &&
        guess + RAZOR_MARGIN * node->depth <= node->alpha) {
        node->best_score = quiesce(search, node->ply, node->alpha, node->beta);
        if (node->best_score <= node->alpha) {
            return true;
        }
    }
    return null_move_refutes(search, node, guess);
}

static bool checks_directly(const Position *position, Move move)
{
    Color us = position->turn;
    PieceType type = position_type_at(position, move_from(move));
    Bitboard attacks = type == PAWN
                           ? pawn_attacks(us, move_to(move))
                           : piece_attacks(type, move_to(move), position_occupied(position));
    return (attacks & position_pieces(position, opponent_of(us), KING)) != 0;
}

/* Late, futile and losing moves near the leaves are not searched at all. */
static bool is_pruned(const Search *search, const Node *node, Picker *picker, Move move)
{
    const Position *position = &node->frame->position;
    if (node->ply == 0 || node->best_score <= -SCORE_NEAR_MATE || !has_pieces(position)) {
        return false;
    }
    if (node->alpha >= DECISIVE_LEAD) {
        return move_is_quiet(position, move) && !checks_directly(position, move) &&
               node->depth <= 2;
    }
    picker->skips_quiet |=
        node->move_count >= (3 + node->depth * node->depth) / (node->is_improving ? 1 : 2);
    if (!move_is_quiet(position, move)) {
        return picker_is_at_bad_captures(picker) &&
               !exchange_gains(position, move, -100 * node->depth);
    }
    if (checks_directly(position, move)) {
        return !exchange_gains(position, move, -100 * node->depth);
    }

    int depth = at_least(node->depth - search->reductions[node->depth][node->move_count], 0);
    if (!node->in_check && depth <= 7 &&
        node->frame->static_score + FUTILITY_MARGIN * (depth + 1) + 20 <= node->alpha) {
        picker->skips_quiet = true;
        return true;
    }
    return (depth <= 3 && order_standing(&node->order, move) < -3000 * node->depth) ||
           !exchange_gains(position, move, -25 * depth * depth);
}

/* How much deeper to search the table's move: more if no other comes close, and less if another
 * would refute the position too. */
static int singular_extension(Search *search, const Node *node, Move move)
{
    const Finding *known = &node->known;
    if (move != known->move || node->ply == 0 || node->depth < SINGULAR_DEPTH ||
        known->depth < node->depth - 3 || (known->bound & BOUND_LOWER) == 0 ||
        score_is_mate(known->score) || node->ply >= 2 * search->root_depth) {
        return 0;
    }

    int bar = known->score - 2 * node->depth;
    node->frame->excluded = move;
    int others =
        search_node(search, node->ply, (node->depth - 1) / 2, bar - 1, bar, node->expects_cutoff);
    node->frame->excluded = NO_MOVE;
    if (others < bar) {
        return !node->is_principal && others < bar - 30 ? 2 : 1;
    }
    return known->score >= node->beta ? -2 : 0;
}

/* The later and less promising a move, the shallower its first search. */
static int reduction_for(const Search *search, const Node *node, Move move)
{
    if (node->depth < 2 || node->move_count <= 1 + node->is_principal) {
        return 0;
    }
    int reduction = search->reductions[node->depth][node->move_count];
    reduction += !node->is_improving + node->expects_cutoff - node->is_principal;
    reduction -= (move == node->frame->killer) + position_in_check(&node->frame[1].position);
    reduction -=
        !move_is_quiet(&node->frame->position, move) + order_standing(&node->order, move) / 8000;
    return at_least(at_most(reduction, node->depth - 2), 0);
}

/* Only the first move gets the open window. The others have to prove that they deserve it. */
static int try_move(Search *search, const Node *node, Move move)
{
    int depth = node->depth - 1 + singular_extension(search, node, move);
    int ply = node->ply + 1;
    int alpha = node->alpha;
    descend(search, node, move);

    if (node->move_count > 1 || !node->is_principal) {
        int reduction = reduction_for(search, node, move);
        int score = -search_node(search, ply, depth - reduction, -alpha - 1, -alpha,
                                 reduction > 0 || !node->expects_cutoff);
        if (score > alpha && reduction > 0) {
            score = -search_node(search, ply, depth, -alpha - 1, -alpha, !node->expects_cutoff);
        }
        if (score <= alpha || !node->is_principal) {
            return score;
        }
    }
    return -search_node(search, ply, depth, -node->beta, -alpha, false);
}

static void try_moves(Search *search, Node *node)
{
    Picker picker;
    Move tried[MOST_REMEMBERED_TRIES];
    size_t tried_count = 0;
    picker_start(&picker, &node->order, false);
    if (node->ply == 0) {
        picker.list = search->root_moves;
    }

    for (Move move = picker_next(&picker); move != NO_MOVE; move = picker_next(&picker)) {
        node->move_count += move != node->frame->excluded;
        if (move == node->frame->excluded || is_pruned(search, node, &picker, move)) {
            continue;
        }
        int score = try_move(search, node, move);
        if (search->is_stopped) {
            return;
        }
        if (take_score(node, move, score)) {
            node->frame->killer =
                move_is_quiet(&node->frame->position, move) ? move : node->frame->killer;
            order_learn(&node->order, move, tried, tried_count, node->depth);
            return;
        }
        if (tried_count < MOST_REMEMBERED_TRIES) {
            tried[tried_count++] = move;
        }
    }
}

/* Where the search disagrees with the evaluation, positions with the same pawns are corrected. */
static void learn_bias(Search *search, const Node *node)
{
    const Position *position = &node->frame->position;
    Finding found = {.bound = bound_of(node), .score = node->best_score};
    if (node->in_check || score_is_mate(found.score) ||
        !bound_applies(&found, node->frame->static_score) ||
        (node->best_move != NO_MOVE && !move_is_quiet(position, node->best_move))) {
        return;
    }
    int16_t *bias = pawn_bias_of(search, position);
    int step =
        at_least(at_most((found.score - node->frame->static_score) * node->depth, MOST_BIAS / 4),
                 -MOST_BIAS / 4);
    *bias = (int16_t)(*bias + step - *bias * abs(step) / MOST_BIAS);
}

static int search_node(Search *search, int ply, int depth, int alpha, int beta, bool expects_cutoff)
{
    if (depth <= 0 || ply == MOST_PLIES - 1) {
        return quiesce(search, ply, alpha, beta);
    }
    search->frames[ply].best_line.length = 0;
    if (must_stop(search) || (ply > 0 && is_draw(search, ply))) {
        return 0;
    }
    if (ply > 0 && (alpha >= SCORE_MATE - ply - 1 || beta <= ply - SCORE_MATE)) {
        return alpha > 0 ? alpha : beta; /* a quicker mate is known already */
    }

    Node node;
    open_node(search, &node, ply, alpha, beta);
    node.depth =
        at_most(depth + (node.in_check && node.frame->excluded == NO_MOVE), MOST_PLIES - 1);
    node.expects_cutoff = expects_cutoff;
    if (is_settled_by_table(&node)) {
        return node.known.score;
    }
    if (is_foregone(search, &node, estimate(search, &node))) {
        return node.best_score;
    }

    /* With no move from the table the ordering is poor, and the node is seldom an important one. */
    node.depth -= node.depth >= 4 && node.known.move == NO_MOVE;
    node.best_score = NO_SCORE;
    node.frame[1].killer = NO_MOVE;
    try_moves(search, &node);

    if (search->is_stopped || node.frame->excluded != NO_MOVE) {
        return node.best_score != NO_SCORE ? node.best_score : alpha;
    }
    if (node.move_count == 0) {
        return node.in_check ? ply - SCORE_MATE : 0;
    }
    learn_bias(search, &node);
    return remember(search, &node);
}

int search_root(Search *search, int depth, int alpha, int beta)
{
    search->root_depth = depth;
    return search_node(search, 0, depth, alpha, beta, false);
}
