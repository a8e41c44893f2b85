/* Preparing a written move. */
#include "chess/san_fast.h"

#include "chess/castling.h"

static Bitboard pawn_origins(Color color, Square to, bool captures)
{
    Color back = opponent_of(color);
    if (rank_of(to) == relative_rank(color, RANK_8)) {
        return 0;
    }
    if (captures) {
        return pawn_attacks(back, to);
    }
    Bitboard one_back = bitboard_forward(square_bit(to), back);
    return one_back | bitboard_forward(one_back & rank_bits(relative_rank(color, RANK_3)), back);
}

FastOutcome san_fast_castle(Position *position, const FastSan *san, Move *move)
{
    Wing wing = san->kind == SAN_CASTLE_KINGSIDE ? KINGSIDE : QUEENSIDE;
    if (san->kind == SAN_ORDINARY || castling_judge(position, wing, move) != CASTLING_ALLOWED) {
        return FAST_DECLINED;
    }
    position_play_special(position, *move);
    return FAST_PLAYED;
}

FastSan san_fast_of(const San *san)
{
    FastSan fast = {.kind = (uint8_t)san->kind};
    if (san->kind != SAN_ORDINARY) {
        fast.is_usable = san->kind != SAN_PASS;
        return fast;
    }
    if (san->piece == NO_PIECE || san->promotion != NO_PIECE ||
        bitboard_has_several(san->targets)) {
        return fast;
    }

    Square to = bitboard_first(san->targets);
    fast.is_usable = true;
    fast.piece = (uint8_t)san->piece;
    fast.to = (uint8_t)to;
    fast.capture = san->capture;
    for (Color color = WHITE; color <= BLACK; color++) {
        fast.origins[color] =
            san->origins & (san->piece == PAWN ? pawn_origins(color, to, san->capture)
                                               : open_attacks(san->piece, to));
    }
    return fast;
}
