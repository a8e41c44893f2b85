/* The reasons for refusing a move. Of the pieces that could be meant, the one that comes closest
 * to making the move gives the reason. */
#include "chess/refusal.h"

#include "base/buffer.h"
#include "chess/castling.h"

static void explain_castling(const Position *position, Wing wing, Error *error)
{
    static const char *const REASONS[] = {
        [CASTLING_ALLOWED] = "write it as O-O or O-O-O",
        [CASTLING_RIGHT_LOST] = "the king or that rook has moved, so the right is lost",
        [CASTLING_BLOCKED] = "the path is blocked",
        [CASTLING_OUT_OF_CHECK] = "the king is in check",
        [CASTLING_THROUGH_CHECK] = "the king would pass through check",
        [CASTLING_INTO_CHECK] = "the king would be in check",
    };
    Move move = NO_MOVE;
    error_set(error, "cannot castle %s: %s", wing == KINGSIDE ? "kingside" : "queenside",
              REASONS[castling_judge(position, wing, &move)]);
}

static void explain_ambiguity(const Position *position, const San *san, Language language,
                              Error *error)
{
    Buffer choices = {0};
    for (Bitboard targets = san->targets; targets != 0;) {
        Square to = bitboard_take(&targets);
        for (Bitboard origins = san_origins(position, san->piece, to) & san->origins;
             origins != 0;) {
            Square from = bitboard_take(&origins);
            Move move = san_move_between(position, from, to, san->promotion);
            if (position_checkers_after(position, move) == 0) {
                buffer_printf(&choices, "%sthe %s on %s (%s)", choices.length > 0 ? " or " : "",
                              piece_name(san->piece), square_name(from),
                              san_format(position, move, language).text);
            }
        }
    }
    error_set(error, "ambiguous: it could mean %s", buffer_text(&choices));
    buffer_free(&choices);
}

static void explain_promotion(const Position *position, const San *san, Language language,
                              Error *error)
{
    Move move = NO_MOVE;
    san_resolve(position, san, &move);
    error_set(error, "the promotion needs a piece, as in %s",
              san_format(position, move, language).text);
}

/* Where a piece could go from `from` if it had the board to itself and something to capture. */
static Bitboard open_reach(Piece piece, Square from)
{
    if (piece.type != PAWN) {
        return open_attacks(piece.type, from);
    }
    Bitboard one_step = bitboard_forward(square_bit(from), piece.color);
    Bitboard two_steps =
        bitboard_forward(one_step & rank_bits(relative_rank(piece.color, RANK_3)), piece.color);
    return one_step | two_steps | pawn_attacks(piece.color, from);
}

static void explain_exposure(const Position *position, Move move, Error *error)
{
    Bitboard checkers = position_checkers_after(position, move);
    if (checkers == 0) {
        error_set(error, "only a pawn that reaches the last rank is promoted");
        return;
    }
    Square checker = bitboard_first(checkers);
    error_set(error, "the king would be in check from the %s on %s",
              piece_name(position_type_at(position, checker)), square_name(checker));
}

/* The piece on `from` has the right shape of move, but cannot get to `to`. */
static void explain_obstacle(const Position *position, Square from, Square to, Error *error)
{
    bool is_pawn = position_type_at(position, from) == PAWN;
    if (is_pawn && file_of(from) != file_of(to)) {
        error_set(error, "a pawn cannot move that way: there is nothing to capture on %s",
                  square_name(to));
        return;
    }

    Bitboard path = squares_between(from, to) | (is_pawn ? square_bit(to) : 0);
    Bitboard blockers = path & position_occupied(position);
    Square nearest = from < to ? bitboard_first(blockers) : bitboard_last(blockers);
    error_set(error, "the path is blocked by the %s on %s",
              piece_name(position_type_at(position, nearest)), square_name(nearest));
}

