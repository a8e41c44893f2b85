/* Any bytes as a FEN: a position that is accepted can be played from, and written and read back. */
#include "chess/fen.h"
#include "chess/movegen.h"
#include "fuzz/fuzz.h"

static void require_round_trip(const Position *position)
{
    FenText written = fen_format(position);
    Position again;
    Error error;
    fuzz_require(fen_parse(slice_of(written.text), position->chess960, &again, &error),
                 "a FEN that was written is refused");
    fuzz_require(strcmp(fen_format(&again).text, written.text) == 0, "the FEN changes");
    fuzz_require(movegen_count(&again) == movegen_count(position), "the legal moves change");
}

static void try_fen(Slice text, bool chess960)
{
    Position position;
    Error error = {0};
    if (!fen_parse(text, chess960, &position, &error)) {
        fuzz_require(error.message[0] != '\0', "a FEN is refused without a reason");
        return;
    }
    require_round_trip(&position);

    MoveList list;
    movegen_legal(&position, &list);
    fuzz_require(list.count == movegen_count(&position), "counting and listing moves disagree");
    for (size_t i = 0; i < list.count; i++) {
        Position next = position;
        position_play(&next, list.moves[i]);
        require_round_trip(&next);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Slice text = fuzz_start(data, size);
    try_fen(text, false);
    try_fen(text, true);
    return 0;
}
