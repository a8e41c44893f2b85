/* The names of colours, pieces and squares. */
#include "chess/names.h"

#include "base/ascii.h"

const char *const LANGUAGE_CODES[LANGUAGE_COUNT + 1] = {"en", "fr", "de", "es", "it", "nl", "da",
                                                        "no", "sv", "pt", "ro", "cs", "pl", "hu",
                                                        "fi", "et", "is", "ru", NULL};

static const struct {
    const char *name;
    const char *letters; /* in the order of PieceType */
} LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_ENGLISH] = {"English", "PNBRQK"},
    [LANGUAGE_FRENCH] = {"French", "PCFTDR"},
    [LANGUAGE_GERMAN] = {"German", "BSLTDK"},
    [LANGUAGE_SPANISH] = {"Spanish", "PCATDR"},
    [LANGUAGE_ITALIAN] = {"Italian", "PCATDR"},
    [LANGUAGE_DUTCH] = {"Dutch", "OPLTDK"},
    [LANGUAGE_DANISH] = {"Danish", "BSLTDK"},
    [LANGUAGE_NORWEGIAN] = {"Norwegian", "BSLTDK"},
    [LANGUAGE_SWEDISH] = {"Swedish", "BSLTDK"},
    [LANGUAGE_PORTUGUESE] = {"Portuguese", "PCBTDR"},
    [LANGUAGE_ROMANIAN] = {"Romanian", "PCNTDR"},
    [LANGUAGE_CZECH] = {"Czech", "PJSVDK"},
    [LANGUAGE_POLISH] = {"Polish", "PSGWHK"},
    [LANGUAGE_HUNGARIAN] = {"Hungarian", "GHFBVK"},
    [LANGUAGE_FINNISH] = {"Finnish", "PRLTDK"},
    [LANGUAGE_ESTONIAN] = {"Estonian", "PROVLK"},
    [LANGUAGE_ICELANDIC] = {"Icelandic", "PRBHDK"},
    [LANGUAGE_RUSSIAN] = {"Russian", "PNBRQK"},
};

const char *language_name(Language language)
{
    return LANGUAGES[language].name;
}

bool language_from_code(Slice code, Language *language)
{
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        if (slice_is_ignoring_case(code, LANGUAGE_CODES[i])) {
            *language = (Language)i;
            return true;
        }
    }
    return false;
}

const char *move_number_dots(Color mover)
{
    return mover == WHITE ? "." : "...";
}

bool color_from_name(Slice name, Color *color)
{
    if (!slice_is_ignoring_case(name, "white") && !slice_is_ignoring_case(name, "black")) {
        return false;
    }
    *color = slice_is_ignoring_case(name, "white") ? WHITE : BLACK;
    return true;
}

const char *color_name(Color color)
{
    return color == WHITE ? "White" : "Black";
}

const char *piece_name(PieceType type)
{
    static const char *const NAMES[] = {"pawn",  "knight", "bishop", "rook",
                                        "queen", "king",   "piece"};
    return NAMES[type];
}

#define RANK_NAMES(rank) \
    "a" rank, "b" rank, "c" rank, "d" rank, "e" rank, "f" rank, "g" rank, "h" rank

const char *square_name(Square square)
{
    static const char NAMES[SQUARE_COUNT + 1][3] = {
        RANK_NAMES("1"), RANK_NAMES("2"), RANK_NAMES("3"),
        RANK_NAMES("4"), RANK_NAMES("5"), RANK_NAMES("6"),
        RANK_NAMES("7"), RANK_NAMES("8"), "-",
    };
    return NAMES[square];
}

Square square_from_name(Slice name)
{
    if (name.length != 2) {
        return NO_SQUARE;
    }
    int file = name.data[0] - 'a';
    int rank = name.data[1] - '1';
    return is_on_board(file, rank) ? square_at(file, rank) : NO_SQUARE;
}

char piece_letter(PieceType type, Language language)
{
    return LANGUAGES[language].letters[type];
}

PieceType piece_from_letter(char letter, Language language)
{
    for (PieceType type = PAWN; type <= KING; type++) {
        if (piece_letter(type, language) == letter) {
            return type;
        }
    }
    return NO_PIECE;
}

const char *piece_russian_letters(PieceType type)
{
    static const char *const LETTERS[PIECE_TYPE_COUNT] = {"", "К", "С", "Л", "Ф", "Кр"};
    return LETTERS[type];
}

char piece_fen_letter(Piece piece)
{
    char letter = piece_letter(piece.type, LANGUAGE_ENGLISH);
    if (piece.color == BLACK) {
        return ascii_to_lower(letter);
    }
    return letter;
}

const char *piece_figurine(Piece piece)
{
    static const char *const FIGURINES[COLOR_COUNT][PIECE_TYPE_COUNT] = {
        {"♙", "♘", "♗", "♖", "♕", "♔"},
        {"♟", "♞", "♝", "♜", "♛", "♚"},
    };
    return FIGURINES[piece.color][piece.type];
}
