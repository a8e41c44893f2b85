/* Proving and refuting mates, by iterative deepening with killer moves and a table of failures. */
#include "train/mate_search.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/movegen.h"
#include "chess/outcome.h"
#include "chess/zobrist.h"

enum { MOST_NODES = 600000, DEEPEST_MATE = 16, FAILURE_COUNT = 1 << 16 };

/* A position in which the attacker, to move, has no mate in `moves`. */
typedef struct {
    PositionKey key;
    int moves;
} Failure;

typedef struct {
    int nodes_left;
    /* The moves that last worked, by the number of moves left. */
    Move attacks[DEEPEST_MATE + 1];
    Move defences[DEEPEST_MATE + 1];
    Failure failures[FAILURE_COUNT];
} Search;

/* The caller frees it. */
static Search *search_new(void)
{
    Search *search = memory_new(1, sizeof *search);
    search->nodes_left = MOST_NODES;
    return search;
}

static Position play(Search *search, const Position *position, Move move)
{
    search->nodes_left--;
    Position after = *position;
    position_play(&after, move);
    return after;
}

static void list_moves(const Position *position, Move first, MoveList *list)
{
    movegen_legal(position, list);
    for (size_t i = 1; i < list->count; i++) {
        if (list->moves[i] == first) {
            list->moves[i] = list->moves[0];
            list->moves[0] = first;
            return;
        }
    }
}

/* False only if the move surely gives no check, which is quicker to tell than to play it. */
static bool may_check(const Position *position, Move move)
{
    Square king = position_king(position, opponent_of(position->turn));
    PieceType type = position_type_at(position, move_from(move));
    Bitboard occupied = position_occupied(position);
    Bitboard checking = type == PAWN ? pawn_attacks(opponent_of(position->turn), king)
                                     : piece_attacks(type, king, occupied);
    return move_kind(move) != MOVE_ORDINARY || bitboard_has(checking, move_to(move)) ||
           bitboard_has(piece_attacks(QUEEN, king, occupied), move_from(move));
}

static Proof defend(Search *search, const Position *position, int moves);

/* The attacker is to move. A mating move is left in `search->attacks[moves]`. */
static Proof try_attacks(Search *search, const Position *position, int moves)
{
    MoveList list;
    list_moves(position, search->attacks[moves], &list);
    for (size_t i = 0; i < list.count; i++) {
        if (moves == 1 && !may_check(position, list.moves[i])) {
            continue;
        }
        Position after = play(search, position, list.moves[i]);
        Proof proof = defend(search, &after, moves - 1);
        if (proof == PROOF_WIN) {
            search->attacks[moves] = list.moves[i];
        }
        if (proof != PROOF_NO_WIN) {
            return proof;
        }
    }
    return PROOF_NO_WIN;
}

static Proof attack(Search *search, const Position *position, int moves)
{
    if (search->nodes_left <= 0) {
        return PROOF_UNKNOWN;
    }
    PositionKey key = zobrist_key(position);
    Failure *failure = &search->failures[key % FAILURE_COUNT];
    if (failure->key == key && failure->moves >= moves) {
        return PROOF_NO_WIN;
    }
    Proof proof = try_attacks(search, position, moves);
    if (proof == PROOF_NO_WIN) {
        *failure = (Failure){key, moves};
    }
    return proof;
}

/* The defender is to move. A move that escapes is left in `search->defences[moves]`. */
static Proof defend(Search *search, const Position *position, int moves)
{
    if (outcome_is_checkmate(position)) {
        return PROOF_WIN;
    }
    if (moves == 0) {
        return PROOF_NO_WIN;
    }
    MoveList list;
    list_moves(position, search->defences[moves], &list);
    for (size_t i = 0; i < list.count; i++) {
        Position after = play(search, position, list.moves[i]);
        Proof proof = attack(search, &after, moves);
        if (proof == PROOF_NO_WIN) {
            search->defences[moves] = list.moves[i];
        }
        if (proof != PROOF_WIN) {
            return proof;
        }
    }
    return list.count > 0 ? PROOF_WIN : PROOF_NO_WIN;
}

/* Sets `*depth` to the length of the last search, which for a win is that of the mate. */
static Proof deepen(Search *search, const Position *position, Color attacker, int moves, int *depth)
{
    bool is_attacking = position->turn == attacker;
    for (*depth = is_attacking ? 1 : 0; *depth <= moves; (*depth)++) {
        if (*depth > DEEPEST_MATE) {
            return PROOF_UNKNOWN;
        }
        Proof proof =
            is_attacking ? attack(search, position, *depth) : defend(search, position, *depth);
        if (proof != PROOF_NO_WIN) {
            return proof;
        }
    }
    return PROOF_NO_WIN;
}

Proof mate_search(const Position *position, Color attacker, int moves)
{
    Search *search = search_new();
    int depth = 0;
    Proof proof = deepen(search, position, attacker, moves, &depth);
    free(search);
    return proof;
}

Move mate_search_attack(const Position *position, int moves, Move suggested)
{
    Search *search = search_new();
    int depth = 0;
    Move best = suggested;
    if (deepen(search, position, position->turn, moves, &depth) == PROOF_WIN) {
        Move found = search->attacks[depth];
        Position after = play(search, position, suggested);
        bool also_mates = deepen(search, &after, position->turn, moves - 1, &depth) == PROOF_WIN;
        best = also_mates ? suggested : found;
    }
    free(search);
    return best;
}

Move mate_search_defence(const Position *position, int moves, Move suggested)
{
    Search *search = search_new();
    Move best = suggested;
    for (int depth = 1; depth <= moves && depth <= DEEPEST_MATE; depth++) {
        search->defences[depth] = best;
        if (defend(search, position, depth) != PROOF_NO_WIN) {
            break;
        }
        best = search->defences[depth];
    }
    free(search);
    return best;
}
