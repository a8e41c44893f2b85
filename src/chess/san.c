/* Resolving and writing SAN. Both work backwards from the target square, with no move list. */
#include "chess/san.h"

#include "base/ascii.h"
#include "chess/castling.h"
#include "chess/movegen.h"
#include "chess/position_play.h"

static inline Bitboard pawn_origins(const Position *position, Square to)
{
    Color us = position->turn;
    Color them = opponent_of(us);
    Bitboard target = square_bit(to);
    Bitboard empty = ~position_occupied(position);

    Bitboard one_back = bitboard_forward(target & empty, them);
    Bitboard two_back =
        bitboard_forward(one_back & empty & rank_bits(relative_rank(us, RANK_3)), them);
    bool can_capture = (target & position->by_color[them]) != 0 || to == position->en_passant;
    return can_capture ? pawn_attacks(them, to) : one_back | two_back;
}

static inline Bitboard origins_of(const Position *position, PieceType type, Square to)
{
    Bitboard pieces = position_pieces(position, position->turn, type);
    if (bitboard_has(position->by_color[position->turn], to)) {
        return 0;
    }
    if (type == PAWN) {
        return pieces & pawn_origins(position, to);
    }

    /* The same steps serve every piece, so there is no switch on its type to mispredict. */
    Bitboard occupied = position_occupied(position);
    Bitboard unblocked =
        bishop_attacks(to, occupied) | rook_attacks(to, occupied) | open_attacks(KNIGHT, to);
    return pieces & open_attacks(type, to) & unblocked;
}

Bitboard san_origins(const Position *position, PieceType type, Square to)
{
    return origins_of(position, type, to);
}

static inline Move move_between(const Position *position, Square from, Square to,
                                PieceType promotion)
{
    bool is_edge = bitboard_has(rank_bits(RANK_1) | rank_bits(RANK_8), to);
    if ((position_type_at(position, from) == PAWN) & (is_edge | (to == position->en_passant))) {
        MoveKind promoting = promotion == NO_PIECE ? MOVE_PROMOTE_QUEEN : (MoveKind)promotion;
        return move_new(from, to, is_edge ? promoting : MOVE_EN_PASSANT);
    }
    return move_new(from, to, MOVE_ORDINARY);
}

Move san_move_between(const Position *position, Square from, Square to, PieceType promotion)
{
    return move_between(position, from, to, promotion);
}

/* Counts the legal moves of a `type` to `to` that fit `san`, and leaves one of them in `*move`. */
static inline int count_matches(const Position *position, const San *san, PieceType type, Square to,
                                Move *move)
{
    int count = 0;
    for (Bitboard origins = origins_of(position, type, to) & san->origins; origins != 0;) {
        Move candidate = move_between(position, bitboard_take(&origins), to, san->promotion);
        if (position_checkers_after(position, candidate) == 0) {
            *move = candidate;
            count++;
        }
    }
    return count;
}

static SanMatch resolve_castling(const Position *position, Wing wing, Move *move)
{
    return castling_judge(position, wing, move) == CASTLING_ALLOWED ? SAN_FOUND : SAN_ILLEGAL;
}

/* Castling written as the king's move: onto its rook, or two or more squares to where it lands. */
static SanMatch resolve_king_castling(const Position *position, const San *san, Move *move)
{
    Square king = position_king(position, position->turn);
    Square to = bitboard_first(san->targets);
    if (san->origins != square_bit(king) || san->promotion != NO_PIECE ||
        resolve_castling(position, to > king ? KINGSIDE : QUEENSIDE, move) != SAN_FOUND) {
        return SAN_ILLEGAL;
    }
    bool leaps = to == move_landing(*move) && squares_between(king, to) != 0;
    return leaps || to == move_to(*move) ? SAN_FOUND : SAN_ILLEGAL;
}

static SanMatch resolve_ordinary(const Position *position, const San *san, Move *move)
{
    PieceType type = san->piece;
    if (type == NO_PIECE) {
        type = position_type_at(position, bitboard_first(san->origins));
        if (type == NO_PIECE) {
            return SAN_ILLEGAL;
        }
    }

    int count = 0;
    for (Bitboard targets = san->targets; targets != 0;) {
        count += count_matches(position, san, type, bitboard_take(&targets), move);
    }
    if (count == 0) {
        return type == KING ? resolve_king_castling(position, san, move) : SAN_ILLEGAL;
    }
    if (count > 1) {
        return SAN_AMBIGUOUS;
    }
    if (move_promotion(*move) != san->promotion) {
        return san->promotion == NO_PIECE ? SAN_NEEDS_PROMOTION : SAN_ILLEGAL;
    }
    return SAN_FOUND;
}

SanMatch san_resolve(const Position *position, const San *san, Move *move)
{
    if (san->kind == SAN_ORDINARY) {
        return resolve_ordinary(position, san, move);
    }
    if (san->kind == SAN_PASS) {
        *move = NULL_MOVE;
        return position_in_check(position) ? SAN_ILLEGAL : SAN_FOUND;
    }
    return resolve_castling(position, san->kind == SAN_CASTLE_KINGSIDE ? KINGSIDE : QUEENSIDE,
                            move);
}

static inline void add_char(MoveText *out, char c)
{
    out->text[out->length++] = c;
}

static inline void add_file(MoveText *out, Square square)
{
    add_char(out, (char)('a' + file_of(square)));
}

static inline void add_rank(MoveText *out, Square square)
{
    add_char(out, (char)('1' + rank_of(square)));
}

static void add_text(MoveText *out, const char *text)
{
    for (; *text != '\0'; text++) {
        add_char(out, *text);
    }
}

