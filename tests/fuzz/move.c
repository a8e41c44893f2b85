/* Lines of any bytes as typed moves, after a FEN if the first line is one: whatever is accepted
 * is legal, and is read back from its SAN. */
#include "chess/fen.h"
#include "chess/move_input.h"
#include "chess/movegen.h"
#include "fuzz/fuzz.h"

static bool is_legal(const Position *position, Move move)
{
    MoveList list;
    movegen_legal(position, &list);
    return move == NULL_MOVE || move_list_has(&list, move);
}

/* The move that `text` names, or NO_MOVE. */
static Move try_move(const Position *position, Slice text, Notation notation)
{
    Move move = NO_MOVE;
    Error error = {0};
    InputVerdict verdict = move_input_read(position, text, notation, &move, &error);
    fuzz_require(verdict == INPUT_LEGAL || error.message[0] != '\0', "a refusal has no reason");
    if (verdict != INPUT_LEGAL && verdict != INPUT_NEEDS_PROMOTION) {
        return NO_MOVE;
    }
    fuzz_require(is_legal(position, move), "an illegal move is accepted");

    MoveText san = san_format(position, move, notation.language);
    Move again = NO_MOVE;
    verdict = move_input_read(position, slice_of(san.text), notation, &again, &error);
    fuzz_require(verdict == INPUT_LEGAL && again == move, "a move's own SAN is not read back");
    return move;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Slice text = fuzz_start(data, size);
    Slice after_fen = text;
    Position position;
    Error error;
    if (fen_parse(slice_take_until(&after_fen, '\n'), false, &position, &error)) {
        text = after_fen;
    } else {
        position = *position_initial();
    }

    while (text.length > 0) {
        Slice line = slice_take_until(&text, '\n');
        Move move = try_move(&position, line, (Notation){LANGUAGE_ENGLISH, COORDS_INDEX});
        for (int language = 0; language < LANGUAGE_COUNT; language++) {
            Move found =
                try_move(&position, line, (Notation){(Language)language, COORDS_ALGEBRAIC});
            move = move != NO_MOVE ? move : found;
        }
        if (move != NO_MOVE) {
            position_play(&position, move);
        }
    }
    return 0;
}
