/* Preparing a written move. */
#include "chess/san_plain.h"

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

PlainOutcome san_plain_castle(Position *position, const PlainSan *san, Move *move)
{
    Wing wing = san->kind == SAN_CASTLE_KINGSIDE ? KINGSIDE : QUEENSIDE;
    if (san->kind == SAN_ORDINARY || castling_judge(position, wing, move) != CASTLING_ALLOWED) {
        return PLAIN_DECLINED;
    }
    position_play_special(position, *move);
    return PLAIN_PLAYED;
}

PlainSan san_plain_of(const San *san)
{
    PlainSan plain = {.kind = (uint8_t)san->kind};
    if (san->kind != SAN_ORDINARY) {
        plain.is_usable = san->kind != SAN_PASS;
        return plain;
    }
    if (san->piece == NO_PIECE || san->promotion != NO_PIECE ||
        bitboard_has_several(san->targets)) {
        return plain;
    }

    Square to = bitboard_first(san->targets);
    plain.is_usable = true;
    plain.piece = (uint8_t)san->piece;
    plain.to = (uint8_t)to;
    plain.capture = san->capture;
    for (Color color = WHITE; color <= BLACK; color++) {
        plain.origins[color] =
            san->origins & (san->piece == PAWN ? pawn_origins(color, to, san->capture)
                                               : open_attacks(san->piece, to));
    }
    return plain;
}
