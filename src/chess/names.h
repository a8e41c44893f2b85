/* What colours, pieces and squares are called. All returned strings are static. */
#ifndef TABIYA_CHESS_NAMES_H
#define TABIYA_CHESS_NAMES_H

#include "base/slice.h"
#include "chess/types.h"

typedef enum {
    LANGUAGE_ENGLISH,
    LANGUAGE_FRENCH,
    LANGUAGE_GERMAN,
    LANGUAGE_SPANISH,
    LANGUAGE_ITALIAN,
    LANGUAGE_DUTCH,
    LANGUAGE_DANISH,
    LANGUAGE_NORWEGIAN,
    LANGUAGE_SWEDISH,
    LANGUAGE_PORTUGUESE,
    LANGUAGE_ROMANIAN,
    LANGUAGE_CZECH,
    LANGUAGE_POLISH,
    LANGUAGE_HUNGARIAN,
    LANGUAGE_FINNISH,
    LANGUAGE_ESTONIAN,
    LANGUAGE_ICELANDIC,
    LANGUAGE_RUSSIAN,
} Language;

enum { LANGUAGE_COUNT = LANGUAGE_RUSSIAN + 1 };

typedef enum {
    COORDS_ALGEBRAIC, /* digits are file then rank, from 1: 5254 is e2-e4 */
    COORDS_INDEX,     /* digits are row then column, from 0: 1222 is c2-c3 */
} Coords;

typedef struct {
    Language language;
    Coords coords;
} Notation;

/* "en", "fr" and so on, in the order of Language, and then NULL. */
extern const char *const LANGUAGE_CODES[LANGUAGE_COUNT + 1];

const char *language_name(Language language); /* "French" */
bool language_from_code(Slice code, Language *language);

const char *color_name(Color color);    /* "White" */
const char *piece_name(PieceType type); /* "knight" */
const char *square_name(Square square); /* "e4" */

/* What follows the number of that side's move: "." or "...". */
const char *move_number_dots(Color mover);

/* The square called `name`, or NO_SQUARE. */
Square square_from_name(Slice name);

/* Capital letters. An unknown one gives NO_PIECE. Russian's are not ASCII, so it has the English
 * ones here, and its own only in moves. */
char piece_letter(PieceType type, Language language);
PieceType piece_from_letter(char letter, Language language);
const char *piece_russian_letters(PieceType type); /* "Кр"; "" for a pawn */

/* As in FEN: a capital for White and a small letter for Black. */
char piece_fen_letter(Piece piece);

/* The Unicode chess symbols: outlined for White and filled for Black. */
const char *piece_figurine(Piece piece);

/* Reads "white" or "black", in any case. */
bool color_from_name(Slice name, Color *color);

#endif
