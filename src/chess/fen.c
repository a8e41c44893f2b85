/* Reading and writing FEN. */
#include "chess/fen.h"

#include <stdio.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "chess/castling.h"
#include "chess/names.h"

enum { LARGEST_COUNTER = 1000000, LONGEST_QUOTE = 20, FEWEST_SLASHES = 5 };

static Slice quoted(Slice field)
{
    return utf8_prefix(field, LONGEST_QUOTE);
}

static size_t count_slashes(Slice text)
{
    size_t slashes = 0;
    for (size_t i = 0; i < text.length; i++) {
        slashes += text.data[i] == '/';
    }
    return slashes;
}

static bool parse_rank(Slice text, int rank, Setup *setup, Error *error)
{
    size_t file = 0;
    for (; text.length > 0; text = slice_drop(text, 1)) {
        char letter = text.data[0];
        PieceType type = piece_from_letter(ascii_to_upper(letter), LANGUAGE_ENGLISH);
        if (letter >= '1' && letter <= '9') {
            file += (size_t)(letter - '0');
        } else if (type == NO_PIECE) {
            return FAIL(error, "'%.*s' on rank %d is not a piece", SLICE_ARGS(utf8_prefix(text, 1)),
                        rank + 1);
        } else if (++file <= BOARD_SIZE) {
            Color color = ascii_is_upper(letter) ? WHITE : BLACK;
            setup->squares[square_at((int)file - 1, rank)] = (Piece){type, color};
        }
    }
    return file == BOARD_SIZE || FAIL(error, "rank %d has %zu squares, not 8", rank + 1, file);
}

static bool parse_placement(Slice text, Setup *setup, Error *error)
{
    size_t ranks = count_slashes(text) + (slice_ends_with(text, "/") ? 0 : 1);
    if (ranks != BOARD_SIZE) {
        return FAIL(error, "the board needs 8 ranks, and has %zu", ranks);
    }
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        if (!parse_rank(slice_take_until(&text, '/'), rank, setup, error)) {
            return false;
        }
    }
    return true;
}

static bool parse_turn(Slice text, Setup *setup, Error *error)
{
    if (slice_is_ignoring_case(text, "b")) {
        setup->turn = BLACK;
    } else if (text.length > 0 && !slice_is_ignoring_case(text, "w")) {
        return FAIL(error, "the side to move is '%.*s', not w or b", SLICE_ARGS(quoted(text)));
    }
    return true;
}

static Square outermost(Bitboard rooks, Wing wing)
{
    return wing == KINGSIDE ? bitboard_last(rooks) : bitboard_first(rooks);
}

/* The rook that K or Q stands for. Without one it is the corner, which will be found stale. */
static Square rook_of_wing(const Setup *setup, Color color, Wing wing)
{
    int home = relative_rank(color, RANK_1);
    Bitboard kings = setup_pieces(setup, color, KING) & rank_bits(home);
    if (setup->chess960 && kings != 0) {
        Bitboard rooks =
            setup_pieces(setup, color, ROOK) & wing_squares(bitboard_first(kings), wing);
        if (rooks != 0) {
            return outermost(rooks, wing);
        }
    }
    return square_at(wing == KINGSIDE ? FILE_H : FILE_A, home);
}

static bool parse_rights(Slice text, Setup *setup, Error *error)
{
    setup->castling_rooks = 0;
    for (size_t i = 0; i < text.length; i++) {
        Color color = ascii_is_upper(text.data[i]) ? WHITE : BLACK;
        char letter = ascii_to_lower(text.data[i]);
        if (letter == 'k' || letter == 'q') {
            setup->castling_rooks |=
                square_bit(rook_of_wing(setup, color, letter == 'k' ? KINGSIDE : QUEENSIDE));
        } else if (letter >= 'a' && letter <= 'h') {
            setup->castling_rooks |=
                square_bit(square_at(letter - 'a', relative_rank(color, RANK_1)));
        } else if (letter != '-') {
            return FAIL(error, "'%.*s' are not castling rights", SLICE_ARGS(quoted(text)));
        }
    }
    return true;
}

/* A lone K or Q that fits only Chess960 is more often a stale right in ordinary chess. File
 * letters, or a king between two rooks that both have rights, are no accident. */
static bool rights_suggest_chess960(Slice text)
{
    for (size_t i = 0; i < text.length; i++) {
        if (ascii_to_lower(text.data[i]) >= 'a' && ascii_to_lower(text.data[i]) <= 'h') {
            return true;
        }
    }
    return (slice_has(text, 'K') && slice_has(text, 'Q')) ||
           (slice_has(text, 'k') && slice_has(text, 'q'));
}

/* Chess960 starts are mirrored, and a king that may castle has not moved. */
static bool castling_kings_face(const Setup *setup)
{
    bool both_may_castle = (setup->castling_rooks & rank_bits(RANK_1)) != 0 &&
                           (setup->castling_rooks & rank_bits(RANK_8)) != 0;
    return !both_may_castle || setup_pieces(setup, WHITE, KING) << (RANK_8 * BOARD_SIZE) ==
                                   setup_pieces(setup, BLACK, KING);
}

