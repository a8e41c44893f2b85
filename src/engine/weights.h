/* What each term of the evaluation is worth, in centipawns. The values, in weights.c, are written
 * by tests/tuner. Ranks count from the owner's side, and arrays of pieces go by PieceType. */
#ifndef TABIYA_ENGINE_WEIGHTS_H
#define TABIYA_ENGINE_WEIGHTS_H

#include "chess/types.h"

/* The evaluation slides from the first to the second as pieces leave the board. */
typedef struct {
    int16_t middlegame;
    int16_t endgame;
} Weight;

enum { MOST_MOBILITY = 28, MOST_KING_PRESSURE = 24, MOST_WEAK_SQUARES = 8 };

/* Nothing but Weights, so that the tuner can treat it as one array. */
typedef struct {
    Weight tempo;
    Weight material[KING];
    Weight placement[PIECE_TYPE_COUNT][SQUARE_COUNT]; /* mirrored so the king is on files e to h */
    Weight mobility[KING][MOST_MOBILITY];             /* by safe squares reached */

    Weight doubled_pawn;
    Weight isolated_pawn[2]; /* [1] on a file without enemy pawns */
    Weight backward_pawn[2];
    Weight protected_pawn[BOARD_SIZE];
    Weight side_by_side_pawn[BOARD_SIZE];
    Weight passed_pawn[BOARD_SIZE];
    Weight passer_blocked[BOARD_SIZE];
    Weight passer_can_step[BOARD_SIZE];
    Weight passer_can_run[BOARD_SIZE];
    Weight passer_own_king_distance[BOARD_SIZE]; /* by rank, for each square of distance */
    Weight passer_enemy_king_distance[BOARD_SIZE];
    Weight passer_outruns_king;
    Weight rook_behind_passer;

    Weight bishop_pair;
    Weight pawn_on_bishops_color[2]; /* [1] if it is blocked */
    Weight bishop_on_long_diagonal;
    Weight outpost[2]; /* knight, bishop */
    Weight minor_behind_pawn;
    Weight distance_from_own_king[KING];
    /* For each piece, and each pawn of its side beyond five. In the middlegame this holds most of
     * a pawn's worth, which is why the pawn's `material` looks too low. */
    Weight value_with_each_pawn[KING];
    Weight rook_on_half_open_file;
    Weight rook_on_open_file;

    Weight shelter[2][BOARD_SIZE]; /* [1] on the king's own file; by the pawn's rank, 0 for none */
    Weight storm[2][BOARD_SIZE];   /* [1] if the enemy pawn is blocked */
    Weight castling_right;
    Weight king_pressure[2][MOST_KING_PRESSURE]; /* [1] with a queen among the attackers' men */
    Weight weak_squares_by_king[2][MOST_WEAK_SQUARES];
    Weight safe_check[2][KING];
    Weight unsafe_check[KING];

    Weight threat[ROOK + 1][2][KING]; /* by attacker, [1] if the attacker is to move, victim */
    Weight hanging_piece[2];
    Weight threat_by_king;
    Weight threat_by_pawn_push;
    Weight restricted_square;
} Weights;

enum { WEIGHT_COUNT = sizeof(Weights) / sizeof(Weight) };

extern const Weights WEIGHTS;

#endif
