/* A legal position, and moves on it. It is a plain value: copy it to keep it.
 * Positions come from setup.h or fen.h, which check them. */
#ifndef TABIYA_CHESS_POSITION_H
#define TABIYA_CHESS_POSITION_H

#include "base/compiler.h"
#include "chess/attacks.h"

typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT + 1]; /* the NO_PIECE set stays empty */
    Bitboard by_color[COLOR_COUNT];
    Bitboard castling_rooks;     /* the rooks that may still castle */
    uint8_t types[SQUARE_COUNT]; /* the PieceType on each square */
    Color turn;
    Square en_passant; /* NO_SQUARE unless the capture is legal */
    int halfmove_clock;
    int move_number;
    bool chess960; /* changes only how castling is written */
} Position;

static inline Bitboard position_occupied(const Position *position)
{
    return position->by_color[WHITE] | position->by_color[BLACK];
}

static inline Bitboard position_pieces(const Position *position, Color color, PieceType type)
{
    return position->by_color[color] & position->by_type[type];
}

static inline PieceType position_type_at(const Position *position, Square square)
{
    return (PieceType)position->types[square];
}

static inline Piece position_piece_at(const Position *position, Square square)
{
    Color color = bitboard_has(position->by_color[BLACK], square) ? BLACK : WHITE;
    return (Piece){position_type_at(position, square), color};
}

static inline Square position_king(const Position *position, Color color)
{
    return bitboard_first(position_pieces(position, color, KING));
}

/* The pieces of `color` that attack `square` when only `occupied` blocks the way. */
static ALWAYS_INLINE Bitboard position_attackers(const Position *position, Square square,
                                                 Color color, Bitboard occupied)
{
    const Bitboard *by_type = position->by_type;
    return position->by_color[color] &
           ((pawn_attacks(opponent_of(color), square) & by_type[PAWN]) |
            (open_attacks(KNIGHT, square) & by_type[KNIGHT]) |
            (open_attacks(KING, square) & by_type[KING]) |
            (bishop_attacks(square, occupied) & (by_type[BISHOP] | by_type[QUEEN])) |
            (rook_attacks(square, occupied) & (by_type[ROOK] | by_type[QUEEN])));
}

/* Whether position_attackers() would find any. Few pieces are ever in line with a king, so for its
 * squares, asking each of those is quicker than looking along every line. */
static ALWAYS_INLINE bool position_is_attacked(const Position *position, Square square, Color color,
                                               Bitboard occupied)
{
    const Bitboard *by_type = position->by_type;
    Bitboard aimed = position->by_color[color] &
                     ((pawn_attacks(opponent_of(color), square) & by_type[PAWN]) |
                      (open_attacks(KNIGHT, square) & by_type[KNIGHT]) |
                      (open_attacks(KING, square) & by_type[KING]) |
                      (open_attacks(BISHOP, square) & (by_type[BISHOP] | by_type[QUEEN])) |
                      (open_attacks(ROOK, square) & (by_type[ROOK] | by_type[QUEEN])));
    while (aimed != 0) {
        if ((squares_between(square, bitboard_take(&aimed)) & occupied) == 0) {
            return true;
        }
    }
    return false;
}

/* The pieces that give check to the side to move. */
Bitboard position_checkers(const Position *position);

static ALWAYS_INLINE bool position_king_is_attacked(const Position *position, Color color)
{
    return position_is_attacked(position, position_king(position, color), opponent_of(color),
                                position_occupied(position));
}

static inline bool position_in_check(const Position *position)
{
    return position_king_is_attacked(position, position->turn);
}

/* The enemy pieces that would attack the mover's king after `move`, which is not castling. */
static ALWAYS_INLINE Bitboard position_checkers_after(const Position *position, Move move)
{
    Square king = position_king(position, position->turn);
    Square from = move_from(move);
    Square to = move_to(move);
    Square victim = move_kind(move) == MOVE_EN_PASSANT ? to - pawn_step(position->turn) : to;
    Bitboard occupied =
        (position_occupied(position) & ~square_bit(from) & ~square_bit(victim)) | square_bit(to);

    return position_attackers(position, from == king ? to : king, opponent_of(position->turn),
                              occupied) &
           ~square_bit(victim);
}

/* The type of the piece that `move` takes, or NO_PIECE. */
static inline PieceType position_victim(const Position *position, Move move)
{
    switch (move_kind(move)) {
    case MOVE_EN_PASSANT:
        return PAWN;
    case MOVE_CASTLE:
    case MOVE_PASS:
        return NO_PIECE;
    default:
        return position_type_at(position, move_to(move));
    }
}

/* Plays a legal move, or NULL_MOVE when not in check. */
void position_play(Position *position, Move move);

/* Opens en passant on `target` if a pawn of the side to move can legally capture there. */
void position_offer_en_passant(Position *position, Square target);

/* Whether two positions are the same under the repetition rules: the counters are left out. */
bool position_repeats(const Position *a, const Position *b);

/* The plies played before this position, going by its move number. */
static inline int position_ply(const Position *position)
{
    return (position->move_number - 1) * 2 + (position->turn == BLACK);
}

#endif
