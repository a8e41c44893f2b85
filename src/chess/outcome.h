/* How games end under the FIDE Laws, and the count of material. */
#ifndef TABIYA_CHESS_OUTCOME_H
#define TABIYA_CHESS_OUTCOME_H

#include "base/slice.h"
#include "chess/position.h"

/* In plies, as the halfmove clock counts them. */
enum { FIFTY_MOVES = 100, SEVENTY_FIVE_MOVES = 150 };

typedef enum { RESULT_UNKNOWN, RESULT_WHITE_WINS, RESULT_BLACK_WINS, RESULT_DRAW } Result;

typedef enum {
    ENDING_NONE,
    /* These end the game by themselves. */
    ENDING_CHECKMATE,
    ENDING_STALEMATE,
    ENDING_DEAD_MATERIAL,
    ENDING_FIVEFOLD,
    ENDING_SEVENTY_FIVE_MOVES,
    /* These may be claimed. */
    ENDING_THREEFOLD,
    ENDING_FIFTY_MOVES,
} Ending;

/* "1-0", "0-1", "1/2-1/2" or "*". */
const char *result_text(Result result);

/* Reads exactly those four spellings. */
bool result_from_text(Slice text, Result *result);

static inline Result result_win_for(Color color)
{
    return color == WHITE ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
}

/* What applies to a position that has now occurred `occurrences` times. */
Ending outcome_ending(const Position *position, int occurrences);

static inline bool ending_is_automatic(Ending ending)
{
    return ending >= ENDING_CHECKMATE && ending <= ENDING_SEVENTY_FIVE_MOVES;
}

static inline bool ending_is_claimable(Ending ending)
{
    return ending >= ENDING_THREEFOLD;
}

/* "checkmate", "threefold repetition" and so on. */
const char *ending_name(Ending ending);

bool outcome_is_checkmate(const Position *position);

/* Whether `color` has the material to mate, with the opponent's help if need be. */
bool outcome_can_mate(const Position *position, Color color);

/* The result when `loser` resigns or runs out of time: a draw if the opponent cannot mate, for
 * lack of material now or after moves that are forced. A blockade is not recognised. */
Result outcome_of_forfeit(const Position *position, Color loser);

/* White's material less Black's, counting 1, 3, 3, 5 and 9. */
int outcome_material_balance(const Position *position);

/* The same for `side`. */
int outcome_material_lead(const Position *position, Color side);

#endif
