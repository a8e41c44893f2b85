/* Typed moves. */
#include "chess/move_input.h"

#include "base/ascii.h"
#include "chess/refusal.h"
#include "chess/spelling.h"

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

Spelling move_input_spelling(Slice text, Notation notation)
{
    text = move_input_drop_number(text);
    Spelling spelling = spelling_read_numeric(text, notation);
    return spelling.count > 0 || spelling.off_board ? spelling
                                                    : spelling_read(text, notation.language);
}

InputVerdict move_input_read(const Position *position, Slice text, Notation notation, Move *move,
                             Error *error)
{
    Spelling spelling = move_input_spelling(text, notation);
    text = move_input_drop_number(text);
    if (spelling.count > 0) {
        return judge(position, &spelling, notation.language, move, error);
    }
    if (spelling.off_board && !spelling_is_descriptive(text)) {
        error_set(error, "that square is off the board");
        return INPUT_REFUSED;
    }
    if (spelling_is_descriptive(text)) {
        error_set(error, DESCRIPTIVE_REFUSAL);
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
