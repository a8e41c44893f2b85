/* The ways in which a position ends a game. */
#include "chess/outcome.h"

#include "chess/movegen.h"

/* The first line that lasts this many plies ends the search, so it is usually the only one. Near
 * the seventy-fifth move none does, and the count of nodes is the limit. */
enum { FORFEIT_SEARCH_PLIES = 12, FORFEIT_SEARCH_NODES = 20000 };

const char *result_text(Result result)
{
    static const char *const TEXTS[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return TEXTS[result];
}

bool result_from_text(Slice text, Result *result)
{
    for (Result candidate = RESULT_UNKNOWN; candidate <= RESULT_DRAW; candidate++) {
        if (slice_is(text, result_text(candidate))) {
            *result = candidate;
            return true;
        }
    }
    return false;
}

const char *ending_name(Ending ending)
{
    static const char *const NAMES[] = {
        [ENDING_NONE] = "",
        [ENDING_CHECKMATE] = "checkmate",
        [ENDING_STALEMATE] = "stalemate",
        [ENDING_DEAD_MATERIAL] = "insufficient material",
        [ENDING_FIVEFOLD] = "fivefold repetition",
        [ENDING_SEVENTY_FIVE_MOVES] = "the seventy-five-move rule",
        [ENDING_THREEFOLD] = "threefold repetition",
        [ENDING_FIFTY_MOVES] = "the fifty-move rule",
    };
    return NAMES[ending];
}

bool outcome_is_checkmate(const Position *position)
{
    return position_in_check(position) && movegen_count(position) == 0;
}

bool outcome_can_mate(const Position *position, Color color)
{
    const Bitboard *by_type = position->by_type;
    Bitboard men = position->by_color[color] & ~by_type[KING];
    if ((men & (by_type[PAWN] | by_type[ROOK] | by_type[QUEEN])) != 0) {
        return true;
    }
    if ((men & by_type[KNIGHT]) != 0) {
        /* A lone knight needs an enemy piece to block a flight square; a queen would capture it. */
        Bitboard blockers =
            position->by_color[opponent_of(color)] & ~by_type[KING] & ~by_type[QUEEN];
        return bitboard_has_several(men) || blockers != 0;
    }

    bool on_both_colors =
        (by_type[BISHOP] & LIGHT_SQUARES) != 0 && (by_type[BISHOP] & ~LIGHT_SQUARES) != 0;
    return men != 0 && (on_both_colors || (by_type[PAWN] | by_type[KNIGHT]) != 0);
}

Ending outcome_ending(const Position *position, int occurrences)
{
    if (movegen_count(position) == 0) {
        return position_in_check(position) ? ENDING_CHECKMATE : ENDING_STALEMATE;
    }
    if (!outcome_can_mate(position, WHITE) && !outcome_can_mate(position, BLACK)) {
        return ENDING_DEAD_MATERIAL;
    }
    if (occurrences >= 5) {
        return ENDING_FIVEFOLD;
    }
    if (position->halfmove_clock >= SEVENTY_FIVE_MOVES) {
        return ENDING_SEVENTY_FIVE_MOVES;
    }
    if (occurrences >= 3) {
        return ENDING_THREEFOLD;
    }
    return position->halfmove_clock >= FIFTY_MOVES ? ENDING_FIFTY_MOVES : ENDING_NONE;
}

/* False if every legal line ends within `plies`, or leaves `color` too little material, without
 * `color` having mated. True also if `nodes_left` runs out first. */
static bool may_still_mate(const Position *position, Color color, int plies, int *nodes_left)
{
    Ending ending = outcome_ending(position, 1);
    if (ending_is_automatic(ending)) {
        return ending == ENDING_CHECKMATE && position->turn != color;
    }
    if (!outcome_can_mate(position, color)) {
        return false;
    }
    if (plies == 0 || *nodes_left == 0) {
        return true;
    }
    (*nodes_left)--;

    MoveList moves;
    movegen_legal(position, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        Position after = *position;
        position_play(&after, moves.moves[i]);
        if (may_still_mate(&after, color, plies - 1, nodes_left)) {
            return true;
        }
    }
    return false;
}

Result outcome_of_forfeit(const Position *position, Color loser)
{
    Color winner = opponent_of(loser);
    int nodes_left = FORFEIT_SEARCH_NODES;
    bool wins = may_still_mate(position, winner, FORFEIT_SEARCH_PLIES, &nodes_left);
    return wins ? result_win_for(winner) : RESULT_DRAW;
}

int outcome_material_balance(const Position *position)
{
    static const int VALUES[] = {[PAWN] = 1, [KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9};
    int balance = 0;
    for (PieceType type = PAWN; type <= QUEEN; type++) {
        balance += VALUES[type] * (bitboard_count(position_pieces(position, WHITE, type)) -
                                   bitboard_count(position_pieces(position, BLACK, type)));
    }
    return balance;
}

int outcome_material_lead(const Position *position, Color side)
{
    int balance = outcome_material_balance(position);
    return side == WHITE ? balance : -balance;
}
