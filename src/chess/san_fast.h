/* A written move of the common kind, prepared once so that it is quickly resolved in any number
 * of positions. */
#ifndef TABIYA_CHESS_SAN_FAST_H
#define TABIYA_CHESS_SAN_FAST_H

#include "chess/position_play.h"
#include "chess/san.h"

typedef struct {
    Bitboard origins[COLOR_COUNT]; /* where the piece might stand, were nothing in its way */
    uint8_t kind;                  /* a SanKind; castling has no origins */
    uint8_t piece;
    uint8_t to;
    bool capture;
    bool is_usable; /* false for a pass, a promotion, and forms such as "e2e4" and "ed" */
} FastSan;

FastSan san_fast_of(const San *san);

/* Where the one piece stands that could make the move if its king did not matter; or NO_SQUARE. */
static ALWAYS_INLINE Square san_fast_origin(const Position *position, Color us, const FastSan *san)
{
    Square to = san->to;
    Bitboard occupied = position_occupied(position);
    Bitboard origins = position_pieces(position, us, san->piece) & san->origins[us];
    if (origins == 0 || bitboard_has(occupied, to) != san->capture ||
        bitboard_has(position->by_color[us], to)) {
        return NO_SQUARE;
    }

    Square from = bitboard_take(&origins);
    if (origins != 0) {
        Square rival = bitboard_take(&origins);
        Bitboard blockers = squares_between(to, from) & occupied;
        if (origins != 0 || (blockers | (squares_between(to, rival) & occupied)) == 0) {
            return NO_SQUARE;
        }
        from = blockers == 0 ? from : rival;
    }
    return (squares_between(to, from) & occupied) == 0 ? from : NO_SQUARE;
}

typedef enum {
    FAST_PLAYED,
    FAST_DECLINED,      /* the position is as it was */
    FAST_LEFT_IN_CHECK, /* the move was played and left its king in check, so the position is not
                           legal */
} FastOutcome;

/* san_fast_play() for castling. It declines any other move. */
FastOutcome san_fast_castle(Position *position, const FastSan *san, Move *move);

/* Plays the move that san_resolve() would find for `us`, who is to move. It declines all that is
 * rare or wrong, such as promotion, en passant, a rival that is pinned, and a capture mark that is
 * false or missing. The king is tested after the move, as that is quicker than testing it first. */
static ALWAYS_INLINE FastOutcome san_fast_play(Position *position, Color us, const FastSan *san,
                                               Move *move)
{
    Square from = san_fast_origin(position, us, san);
    if (from == NO_SQUARE) {
        return san_fast_castle(position, san, move);
    }
    *move = move_new(from, san->to, MOVE_ORDINARY);
    position_play_ordinary(position, us, san->piece, from, san->to);
    return position_king_is_attacked(position, us) ? FAST_LEFT_IN_CHECK : FAST_PLAYED;
}

#endif
