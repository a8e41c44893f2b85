/* Edits to a Setup. */
#include "chess/setup_edit.h"

#include "chess/castling.h"
#include "chess/names.h"

/* The rooks on one wing of a king that is on its first rank. */
static Bitboard rooks_beside_king(const Setup *setup, Color color, Wing wing)
{
    Bitboard kings = setup_pieces(setup, color, KING) & rank_bits(relative_rank(color, RANK_1));
    if (kings == 0) {
        return 0;
    }
    return setup_pieces(setup, color, ROOK) & wing_squares(bitboard_first(kings), wing);
}

/* The rook that could castle on the wing, if there is one: the outermost. */
static Bitboard rook_in_place(const Setup *setup, Color color, Wing wing)
{
    Bitboard rooks = rooks_beside_king(setup, color, wing);
    if (rooks == 0) {
        return 0;
    }
    Setup trial = *setup;
    trial.castling_rooks =
        square_bit(wing == KINGSIDE ? bitboard_last(rooks) : bitboard_first(rooks));
    return trial.castling_rooks & ~setup_stale_castling(&trial);
}

static Bitboard all_rooks_in_place(const Setup *setup)
{
    return rook_in_place(setup, WHITE, KINGSIDE) | rook_in_place(setup, WHITE, QUEENSIDE) |
           rook_in_place(setup, BLACK, KINGSIDE) | rook_in_place(setup, BLACK, QUEENSIDE);
}

static void drop_stale_rights(Setup *setup)
{
    setup->castling_rooks &= ~setup_stale_castling(setup);
    if (!setup_en_passant_fits(setup)) {
        setup->en_passant = NO_SQUARE;
    }
}

void setup_put(Setup *setup, Square square, Piece piece)
{
    Bitboard were_in_place = all_rooks_in_place(setup);
    setup->squares[square] = piece;
    setup->castling_rooks |= all_rooks_in_place(setup) & ~were_in_place;
    setup->halfmove_clock = 0;
    drop_stale_rights(setup);
}

void setup_set_turn(Setup *setup, Color turn)
{
    setup->turn = turn;
    drop_stale_rights(setup);
}

bool setup_may_castle(const Setup *setup, Color color, Wing wing)
{
    return (setup->castling_rooks & rooks_beside_king(setup, color, wing)) != 0;
}

bool setup_allow_castling(Setup *setup, Color color, Wing wing, bool wanted, Error *error)
{
    Bitboard rook = rook_in_place(setup, color, wing);
    if (wanted && rook == 0) {
        return FAIL(error, "%s's king and rook are not in place to castle %s", color_name(color),
                    wing == KINGSIDE ? "kingside" : "queenside");
    }
    if (wanted != setup_may_castle(setup, color, wing)) {
        setup->castling_rooks &= ~rooks_beside_king(setup, color, wing);
        setup->castling_rooks |= wanted ? rook : 0;
    }
    drop_stale_rights(setup);
    return true;
}

Square setup_next_en_passant(const Setup *setup)
{
    Setup trial = *setup;
    int first = setup->en_passant != NO_SQUARE ? file_of(setup->en_passant) + 1 : FILE_A;
    for (int file = first; file <= FILE_H; file++) {
        trial.en_passant = square_at(file, relative_rank(setup->turn, RANK_6));
        if (setup_en_passant_fits(&trial)) {
            return trial.en_passant;
        }
    }
    return NO_SQUARE;
}