/* `pieces` are the mover's pieces, all of one type, that could be meant. */
static void explain_pieces(const Position *position, Bitboard pieces, Square to, Error *error)
{
    Piece piece = position_piece_at(position, bitboard_first(pieces));
    Bitboard able = pieces & san_origins(position, piece.type, to);
    Bitboard shaped = 0;
    for (Bitboard rest = pieces; rest != 0;) {
        Square from = bitboard_take(&rest);
        shaped |= bitboard_has(open_reach(piece, from), to) ? square_bit(from) : 0;
    }

    if (pieces == square_bit(to)) {
        error_set(error, "your own piece is there: the %s is on %s already", piece_name(piece.type),
                  square_name(to));
    } else if (bitboard_has(position->by_color[piece.color], to)) {
        error_set(error, "your own piece is there: the %s on %s",
                  piece_name(position_type_at(position, to)), square_name(to));
    } else if (able != 0) {
        explain_exposure(position, san_move_between(position, bitboard_first(able), to, NO_PIECE),
                         error);
    } else if (shaped != 0) {
        explain_obstacle(position, bitboard_first(shaped), to, error);
    } else if (bitboard_has_several(pieces)) {
        error_set(error, "a %s cannot move that way: none can reach %s", piece_name(piece.type),
                  square_name(to));
    } else {
        error_set(error, "a %s cannot move that way, from %s to %s", piece_name(piece.type),
                  square_name(bitboard_first(pieces)), square_name(to));
    }
}

static bool is_attempt_to_castle(const Position *position, Square from, Square to)
{
    int home = relative_rank(position->turn, RANK_1);
    if (position_type_at(position, from) != KING || rank_of(from) != home || rank_of(to) != home) {
        return false;
    }
    bool leaps = file_of(from) == FILE_E && (file_of(to) == FILE_G || file_of(to) == FILE_C);
    return leaps || bitboard_has(position->castling_rooks, to);
}

static void explain_from_square(const Position *position, const San *san, Square to, Error *error)
{
    Square from = bitboard_first(san->origins);
    Piece piece = position_piece_at(position, from);
    if (piece.type == NO_PIECE) {
        error_set(error, "there is no piece on %s", square_name(from));
    } else if (piece.color != position->turn) {
        error_set(error, "not your piece: the %s on %s is %s's, and it is %s's move",
                  piece_name(piece.type), square_name(from), color_name(piece.color),
                  color_name(position->turn));
    } else if (san->piece != NO_PIECE && san->piece != piece.type) {
        error_set(error, "the piece on %s is a %s, not a %s", square_name(from),
                  piece_name(piece.type), piece_name(san->piece));
    } else if (is_attempt_to_castle(position, from, to)) {
        explain_castling(position, to > from ? KINGSIDE : QUEENSIDE, error);
    } else {
        explain_pieces(position, san->origins, to, error);
    }
}

static void explain_ordinary(const Position *position, const San *san, Error *error)
{
    const char *side = color_name(position->turn);
    Square to = bitboard_first(san->targets);
    Bitboard of_type = position_pieces(position, position->turn, san->piece);

    if (bitboard_has_several(san->targets)) {
        error_set(error, "no pawn of %s's can make that capture on the %c-file", side,
                  square_name(to)[0]);
    } else if (!bitboard_has_several(san->origins)) {
        explain_from_square(position, san, to, error);
    } else if (of_type == 0) {
        error_set(error, "%s has no %s", side, piece_name(san->piece));
    } else if ((of_type & san->origins) != 0) {
        explain_pieces(position, of_type & san->origins, to, error);
    } else {
        const char *origin = square_name(bitboard_first(san->origins));
        bool is_file =
            (san->origins & rank_bits(RANK_1)) != 0 && (san->origins & rank_bits(RANK_8)) != 0;
        error_set(error, "%s has no %s on %s %c", side, piece_name(san->piece),
                  is_file ? "file" : "rank", origin[is_file ? 0 : 1]);
    }
}

void refusal_explain(const Position *position, const San *san, SanMatch match, Language language,
                     Error *error)
{
    if (match == SAN_AMBIGUOUS) {
        explain_ambiguity(position, san, language, error);
    } else if (match == SAN_NEEDS_PROMOTION) {
        explain_promotion(position, san, language, error);
    } else if (san->kind == SAN_PASS) {
        error_set(error, "a player who is in check cannot pass");
    } else if (san->kind != SAN_ORDINARY) {
        explain_castling(position, san->kind == SAN_CASTLE_KINGSIDE ? KINGSIDE : QUEENSIDE, error);
    } else {
        explain_ordinary(position, san, error);
    }
}
