/* From letters to symbols, and from symbols to pieces. */
#include "export/symbols.h"

#include "base/memory.h"
#include "chess/names.h"

enum { FIRST_SYMBOL = 0x2654, EMPTY_SQUARE = 0x2A2F };

const Piece *symbols_piece(Codepoint character)
{
    static const Piece PIECES[] = {
        {KING, WHITE},   {QUEEN, WHITE},  {ROOK, WHITE},   {BISHOP, WHITE},
        {KNIGHT, WHITE}, {PAWN, WHITE},   {KING, BLACK},   {QUEEN, BLACK},
        {ROOK, BLACK},   {BISHOP, BLACK}, {KNIGHT, BLACK}, {PAWN, BLACK},
    };
    bool is_piece = character >= FIRST_SYMBOL && character < FIRST_SYMBOL + COUNT_OF(PIECES);
    return is_piece ? &PIECES[character - FIRST_SYMBOL] : NULL;
}

static bool has_digit(Slice word)
{
    while (word.length > 0 && !ascii_is_digit(word.data[0])) {
        word = slice_drop(word, 1);
    }
    return word.length > 0;
}

static void add_word(Slice word, Buffer *out)
{
    bool is_move = has_digit(word);
    for (size_t i = 0; i < word.length; i++) {
        PieceType type = is_move ? piece_from_letter(word.data[i], LANGUAGE_ENGLISH) : NO_PIECE;
        if (type != NO_PIECE) {
            buffer_add(out, piece_figurine((Piece){type, WHITE}));
        } else {
            buffer_add_char(out, word.data[i]);
        }
    }
}

void symbols_add_moves(Slice text, Buffer *out)
{
    while (text.length > 0) {
        Slice word = slice_take_until(&text, ' ');
        add_word(word, out);
        bool is_number = slice_ends_with(word, ".") && ascii_is_digit(word.data[0]);
        buffer_add(out, text.length == 0 || is_number ? "" : " ");
    }
}

static bool take_board(Slice *text, Piece pieces[SQUARE_COUNT])
{
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        Slice row = slice_take_word(text);
        for (int file = FILE_A; file <= FILE_H; file++) {
            Codepoint symbol = row.length > 0 ? utf8_take(&row) : 0;
            const Piece *piece = symbols_piece(symbol);
            if (piece == NULL && symbol != EMPTY_SQUARE) {
                return false;
            }
            pieces[square_at(file, rank)] = piece != NULL ? *piece : (Piece){NO_PIECE, WHITE};
        }
        if (row.length > 0) {
            return false;
        }
    }
    return true;
}

Slice symbols_find_board(Slice text, Piece pieces[SQUARE_COUNT])
{
    for (; text.length > 0; slice_take_word(&text)) {
        Slice rest = text;
        if (take_board(&rest, pieces)) {
            return slice_between(text.data, rest.data);
        }
    }
    return text;
}
