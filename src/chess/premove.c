/* Guessing at moves, and then checking them. */
#include "chess/premove.h"

#include "chess/move_input.h"

static Bitboard pawn_targets(Color color, Square from)
{
    Bitboard step = bitboard_forward(square_bit(from), color);
    bool is_at_home = rank_of(from) == (color == WHITE ? RANK_2 : RANK_7);
    return step | (is_at_home ? bitboard_forward(step, color) : 0) | pawn_attacks(color, from);
}

/* As the king is moved to castle: to its rook in Chess960, and otherwise by two squares. */
static Bitboard castling_targets(const Position *position, Color color, Wing wing)
{
    Square king = position_king(position, color);
    Bitboard rooks = position->castling_rooks & position->by_color[color];
    while (rooks != 0) {
        Move move = move_new(king, bitboard_take(&rooks), MOVE_CASTLE);
        if (castling_wing(move) == wing) {
            return square_bit(position->chess960 ? move_to(move) : move_landing(move));
        }
    }
    return 0;
}

/* `blockers` stop a bishop, a rook or a queen. */
static Bitboard reach(const Position *position, Square from, Bitboard blockers)
{
    Piece piece = position_piece_at(position, from);
    if (piece.type == PAWN) {
        return pawn_targets(piece.color, from);
    }
    Bitboard targets = piece_attacks(piece.type, from, blockers);
    if (piece.type == KING) {
        targets |= castling_targets(position, piece.color, KINGSIDE) |
                   castling_targets(position, piece.color, QUEENSIDE);
    }
    return targets;
}

/* The side's own pieces stay in the way: whatever takes one stands on its square. */
Bitboard premove_targets(const Position *position, Square from)
{
    return reach(position, from, position->by_color[position_piece_at(position, from).color]);
}

/* Where the text says that the piece on `from` goes. */
static Bitboard named_targets(const Position *position, const San *san, Square from)
{
    Piece piece = position_piece_at(position, from);
    if (san->kind != SAN_ORDINARY) {
        Wing wing = san->kind == SAN_CASTLE_KINGSIDE ? KINGSIDE : QUEENSIDE;
        bool can_castle = piece.type == KING && san->kind != SAN_PASS;
        return can_castle ? castling_targets(position, piece.color, wing) : 0;
    }
    if (!bitboard_has(san->origins, from) || (san->piece != NO_PIECE && san->piece != piece.type)) {
        return 0;
    }
    bool is_push = piece.type == PAWN && san->origins == ALL_SQUARES && !san->capture;
    return is_push ? san->targets & file_bits(file_of(from)) : san->targets;
}

/* Returns how many moves fit. */
static int count_fits(const Position *position, const San *san, Bitboard blockers, Premove *premove)
{
    int count = 0;
    for (Bitboard own = position->by_color[opponent_of(position->turn)]; own != 0;) {
        Square from = bitboard_take(&own);
        Bitboard targets = named_targets(position, san, from) & reach(position, from, blockers);
        if (targets != 0) {
            *premove = (Premove){*san, from, bitboard_first(targets)};
            count += bitboard_count(targets);
        }
    }
    return count;
}

bool premove_read(const Position *position, const Spelling *spelling, Premove *premove,
                  Error *error)
{
    /* A piece with a clear way is likelier to be meant than one that needs it cleared. */
    const Bitboard blockers[] = {position_occupied(position),
                                 position->by_color[opponent_of(position->turn)]};
    for (size_t i = 0; i < spelling->count; i++) {
        for (size_t way = 0; way < sizeof blockers / sizeof blockers[0]; way++) {
            int count = count_fits(position, &spelling->readings[i], blockers[way], premove);
            if (count > 0) {
                return count == 1 || FAIL(error, "more than one piece could make that premove");
            }
        }
    }
    return FAIL(error, "no reply would allow that premove");
}

Move premove_resolve(const Position *position, const Premove *premove)
{
    Move move = NO_MOVE;
    Error ignored;
    InputVerdict verdict =
        move_input_between(position, premove->from, premove->to, &move, &ignored);
    if (verdict == INPUT_NEEDS_PROMOTION && premove->san.promotion != NO_PIECE) {
        move = move_new(premove->from, premove->to, (MoveKind)premove->san.promotion);
    }
    bool is_legal = verdict == INPUT_LEGAL || verdict == INPUT_NEEDS_PROMOTION;
    return is_legal && (!premove->san.capture || position_victim(position, move) != NO_PIECE)
               ? move
               : NO_MOVE;
}
