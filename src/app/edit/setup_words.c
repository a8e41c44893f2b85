/* Reading the editor's words. */
#include "app/edit/setup_words.h"

#include "base/ascii.h"
#include "base/utf8.h"
#include "chess/fen.h"
#include "chess/setup_edit.h"

enum { LONGEST_QUOTE = 30, LARGEST_MOVE_NUMBER = 9999 };

/* As FEN has them, by colour and wing. */
static const char CASTLING_LETTERS[COLOR_COUNT][2] = {{'K', 'Q'}, {'k', 'q'}};

Piece setup_piece_of_letter(char letter, Language language)
{
    return (Piece){piece_from_letter(ascii_to_upper(letter), language),
                   ascii_is_upper(letter) ? WHITE : BLACK};
}

static bool read_turn(Setup *setup, Slice value, Error *error)
{
    if (!slice_is(value, "white") && !slice_is(value, "black")) {
        return FAIL(error, "the turn is white or black");
    }
    setup_set_turn(setup, slice_is(value, "white") ? WHITE : BLACK);
    return true;
}

static bool read_castling(Setup *setup, Slice value, Error *error)
{
    for (size_t i = 0; i < value.length; i++) {
        if (!slice_has(slice_of("KQkq-"), value.data[i])) {
            return FAIL(error, "the castling rights are some of KQkq, or -");
        }
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        for (Wing wing = KINGSIDE; wing <= QUEENSIDE; wing++) {
            bool wanted = slice_has(value, CASTLING_LETTERS[color][wing]);
            if (!setup_allow_castling(setup, color, wing, wanted, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_en_passant(Setup *setup, Slice value, Error *error)
{
    setup->en_passant = square_from_name(value);
    if (setup->en_passant == NO_SQUARE && !slice_is(value, "-")) {
        return FAIL(error, "ep is the square that a pawn has just passed, or -");
    }
    return setup_en_passant_fits(setup) ||
           FAIL(error, "with %s to move, no pawn can just have passed %s", color_name(setup->turn),
                square_name(setup->en_passant));
}

/* Ke1, Pa2,b2,c2 or -e4. */
static bool read_placement(Setup *setup, Slice word, Language language)
{
    Piece piece = setup_piece_of_letter(word.data[0], language);
    Slice squares = slice_drop(word, 1);
    if (piece.type == NO_PIECE && word.data[0] != '-') {
        return false;
    }
    do {
        Square square = square_from_name(slice_take_until(&squares, ','));
        if (square == NO_SQUARE) {
            return false;
        }
        setup_put(setup, square, piece);
    } while (squares.length > 0);
    return true;
}

static bool apply_word(Setup *setup, Slice word, Language language, Error *error)
{
    if (slice_is(word, "clear") || slice_is(word, "initial")) {
        *setup = slice_is(word, "clear") ? setup_empty() : setup_from_position(position_initial());
        return true;
    }
    if (slice_take_prefix(&word, "turn=")) {
        return read_turn(setup, word, error);
    }
    if (slice_take_prefix(&word, "castling=")) {
        return read_castling(setup, word, error);
    }
    if (slice_take_prefix(&word, "ep=")) {
        return read_en_passant(setup, word, error);
    }
    if (slice_take_prefix(&word, "move=")) {
        return slice_to_int(word, 1, LARGEST_MOVE_NUMBER, &setup->move_number) ||
               FAIL(error, "the move number is from 1 to %d", LARGEST_MOVE_NUMBER);
    }

    char king = piece_letter(KING, language);
    return read_placement(setup, word, language) ||
           FAIL(error,
                "'%.*s' is none of %ce1, %ce8, -e2, clear, initial, turn=, castling=, ep=, move=, "
                "done or cancel",
                SLICE_ARGS(utf8_prefix(word, LONGEST_QUOTE)), king, ascii_to_lower(king));
}

bool setup_words_apply(Setup *setup, Slice words, Language language, Error *error)
{
    if (fen_looks_like(words)) {
        return fen_parse_setup(words, false, setup, error) ||
               FAIL(error, "bad FEN: %s", error->message);
    }
    while (words.length > 0) {
        if (!apply_word(setup, slice_take_word(&words), language, error)) {
            return false;
        }
    }
    return true;
}

void setup_words_castling(const Setup *setup, Buffer *out)
{
    size_t before = out->length;
    for (Color color = WHITE; color <= BLACK; color++) {
        for (Wing wing = KINGSIDE; wing <= QUEENSIDE; wing++) {
            if (setup_may_castle(setup, color, wing)) {
                buffer_add_char(out, CASTLING_LETTERS[color][wing]);
            }
        }
    }
    buffer_add(out, out->length == before ? "-" : "");
}
