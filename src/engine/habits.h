/* What draws a person to a move, or keeps it from coming to mind, whatever it is really worth. */
#ifndef TABIYA_ENGINE_HABITS_H
#define TABIYA_ENGINE_HABITS_H

#include "chess/position.h"

/* A man is "hanging" if it is attacked and unguarded, or attacked by a cheaper one. The "newcomer"
 * is the man that the opponent has just moved. */
typedef enum {
    HABIT_ADVANCES,
    HABIT_GOES_SIDEWAYS,
    HABIT_RETREATS,
    HABIT_DEVELOPS, /* a piece leaves the back rank, or a pawn takes two steps */
    HABIT_GOES_TO_EDGE,
    HABIT_NEARS_KING,
    HABIT_TAKES_OPEN_FILE,
    HABIT_IS_UNOPPOSED, /* no enemy pawn is ahead of it, on its file or the next ones */
    HABIT_FACES_NO_QUEEN,
    HABIT_CASTLES,
    HABIT_GIVES_UP_CASTLING,
    HABIT_UNDERPROMOTES,

    HABIT_TAKES_PAWN,
    HABIT_TAKES_PIECE,
    HABIT_WINS_MATERIAL,
    HABIT_LOSES_MATERIAL,

    HABIT_CHECKS,
    HABIT_THREATENS_PAWN,
    HABIT_THREATENS_PIECE,
    HABIT_ESCAPES,
    HABIT_DEFENDS,
    HABIT_LEAVES_HANGING,

    HABIT_RECAPTURES,
    HABIT_TAKES_NEWCOMER,
    HABIT_ATTACKS_NEWCOMER,
    HABIT_FLEES_NEWCOMER,
} Habit;

enum { HABIT_COUNT = HABIT_FLEES_NEWCOMER + 1 };

/* In centipawns, by the type of the man that moves. */
extern const int16_t HABIT_WEIGHTS[HABIT_COUNT][PIECE_TYPE_COUNT];

typedef struct {
    PieceType mover;
    bool has[HABIT_COUNT];
} Habits;

/* `previous` is the position before the opponent's last move. Unless just one of the opponent's men
 * has moved since, there is no newcomer. So a zeroed one will do when it is not known. */
Habits habits_of(const Position *previous, const Position *position, Move move);

/* The sum of their weights. */
int habits_appeal(const Habits *habits);

#endif
