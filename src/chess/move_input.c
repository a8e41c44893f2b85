/* Typed moves. */
#include "chess/move_input.h"

#include "base/ascii.h"
#include "chess/refusal.h"
#include "chess/spelling.h"

enum { SQUARE_DIGITS = 4 };

static Spelling spelling_between(Square from, Square to, PieceType promotion)
{
    San san = {SAN_ORDINARY, NO_PIECE, square_bit(from), square_bit(to), promotion, false};
    return (Spelling){.readings = {san}, .count = 1};
}

/* A fifth digit is 1 for a queen, 2 a rook, 3 a bishop and 4 a knight. A letter will do too. */
static PieceType numeric_promotion(char symbol, Language language)
{
    if (symbol >= '1' && symbol <= '4') {
        return (PieceType)(QUEEN - (symbol - '1'));
    }
    PieceType type = piece_from_letter(ascii_to_upper(symbol), language);
    return type >= KNIGHT && type <= QUEEN ? type : NO_PIECE;
}

static Square numeric_square(const char digits[2], Coords coords)
{
    int file = coords == COORDS_INDEX ? digits[1] - '0' : digits[0] - '1';
    int rank = coords == COORDS_INDEX ? digits[0] - '0' : digits[1] - '1';
    return is_on_board(file, rank) ? square_at(file, rank) : NO_SQUARE;
}

static Spelling read_numeric(Slice text, Notation notation)
{
    char symbols[SQUARE_DIGITS + 2] = {0};
    size_t count = 0;
    for (size_t i = 0; i < text.length && count < sizeof symbols; i++) {
        if (!slice_has(slice_of(" \t-,="), text.data[i])) {
            symbols[count++] = text.data[i];
        }
    }

    PieceType promotion = numeric_promotion(symbols[SQUARE_DIGITS], notation.language);
    if (count != SQUARE_DIGITS + (promotion != NO_PIECE) ||
        strspn(symbols, "0123456789") < SQUARE_DIGITS) {
        return (Spelling){0};
    }
    Square from = numeric_square(symbols, notation.coords);
    Square to = numeric_square(symbols + 2, notation.coords);
    if (from == NO_SQUARE || to == NO_SQUARE) {
        return (Spelling){.off_board = true};
    }
    return spelling_between(from, to, promotion);
}

Slice move_input_drop_number(Slice text)
{
    text = slice_trim(text);
    Slice rest = text;
    while (rest.length > 0 && ascii_is_digit(rest.data[0])) {
        rest = slice_drop(rest, 1);
    }
    if (!slice_starts_with(rest, ".")) {
        return text;
    }
    while (slice_take_prefix(&rest, ".")) {
        rest = slice_trim(rest);
    }
    return rest;
}

static InputVerdict judge(const Position *position, const Spelling *spelling, Language language,
                          Move *move, Error *error)
{
    const San *used = NULL;
    SanMatch match = spelling_resolve(position, spelling, move, &used);
    if (match == SAN_FOUND) {
        return INPUT_LEGAL;
    }
    refusal_explain(position, used, match, language, error);
    return match == SAN_NEEDS_PROMOTION ? INPUT_NEEDS_PROMOTION : INPUT_REFUSED;
}

InputVerdict move_input_read(const Position *position, Slice text, Notation notation, Move *move,
                             Error *error)
{
    text = move_input_drop_number(text);
    Spelling spelling = read_numeric(text, notation);
    if (spelling.count == 0 && !spelling.off_board) {
        spelling = spelling_read(text, notation.language);
    }

    if (spelling.count > 0) {
        return judge(position, &spelling, notation.language, move, error);
    }
    if (spelling.off_board) {
        error_set(error, "that square is off the board");
        return INPUT_REFUSED;
    }
    error_set(error, "that is not a move");
    return INPUT_NOT_A_MOVE;
}

InputVerdict move_input_between(const Position *position, Square from, Square to, Move *move,
                                Error *error)
{
    Spelling spelling = spelling_between(from, to, NO_PIECE);
    return judge(position, &spelling, LANGUAGE_ENGLISH, move, error);
}
