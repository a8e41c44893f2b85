/* Recognising known endings, and a short search that leads to them. */
#include "train/theory.h"

#include "chess/movegen.h"
#include "chess/outcome.h"
#include "train/kbnk.h"
#include "train/kpk.h"

/* Except in pawn endings, the nodes run out long before the plies. */
enum { MOST_PLIES = 12, MOST_NODES = 200000, NODES_FOR_A_MOVE = MOST_NODES / 10 };

static Bitboard men_of(const Position *position, Color color)
{
    return position->by_color[color] & ~position->by_type[KING];
}

bool theory_has_winning_material(const Position *position, Color attacker)
{
    Bitboard men = men_of(position, attacker);
    Bitboard minors = position->by_type[KNIGHT] | position->by_type[BISHOP];
    return bitboard_has_several(men) || (men & ~minors) != 0;
}

bool theory_is_basic_mate(const Position *position, Color attacker)
{
    Bitboard majors = position->by_type[ROOK] | position->by_type[QUEEN];
    return men_of(position, opponent_of(attacker)) == 0 && majors != 0;
}

/* Rook's pawns cannot be forced past a bare king in their corner, unless a bishop covers it. */
static bool holds_the_corner(const Position *position, Color attacker, int file)
{
    Color defender = opponent_of(attacker);
    Square corner = square_at(file, relative_rank(attacker, RANK_8));
    Bitboard wrong_color = bitboard_has(LIGHT_SQUARES, corner) ? ~LIGHT_SQUARES : LIGHT_SQUARES;
    Bitboard harmless =
        (position->by_type[PAWN] & file_bits(file)) | (position->by_type[BISHOP] & wrong_color);
    return men_of(position, defender) == 0 && (men_of(position, attacker) & ~harmless) == 0 &&
           bitboard_has(king_zone(corner), position_king(position, defender));
}

static bool is_solved(const Position *position)
{
    return kpk_applies(position) || kbnk_applies(position);
}

/* For a solved ending. */
static int plies_to_win(const Position *position)
{
    return kpk_applies(position) ? kpk_plies(position) : kbnk_plies(position);
}

static Proof recognise(const Position *position, Color attacker)
{
    bool is_attacking = position->turn == attacker;
    if (movegen_count(position) == 0) {
        return !is_attacking && position_in_check(position) ? PROOF_WIN : PROOF_NO_WIN;
    }
    if (!theory_has_winning_material(position, attacker)) {
        /* A lone piece can mate a king that its own men shut in. */
        bool may_smother =
            men_of(position, attacker) != 0 && men_of(position, opponent_of(attacker)) != 0;
        return may_smother ? PROOF_UNKNOWN : PROOF_NO_WIN;
    }
    if (kpk_applies(position)) {
        return kpk_plies(position) == NEVER_WON ? PROOF_NO_WIN : PROOF_WIN;
    }
    if (kbnk_applies(position)) {
        bool is_in_time = position->halfmove_clock + kbnk_plies(position) <= FIFTY_MOVES;
        return is_in_time ? PROOF_WIN : PROOF_NO_WIN;
    }
    if (holds_the_corner(position, attacker, FILE_A) ||
        holds_the_corner(position, attacker, FILE_H)) {
        return PROOF_NO_WIN;
    }
    return is_attacking && theory_is_basic_mate(position, attacker) ? PROOF_WIN : PROOF_UNKNOWN;
}

static Position after_move(const Position *position, Move move)
{
    Position after = *position;
    position_play(&after, move);
    return after;
}

/* What the side to move would like to prove. */
static Proof aim_of(const Position *position, Color attacker)
{
    return position->turn == attacker ? PROOF_WIN : PROOF_NO_WIN;
}

typedef struct {
    Color attacker;
    Proof claim;
    int nodes_left;
} Search;

static bool proves(Search *search, const Position *position, int plies)
{
    search->nodes_left--;
    Proof known = recognise(position, search->attacker);
    if (known != PROOF_UNKNOWN || plies == 0 || search->nodes_left <= 0) {
        return known == search->claim;
    }
    /* The side that makes the claim needs one move that proves it, and the other one that fails. */
    bool is_claimant = aim_of(position, search->attacker) == search->claim;
    MoveList list;
    movegen_legal(position, &list);
    for (size_t i = 0; i < list.count; i++) {
        Position after = after_move(position, list.moves[i]);
        if (proves(search, &after, plies - 1) == is_claimant) {
            return is_claimant;
        }
    }
    return !is_claimant;
}

static Proof deepen(const Position *position, Color attacker, int most_nodes)
{
    Search win = {attacker, PROOF_WIN, most_nodes};
    Search no_win = {attacker, PROOF_NO_WIN, most_nodes};
    for (int plies = 0; plies <= MOST_PLIES; plies++) {
        if (proves(&win, position, plies)) {
            return PROOF_WIN;
        }
        if (proves(&no_win, position, plies)) {
            return PROOF_NO_WIN;
        }
    }
    return PROOF_UNKNOWN;
}

Proof theory_proof(const Position *position, Color attacker)
{
    return deepen(position, attacker, MOST_NODES);
}

/* How long the win still takes after `move`. */
static int plies_after(const Position *position, Color attacker, Move move)
{
    Position after = after_move(position, move);
    if (is_solved(&after)) {
        return plies_to_win(&after);
    }
    return theory_proof(&after, attacker) == PROOF_WIN ? 0 : NEVER_WON;
}

/* The quickest win, since a move that merely keeps it may go round in circles; or the longest
 * defence. */
static Move solved_move(const Position *position, Color attacker, Move suggested)
{
    Move best = suggested;
    int best_plies = plies_after(position, attacker, best);
    MoveList list;
    movegen_legal(position, &list);
    for (size_t i = 0; i < list.count; i++) {
        int plies = plies_after(position, attacker, list.moves[i]);
        if (position->turn == attacker ? plies < best_plies : plies > best_plies) {
            best = list.moves[i];
            best_plies = plies;
        }
    }
    return best;
}

/* A move that is proved to reach the mover's aim, or else `fallback`. */
static Move proved_move(const Position *position, Color attacker, Move fallback)
{
    MoveList list;
    movegen_legal(position, &list);
    for (size_t i = 0; i < list.count; i++) {
        Position after = after_move(position, list.moves[i]);
        if (deepen(&after, attacker, NODES_FOR_A_MOVE) == aim_of(position, attacker)) {
            return list.moves[i];
        }
    }
    return fallback;
}

Move theory_move(const Position *position, Color attacker, Move suggested)
{
    if (is_solved(position)) {
        return solved_move(position, attacker, suggested);
    }
    Position after = after_move(position, suggested);
    Proof proof = theory_proof(&after, attacker);
    bool fails = proof != PROOF_UNKNOWN && proof != aim_of(position, attacker);
    return fails ? proved_move(position, attacker, suggested) : suggested;
}
