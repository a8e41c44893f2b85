/* Telling the phases apart by the pieces, which here are neither pawns nor kings. */
#include "review/phase.h"

enum {
    MOST_PIECES_IN_ENDING = 6,
    MOST_PIECES_IN_MIDDLEGAME = 10,
    LEAST_MEN_AT_HOME = 4,  /* on each side's first rank, while the opening lasts */
    LAST_OPENING_MOVE = 15, /* in a closed game the pieces may stay at home for long */
};

static int count_at_home(const Position *position, Color color)
{
    return bitboard_count(position->by_color[color] &
                          rank_bits(color == WHITE ? 0 : BOARD_SIZE - 1));
}

static GamePhase phase_of(const Position *position)
{
    int pieces = bitboard_count(position_occupied(position) & ~position->by_type[PAWN] &
                                ~position->by_type[KING]);
    if (pieces <= MOST_PIECES_IN_ENDING) {
        return PHASE_ENDING;
    }
    bool is_developed = count_at_home(position, WHITE) < LEAST_MEN_AT_HOME ||
                        count_at_home(position, BLACK) < LEAST_MEN_AT_HOME;
    return is_developed || pieces <= MOST_PIECES_IN_MIDDLEGAME ||
                   position->move_number > LAST_OPENING_MOVE
               ? PHASE_MIDDLEGAME
               : PHASE_OPENING;
}

GamePhase phase_reached(const Position *position, GamePhase before)
{
    GamePhase phase = phase_of(position);
    return phase > before ? phase : before;
}

const char *phase_title(GamePhase phase)
{
    static const char *const TITLES[GAME_PHASE_COUNT] = {"Opening", "Middlegame", "Ending"};
    return TITLES[phase];
}
