/* Zobrist hashing: a key is the exclusive-or of one random number for each feature. */
#include "chess/zobrist.h"

#include "base/random.h"

/* The entries for NO_PIECE and NO_SQUARE stay zero. */
static PositionKey piece_keys[COLOR_COUNT][PIECE_TYPE_COUNT + 1][SQUARE_COUNT];
static PositionKey en_passant_keys[SQUARE_COUNT + 1];
static PositionKey castling_keys[SQUARE_COUNT];
static PositionKey black_to_move_key;

void zobrist_init(void)
{
    Random random = {0};
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        for (PieceType type = PAWN; type <= KING; type++) {
            piece_keys[WHITE][type][square] = random_next(&random);
            piece_keys[BLACK][type][square] = random_next(&random);
        }
        en_passant_keys[square] = random_next(&random);
        castling_keys[square] = random_next(&random);
    }
    black_to_move_key = random_next(&random);
}

static PositionKey key_at(const Position *position, Square square)
{
    Piece piece = position_piece_at(position, square);
    return piece_keys[piece.color][piece.type][square];
}

static PositionKey key_of_castling(Bitboard rooks)
{
    PositionKey key = 0;
    while (rooks != 0) {
        key ^= castling_keys[bitboard_take(&rooks)];
    }
    return key;
}

PositionKey zobrist_key(const Position *position)
{
    PositionKey key =
        key_of_castling(position->castling_rooks) ^ en_passant_keys[position->en_passant];
    for (Bitboard occupied = position_occupied(position); occupied != 0;) {
        key ^= key_at(position, bitboard_take(&occupied));
    }
    return position->turn == BLACK ? key ^ black_to_move_key : key;
}

PositionKey zobrist_update(PositionKey key, const Position *before, Move move,
                           const Position *after)
{
    if (move_kind(move) == MOVE_CASTLE || move_kind(move) == MOVE_EN_PASSANT) {
        return zobrist_key(after);
    }
    if (move != NULL_MOVE) {
        key ^= key_at(before, move_from(move)) ^ key_at(before, move_to(move)) ^
               key_at(after, move_to(move));
    }
    return key ^ black_to_move_key ^
           key_of_castling(before->castling_rooks ^ after->castling_rooks) ^
           en_passant_keys[before->en_passant] ^ en_passant_keys[after->en_passant];
}
