/* The bookkeeping of a node. Nothing here searches. */
#include "engine/node.h"

#include <stdlib.h>
#include <string.h>

#include "base/clamp.h"
#include "chess/outcome.h"
#include "engine/evaluate.h"

enum {
    BIAS_GRAIN = 128, /* steps of a bias to a centipawn */
    MOST_BIAS = 64 * BIAS_GRAIN,

    /* A key says nothing of the halfmove clock, so near the limit the table's scores mislead. */
    TABLE_CLOCK_LIMIT = FIFTY_MOVES - 10,
};

static PositionKey key_at(const Search *search, int ply)
{
    return search->keys[search->root_key + ply];
}

/* One repetition inside the search is as good as three; one of the game's must have come twice. */
static bool is_repetition(const Search *search, int ply)
{
    int earlier = 0;
    for (int back = 4; back <= search->frames[ply].reversible_plies; back += 2) {
        if (key_at(search, ply - back) == key_at(search, ply) && (back < ply || ++earlier == 2)) {
            return true;
        }
    }
    return false;
}

bool node_is_draw(const Search *search, int ply)
{
    const Position *position = &search->frames[ply].position;
    if (is_repetition(search, ply)) {
        return true;
    }

    const Bitboard *by_type = position->by_type;
    if ((by_type[PAWN] | by_type[ROOK] | by_type[QUEEN]) == 0 &&
        !bitboard_has_several(by_type[KNIGHT] | by_type[BISHOP])) {
        return true;
    }
    return position->halfmove_clock >= FIFTY_MOVES && movegen_count(position) > 0;
}

void node_open(Search *search, Node *node, int ply, int alpha, int beta)
{
    Frame *frame = &search->frames[ply];
    MoveRecord *none = &search->history.unprompted;
    frame->best_line.length = 0;
    *node = (Node){
        .frame = frame,
        .ply = ply,
        .alpha = alpha,
        .beta = beta,
        .is_principal = beta - alpha > 1,
        .in_check = position_in_check(&frame->position),
        .known = hash_table_probe(&search->table, key_at(search, ply), ply),
        .best_score = NO_SCORE,
    };
    node->order = (OrderContext){
        &frame->position,
        &search->history,
        {ply > 0 ? frame[-1].replies : none, ply > 1 ? frame[-2].replies : none},
        node->known.move,
        frame->killer,
    };
}

/* Whether what is known tells on which side of `score` the truth lies. */
static bool bound_applies(const TableEntry *known, int score)
{
    return (known->bound & (known->score >= score ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

bool node_is_settled_by_table(const Node *node)
{
    return !node->is_principal && node->known.depth >= node->depth &&
           bound_applies(&node->known, node->beta) && node->frame->excluded == NO_MOVE &&
           node->frame->position.halfmove_clock < TABLE_CLOCK_LIMIT;
}

static int16_t *pawn_bias_of(Search *search, const Position *position)
{
    uint64_t mixed = position_pieces(position, WHITE, PAWN) * 0x9E3779B97F4A7C15U +
                     position_pieces(position, BLACK, PAWN) * 0xC2B2AE3D27D4EB4FU;
    return &search->pawn_bias[position->turn][(mixed >> 40) % PAWN_BIASES];
}

int node_estimate(Search *search, Node *node)
{
    Frame *frame = node->frame;
    if (node->in_check) {
        frame->static_score = node->raw_score = NO_SCORE;
        return NO_SCORE;
    }

    node->raw_score =
        node->known.bound != BOUND_NONE ? node->known.static_score : evaluate(&frame->position);

    /* An advantage fades to half as the fifty-move rule draws near. */
    int fading = 2 * FIFTY_MOVES - smaller(frame->position.halfmove_clock, FIFTY_MOVES);
    frame->static_score = node->raw_score * fading / (2 * FIFTY_MOVES) +
                          *pawn_bias_of(search, &frame->position) / BIAS_GRAIN;
    node->is_improving = node->ply >= 2 && frame->static_score > frame[-2].static_score;
    return bound_applies(&node->known, frame->static_score) && !score_is_mate(node->known.score)
               ? node->known.score
               : frame->static_score;
}

void node_descend(Search *search, const Node *node, Move move)
{
    Frame *frame = node->frame;
    Frame *next = frame + 1;
    frame->move = move;
    frame->replies =
        move != NULL_MOVE ? order_replies_to(&node->order, move) : &search->history.unprompted;
    next->position = frame->position;
    position_play(&next->position, move);
    next->reversible_plies =
        next->position.halfmove_clock == 0 || move == NULL_MOVE ? 0 : frame->reversible_plies + 1;

    PositionKey key =
        zobrist_update(key_at(search, node->ply), &frame->position, move, &next->position);
    search->keys[search->root_key + node->ply + 1] = key;
    hash_table_prefetch(&search->table, key);
}

bool node_take_score(Node *node, Move move, int score)
{
    node->best_score = larger(node->best_score, score);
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

void node_learn_bias(Search *search, const Node *node)
{
    const Position *position = &node->frame->position;
    TableEntry found = {.bound = bound_of(node), .score = node->best_score};
    if (node->in_check || score_is_mate(found.score) ||
        !bound_applies(&found, node->frame->static_score) ||
        (node->best_move != NO_MOVE && !move_is_quiet(position, node->best_move))) {
        return;
    }
    int16_t *bias = pawn_bias_of(search, position);
    int step = clamped((found.score - node->frame->static_score) * node->depth, -MOST_BIAS / 4,
                       MOST_BIAS / 4);
    *bias = (int16_t)(*bias + step - *bias * abs(step) / MOST_BIAS);
}

int node_remember(Search *search, const Node *node)
{
    hash_table_store(&search->table, key_at(search, node->ply), node->ply,
                     (TableEntry){bound_of(node), node->depth, node->best_score, node->raw_score,
                                  node->best_move});
    return node->best_score;
}
