/* Principal variation search and quiescence: all that recurses. node.h keeps the books of each
 * call, and prune.h says which moves deserve less. Margins are in centipawns. */
#include "engine/search.h"

#include "base/clamp.h"
#include "engine/endings.h"
#include "engine/node.h"
#include "engine/prune.h"

enum {
    NODES_BETWEEN_CHECKS = 1024,
    MOST_REMEMBERED_TRIES = 32,

    STANDING_DEPTH = 8,
    STANDING_MARGIN = 75, /* for each ply: a lead that no search is likely to undo */
    RAZOR_DEPTH = 3,
    RAZOR_MARGIN = 280,
    NULL_MOVE_DEPTH = 3,
    SINGULAR_DEPTH = 6,
    DOUBLE_EXTENSION_MARGIN = 30,
    UNGUIDED_DEPTH = 4,
};

static int search_node(Search *search, int ply, int depth, int alpha, int beta,
                       bool expects_cutoff);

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

/* Plays out captures and replies to check, until the evaluation can be trusted. */
static int quiesce(Search *search, int ply, int alpha, int beta)
{
    Node node;
    search->frames[ply].best_line.length = 0;
    if (must_stop(search) || node_is_draw(search, ply) || ply == MOST_PLIES - 1) {
        return 0;
    }
    node_open(search, &node, ply, alpha, beta);
    if (node_is_settled_by_table(&node)) {
        return node.known.score;
    }

    node.best_score = node.in_check ? ply - SCORE_MATE : NO_SCORE;
    node.best_score = larger(node.best_score, node_estimate(search, &node));
    if (node.best_score >= beta) {
        return node.known.bound == BOUND_NONE ? node_remember(search, &node) : node.best_score;
    }
    node.alpha = larger(alpha, node.best_score);

    Picker picker;
    picker_start(&picker, &node.order, !node.in_check);
    for (Move move = picker_next(&picker); move != NO_MOVE; move = picker_next(&picker)) {
        bool escapes_mate = node.best_score > -SCORE_NEAR_MATE;
        if (escapes_mate &&
            (picker_is_at_bad_captures(&picker) || move_is_quiet(&node.frame->position, move))) {
            break;
        }
        if (prune_is_hopeless_capture(&node, move)) {
            continue;
        }
        node_descend(search, &node, move);
        int score = -quiesce(search, ply + 1, -beta, -node.alpha);
        if (search->is_stopped || node_take_score(&node, move, score)) {
            break;
        }
    }
    return search->is_stopped ? 0 : node_remember(search, &node);
}

/* If passing still refutes the position, a real move almost surely would. */
static bool null_move_refutes(Search *search, Node *node, int guess)
{
    if (node->depth < NULL_MOVE_DEPTH || guess < node->beta || node->frame[-1].move == NULL_MOVE ||
        !mover_has_pieces(&node->frame->position)) {
        return false;
    }
    int reduction = 4 + node->depth / 4 + smaller((guess - node->beta) / 200, 3);
    node_descend(search, node, NULL_MOVE);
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
    if (node->depth <= STANDING_DEPTH &&
        guess - STANDING_MARGIN * (node->depth - node->is_improving) - 10 >= node->beta) {
        node->best_score = (guess + node->beta) / 2;
        return true;
    }
    if (node->depth <= RAZOR_DEPTH && node->alpha < DECISIVE_LEAD &&
        guess + RAZOR_MARGIN * node->depth <= node->alpha) {
        node->best_score = quiesce(search, node->ply, node->alpha, node->beta);
        if (node->best_score <= node->alpha) {
            return true;
        }
    }
    return null_move_refutes(search, node, guess);
}

/* How much deeper to search the table's move: more if no other comes close, and less if another
 * would refute the position too. */
static int singular_extension(Search *search, const Node *node, Move move)
{
    const TableEntry *known = &node->known;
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
        return !node->is_principal && others < bar - DOUBLE_EXTENSION_MARGIN ? 2 : 1;
    }
    return known->score >= node->beta ? -2 : 0;
}

/* Only the first move gets the open window. The others have to prove that they deserve it. */
static int try_move(Search *search, const Node *node, Move move)
{
    int depth = node->depth - 1 + singular_extension(search, node, move);
    int ply = node->ply + 1;
    int alpha = node->alpha;
    node_descend(search, node, move);

    if (node->move_count > 1 || !node->is_principal) {
        int reduction = prune_reduction(search, node, move);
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
        if (move == node->frame->excluded) {
            continue;
        }
        node->move_count++;
        if (prune_skips(search, node, &picker, move)) {
            continue;
        }
        int score = try_move(search, node, move);
        if (search->is_stopped) {
            return;
        }
        if (node_take_score(node, move, score)) {
            if (move_is_quiet(&node->frame->position, move)) {
                node->frame->killer = move;
            }
            order_learn(&node->order, move, tried, tried_count, node->depth);
            return;
        }
        if (tried_count < MOST_REMEMBERED_TRIES) {
            tried[tried_count++] = move;
        }
    }
}

static int search_node(Search *search, int ply, int depth, int alpha, int beta, bool expects_cutoff)
{
    if (depth <= 0 || ply == MOST_PLIES - 1) {
        return quiesce(search, ply, alpha, beta);
    }
    search->frames[ply].best_line.length = 0;
    if (must_stop(search) || (ply > 0 && node_is_draw(search, ply))) {
        return 0;
    }
    if (ply > 0 && (alpha >= SCORE_MATE - ply - 1 || beta <= ply - SCORE_MATE)) {
        return alpha > 0 ? alpha : beta; /* a quicker mate is known already */
    }
    int known = 0;
    if (ply > 0 && search->endings != NULL && endings_look_up(search, ply, &known)) {
        return known;
    }

    Node node;
    node_open(search, &node, ply, alpha, beta);
    node.depth =
        smaller(depth + (node.in_check && node.frame->excluded == NO_MOVE), MOST_PLIES - 1);
    node.expects_cutoff = expects_cutoff;
    if (node_is_settled_by_table(&node)) {
        return node.known.score;
    }
    if (is_foregone(search, &node, node_estimate(search, &node))) {
        return node.best_score;
    }

    /* With no move from the table the ordering is poor, and the node is seldom an important one. */
    node.depth -= node.depth >= UNGUIDED_DEPTH && node.known.move == NO_MOVE;
    node.best_score = NO_SCORE;
    node.frame[1].killer = NO_MOVE;
    try_moves(search, &node);

    if (search->is_stopped || node.frame->excluded != NO_MOVE) {
        return node.best_score != NO_SCORE ? node.best_score : alpha;
    }
    if (node.move_count == 0) {
        return node.in_check ? ply - SCORE_MATE : 0;
    }
    node_learn_bias(search, &node);
    return node_remember(search, &node);
}

int search_root(Search *search, int depth, int alpha, int beta)
{
    search->root_depth = depth;
    return search_node(search, 0, depth, alpha, beta, false);
}
