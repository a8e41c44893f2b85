/* Moves that are not algebraic: those in digits, which are read, and the descriptive ones of old
 * books, which are only recognised. */
#include "base/ascii.h"
#include "chess/spelling.h"

enum { SQUARE_DIGITS = 4 };

Spelling spelling_between(Square from, Square to, PieceType promotion)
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

Spelling spelling_read_numeric(Slice text, Notation notation)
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

/* "P", "KB" or "QKtP". */
static bool take_descriptive_name(Slice *text)
{
    static const char *const LETTERS[] = {"Kt", "K", "Q", "R", "B", "N", "P"};
    size_t before = text->length;
    for (size_t length = 1; length > 0; *text = slice_drop(*text, length)) {
        length = MATCH_ANY(*text, LETTERS);
    }
    return text->length < before;
}

/* "P4R" or "C3AD". */
static bool is_spanish_descriptive(Slice text)
{
    Slice pieces = slice_of("PCATDR");
    return text.length >= 3 && slice_has(pieces, text.data[0]) && text.data[1] >= '1' &&
           text.data[1] <= '8' && slice_has(pieces, text.data[2]) &&
           (text.length == 3 || !ascii_is_digit(text.data[3]));
}

bool spelling_is_descriptive(Slice text)
{
    static const char *const JOINTS[] = {"x", "×", " x ", " - "};
    if (is_spanish_descriptive(text)) {
        return true;
    }
    if (!take_descriptive_name(&text)) {
        return false;
    }
    size_t joint = spelling_dash_length(text) + MATCH_ANY(text, JOINTS);
    text = slice_drop(text, joint);
    return joint > 0 && take_descriptive_name(&text);
}