/* Names the origin's file, else its rank, else both, if another piece could legally go there. */
static void add_origin(MoveText *out, const Position *position, Move move)
{
    Square from = move_from(move);
    Square to = move_to(move);
    Bitboard rivals = 0;
    Bitboard others =
        origins_of(position, position_type_at(position, from), to) & ~square_bit(from);
    while (others != 0) {
        Square other = bitboard_take(&others);
        if (position_checkers_after(position, move_new(other, to, MOVE_ORDINARY)) == 0) {
            rivals |= square_bit(other);
        }
    }
    if (rivals == 0) {
        return;
    }

    bool file_is_shared = (rivals & file_bits(file_of(from))) != 0;
    if (!file_is_shared || (rivals & rank_bits(rank_of(from))) != 0) {
        add_file(out, from);
    }
    if (file_is_shared) {
        add_rank(out, from);
    }
}

/* Writing a letter that may be overwritten is quicker than a branch that cannot be predicted. */
static inline void add_char_if(MoveText *out, bool is_wanted, char c)
{
    out->text[out->length] = c;
    out->length = (uint8_t)(out->length + is_wanted);
}

static void add_ordinary(MoveText *out, const Position *position, Move move, Language language)
{
    Square from = move_from(move);
    PieceType type = position_type_at(position, from);
    bool captures = position_victim(position, move) != NO_PIECE;
    add_char_if(out, type != PAWN, piece_letter(type, language));
    add_char_if(out, (type == PAWN) & captures, (char)('a' + file_of(from)));
    if (bitboard_has_several(position_pieces(position, position->turn, type) &
                             open_attacks(type, move_to(move)))) {
        add_origin(out, position, move);
    }

    add_char_if(out, captures, 'x');
    add_file(out, move_to(move));
    add_rank(out, move_to(move));
    if (move_promotion(move) != NO_PIECE) {
        add_char(out, '=');
        add_char(out, piece_letter(move_promotion(move), language));
    }
}

/* A check that the king can step out of is far the commonest, and needs no list of moves. */
static bool is_mate(const Position *position)
{
    Color us = position->turn;
    Square king = position_king(position, us);
    Bitboard occupied = position_occupied(position) ^ square_bit(king);
    for (Bitboard steps = open_attacks(KING, king) & ~position->by_color[us]; steps != 0;) {
        if (!position_is_attacked(position, bitboard_take(&steps), opponent_of(us), occupied)) {
            return false;
        }
    }
    return movegen_count(position) == 0;
}

/* Says whether the move gives check. A constant colour spares many instructions. */
static ALWAYS_INLINE bool play_for(Position *position, Color us, Move move)
{
    position_play_for(position, us, move);
    return position_king_is_attacked(position, opponent_of(us));
}

static void respell_in_russian(MoveText *out)
{
    MoveText english = *out;
    *out = (MoveText){{0}, 0};
    for (size_t i = 0; i < english.length; i++) {
        PieceType type = piece_from_letter(english.text[i], LANGUAGE_ENGLISH);
        if (type != NO_PIECE) {
            add_text(out, piece_russian_letters(type));
        } else {
            add_char(out, english.text[i]);
        }
    }
}

void san_write_and_play(MoveText *out, Position *position, Move move, Language language)
{
    *out = (MoveText){{0}, 0};
    if (move == NULL_MOVE) {
        add_text(out, "--");
    } else if (move_kind(move) == MOVE_CASTLE) {
        add_text(out, castling_wing(move) == KINGSIDE ? "O-O" : "O-O-O");
    } else {
        add_ordinary(out, position, move, language);
        if (language == LANGUAGE_RUSSIAN) {
            respell_in_russian(out);
        }
    }

    bool gives_check =
        position->turn == WHITE ? play_for(position, WHITE, move) : play_for(position, BLACK, move);
    if (gives_check) {
        add_char(out, is_mate(position) ? '#' : '+');
    }
}

MoveText san_format_and_play(Position *position, Move move, Language language)
{
    MoveText out;
    san_write_and_play(&out, position, move, language);
    return out;
}

MoveText san_format(const Position *position, Move move, Language language)
{
    Position scratch = *position;
    return san_format_and_play(&scratch, move, language);
}

bool uci_parse(const Position *position, Slice text, Move *move)
{
    if (text.length != 4 && text.length != 5) {
        return false;
    }
    Square from = square_from_name((Slice){text.data, 2});
    Square to = square_from_name((Slice){text.data + 2, 2});
    PieceType promotion = text.length == 5
                              ? piece_from_letter(ascii_to_upper(text.data[4]), LANGUAGE_ENGLISH)
                              : NO_PIECE;
    if (from == NO_SQUARE || to == NO_SQUARE ||
        (text.length == 5 && (promotion < KNIGHT || promotion > QUEEN))) {
        return false;
    }
    San san = {SAN_ORDINARY, NO_PIECE, square_bit(from), square_bit(to), promotion, false};
    return san_resolve(position, &san, move) == SAN_FOUND;
}

MoveText uci_format(Move move, bool chess960)
{
    MoveText out = {{0}, 0};
    if (move == NULL_MOVE || move == NO_MOVE) {
        add_text(&out, "0000");
        return out;
    }

    add_text(&out, square_name(move_from(move)));
    add_text(&out, square_name(chess960 ? move_to(move) : move_landing(move)));
    if (move_promotion(move) != NO_PIECE) {
        add_char(&out, ascii_to_lower(piece_letter(move_promotion(move), LANGUAGE_ENGLISH)));
    }
    return out;
}
