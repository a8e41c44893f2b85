/* Reading EPD operations. */
#include "pgn/epd.h"

#include "base/ascii.h"
#include "chess/move_input.h"
#include "game/edit.h"
#include "game/tags.h"

enum { LONGEST_MATE = 999 };

/* Up to the next ';' that is not in quotes. */
static Slice take_operation(Slice *rest)
{
    size_t length = 0;
    for (bool is_quoted = false; length < rest->length && (is_quoted || rest->data[length] != ';');
         length++) {
        is_quoted ^= rest->data[length] == '"';
    }
    Slice operation = {rest->data, length};
    *rest = slice_drop(*rest, length);
    slice_take_prefix(rest, ";");
    return operation;
}

/* Some suites leave a dash or the FEN's counters before the first opcode. */
static Slice take_opcode(Slice *operation)
{
    while (operation->length > 0 && !ascii_is_letter(operation->data[0])) {
        *operation = slice_drop(*operation, 1);
    }
    Slice opcode = {operation->data, 0};
    while (opcode.length < operation->length &&
           (ascii_is_alnum(opcode.data[opcode.length]) || opcode.data[opcode.length] == '_')) {
        opcode.length++;
    }
    *operation = slice_trim(slice_drop(*operation, opcode.length));
    return opcode;
}

Slice epd_operands(Slice operations, const char *opcode)
{
    while (operations.length > 0) {
        Slice operands = take_operation(&operations);
        if (slice_is_ignoring_case(take_opcode(&operands), opcode)) {
            return slice_take_prefix(&operands, "\"") ? slice_take_until(&operands, '"') : operands;
        }
    }
    return slice_of("");
}

static bool read_mate(Slice text, int *moves)
{
    slice_take_prefix(&text, "+");
    return (slice_take_prefix(&text, "#") || slice_take_prefix(&text, "M")) &&
           slice_to_int(text, 1, LONGEST_MATE, moves);
}

int epd_moves_to_mate(Slice operations)
{
    Slice best = slice_trim(epd_operands(operations, "bm"));
    Slice direct = slice_trim(epd_operands(operations, "dm"));
    int moves = 0;
    bool is_mate =
        best.length > 0 ? read_mate(best, &moves) : slice_to_int(direct, 1, LONGEST_MATE, &moves);
    return is_mate ? moves : 0;
}

Slice epd_operations(const Game *game)
{
    const char *operations = game_known_tag(game, "EPD");
    return slice_of(operations != NULL ? operations : "");
}

bool epd_adopt_best_moves(Game *game, Error *error)
{
    Slice moves = slice_trim(epd_operands(epd_operations(game), "bm"));
    if (moves.length == 0 || epd_moves_to_mate(epd_operations(game)) > 0) {
        return true;
    }
    edit_cut_after(game, ROOT_NODE);
    while (moves.length > 0) {
        Slice word = slice_take_word(&moves);
        Move move = NO_MOVE;
        if (move_input_read(&game->start, word, (Notation){0}, &move, error) != INPUT_LEGAL) {
            return FAIL(error, "bm %.*s: %s", SLICE_ARGS(word), error->message);
        }
        game_add_move(game, ROOT_NODE, move);
    }
    return true;
}
