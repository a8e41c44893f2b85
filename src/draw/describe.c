/* Positions and moves in words. */
#include "draw/describe.h"

#include "game/line.h"

static void describe_pieces(PieceType type, Bitboard squares, Buffer *out)
{
    int left = bitboard_count(squares);
    buffer_printf(out, "%s%s on ", piece_name(type), left > 1 ? "s" : "");

    /* File by file, the order in which players read a row of pawns. */
    for (int file = FILE_A; file <= FILE_H; file++) {
        for (int rank = RANK_1; rank <= RANK_8; rank++) {
            if (bitboard_has(squares, square_at(file, rank))) {
                left--;
                buffer_add(out, square_name(square_at(file, rank)));
                buffer_add(out, left > 1 ? ", " : left == 1 ? " and " : "");
            }
        }
    }
}

static void describe_side(const Setup *setup, Color color, Buffer *out)
{
    bool has_pieces = false;
    buffer_printf(out, "%s: ", color_name(color));
    for (int type = KING; type >= PAWN; type--) {
        Bitboard squares = setup_pieces(setup, color, (PieceType)type);
        if (squares != 0) {
            buffer_add(out, has_pieces ? "; " : "");
            describe_pieces((PieceType)type, squares, out);
            has_pieces = true;
        }
    }
    buffer_add(out, has_pieces ? ".\n" : "nothing.\n");
}

void describe_setup(const Setup *setup, Buffer *out)
{
    describe_side(setup, WHITE, out);
    describe_side(setup, BLACK, out);
}

void describe_position(const Position *position, Buffer *out)
{
    Setup setup = setup_from_position(position);
    describe_setup(&setup, out);
}

static void describe_journey(const Position *before, Move move, Buffer *out)
{
    PieceType victim = position_victim(before, move);
    buffer_printf(out, "%s from %s ", piece_name(position_type_at(before, move_from(move))),
                  square_name(move_from(move)));
    if (move_kind(move) == MOVE_EN_PASSANT) {
        buffer_add(out, "takes pawn en passant, landing on ");
    } else if (victim != NO_PIECE) {
        buffer_printf(out, "takes %s on ", piece_name(victim));
    } else {
        buffer_add(out, "to ");
    }
    buffer_add(out, square_name(move_to(move)));

    if (move_promotion(move) != NO_PIECE) {
        buffer_printf(out, " and becomes a %s", piece_name(move_promotion(move)));
    }
}

void describe_move(const Game *game, NodeId node, Buffer *out)
{
    Move move = game_node(game, node)->move;
    Position before = line_position(game, game_node(game, node)->parent);
    buffer_printf(out, "Move %d: %s ", before.move_number, color_name(before.turn));
    if (move_kind(move) == MOVE_PASS) {
        buffer_add(out, "passes");
    } else if (move_kind(move) == MOVE_CASTLE) {
        buffer_printf(out, "castles %s",
                      castling_wing(move) == KINGSIDE ? "kingside" : "queenside");
    } else {
        describe_journey(&before, move, out);
    }

    for (size_t i = 0; i < NAG_TABLE_COUNT; i++) {
        if (game_has_nag(game, node, NAG_TABLE[i].nag)) {
            buffer_printf(out, " (%s)", NAG_TABLE[i].meaning);
        }
    }
    buffer_add(out, ".\n");
}