static bool parse_castling(Slice text, Setup *setup, Error *error)
{
    if (!parse_rights(text, setup, error)) {
        return false;
    }
    if (!setup->chess960 && rights_suggest_chess960(text) && setup_stale_castling(setup) != 0) {
        Setup shuffled = *setup;
        shuffled.chess960 = true;
        if (parse_rights(text, &shuffled, error) && setup_stale_castling(&shuffled) == 0 &&
            castling_kings_face(&shuffled)) {
            *setup = shuffled;
        }
    }
    return true;
}

static bool parse_en_passant(Slice text, Setup *setup, Error *error)
{
    setup->en_passant = square_from_name(text);
    if (setup->en_passant == NO_SQUARE && text.length > 0 && !slice_is(text, "-")) {
        return FAIL(error, "'%.*s' is not an en-passant square", SLICE_ARGS(quoted(text)));
    }
    return true;
}

static bool parse_counter(Slice text, const char *what, int *counter, Error *error)
{
    if (text.length == 0 || slice_is(text, "-") ||
        slice_to_int(text, 0, LARGEST_COUNTER, counter)) {
        return true;
    }
    return FAIL(error, "the %s is '%.*s', not a number up to %d", what, SLICE_ARGS(quoted(text)),
                LARGEST_COUNTER);
}

bool fen_parse_setup(Slice fen, bool chess960, Setup *setup, Error *error)
{
    *setup = setup_empty();
    setup->chess960 = chess960;
    if (!parse_placement(slice_take_word(&fen), setup, error) ||
        !parse_turn(slice_take_word(&fen), setup, error) ||
        !parse_castling(slice_take_word(&fen), setup, error) ||
        !parse_en_passant(slice_take_word(&fen), setup, error) ||
        !parse_counter(slice_take_word(&fen), "halfmove clock", &setup->halfmove_clock, error) ||
        !parse_counter(slice_take_word(&fen), "move number", &setup->move_number, error)) {
        return false;
    }

    if (setup->move_number == 0) {
        setup->move_number = 1;
    }
    return fen.length == 0 || FAIL(error, "'%.*s' follows the last field", SLICE_ARGS(quoted(fen)));
}

bool fen_parse(Slice fen, bool chess960, Position *position, Error *error)
{
    Setup setup;
    return fen_parse_setup(fen, chess960, &setup, error) &&
           setup_to_position(&setup, position, error);
}

bool fen_looks_like(Slice line)
{
    size_t length = 0;
    while (length < line.length && length < FEN_SIZE &&
           (ascii_is_alnum(line.data[length]) || line.data[length] == '/')) {
        length++;
    }
    return length > 0 && line.data[0] != '/' &&
           count_slashes((Slice){line.data, length}) >= FEWEST_SLASHES;
}

static char *write_rank(const Position *position, int rank, char *out)
{
    for (int file = FILE_A; file <= FILE_H; file++) {
        Piece piece = position_piece_at(position, square_at(file, rank));
        if (piece.type != NO_PIECE) {
            *out++ = piece_fen_letter(piece);
        } else if (file > FILE_A && ascii_is_digit(out[-1])) {
            out[-1]++;
        } else {
            *out++ = '1';
        }
    }
    return out;
}

/* K or Q for the outermost rook of a wing, and the file for an inner one. */
static char *write_right(const Position *position, Color color, Wing wing, char *out)
{
    Bitboard rooks =
        position_pieces(position, color, ROOK) & wing_squares(position_king(position, color), wing);
    if ((rooks & position->castling_rooks) == 0) {
        return out;
    }

    Square rook = bitboard_first(rooks & position->castling_rooks);
    char letter = square_name(rook)[0];
    if (rook == outermost(rooks, wing)) {
        letter = wing == KINGSIDE ? 'k' : 'q';
    }
    if (color == WHITE) {
        letter = ascii_to_upper(letter);
    }
    *out = letter;
    return out + 1;
}

FenText fen_format_epd(const Position *position)
{
    FenText fen = {{0}};
    char *out = fen.text;
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        out = write_rank(position, rank, out);
        *out++ = rank > RANK_1 ? '/' : ' ';
    }
    *out++ = position->turn == WHITE ? 'w' : 'b';
    *out++ = ' ';

    for (Color color = WHITE; color <= BLACK; color++) {
        out = write_right(position, color, KINGSIDE, out);
        out = write_right(position, color, QUEENSIDE, out);
    }
    if (position->castling_rooks == 0) {
        *out++ = '-';
    }
    *out++ = ' ';
    memcpy(out, square_name(position->en_passant), 2);
    return fen;
}

FenText fen_format(const Position *position)
{
    FenText fen = fen_format_epd(position);
    size_t length = strlen(fen.text);
    snprintf(fen.text + length, sizeof fen.text - length, " %d %d", position->halfmove_clock,
             position->move_number);
    return fen;
}
