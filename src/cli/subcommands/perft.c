/* tabiya perft: counts move sequences, to check a move generator against others. */
#include <inttypes.h>
#include <stdio.h>

#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/san.h"
#include "cli/cli.h"

enum { DEEPEST = 20 };
enum { FLAG_FEN, FLAG_DIVIDE, FLAG_CHESS960 };

static const Flag FLAGS[] = {
    [FLAG_FEN] = {"fen", '\0', "FEN", "Start from this position"},
    [FLAG_DIVIDE] = {"divide", '\0', NULL, "First give the count after each move"},
    [FLAG_CHESS960] = {"chess960", '\0', NULL, "Read the castling rights as Chess960's"},
    {0},
};

typedef struct {
    const char *fen;
    bool divide;
    bool chess960;
} Perft;

static bool handle_flag(void *context, size_t index, const char *argument, Error *error UNUSED)
{
    Perft *perft = context;
    perft->fen = index == FLAG_FEN ? argument : perft->fen;
    perft->divide |= index == FLAG_DIVIDE;
    perft->chess960 |= index == FLAG_CHESS960;
    return true;
}

static uint64_t divide(const Position *position, int depth)
{
    MoveList list;
    movegen_legal(position, &list);
    uint64_t total = 0;
    for (size_t i = 0; i < list.count; i++) {
        Position next = *position;
        position_play(&next, list.moves[i]);
        uint64_t nodes = movegen_perft(&next, depth - 1);
        printf("%s: %" PRIu64 "\n", uci_format(list.moves[i], position->chess960).text, nodes);
        total += nodes;
    }
    return total;
}

Status perft_main(char **argv)
{
    Perft perft = {0};
    const FlagGroup group = {"Options", FLAGS, handle_flag, &perft};
    const Syntax syntax = {
        "perft",
        "Usage: tabiya perft DEPTH [OPTION...]\n"
        "Count the legal move sequences of DEPTH plies. The last line is the count.\n",
        &group, 1};
    Operands operands;
    Status status;
    if (!cli_parse(&syntax, argv, &operands, &status)) {
        return status;
    }

    int depth = 0;
    if (operands.count != 1 || !slice_to_int(slice_of(operands.words[0]), 0, DEEPEST, &depth)) {
        return cli_bad_usage(&syntax, "perft takes one depth, from 0 to 20");
    }
    Position position = *position_initial();
    Error error;
    Setup setup;
    if (perft.fen != NULL &&
        !(fen_parse_setup(slice_of(perft.fen), perft.chess960, &setup, &error) &&
          setup_to_playable(&setup, &position, &error))) {
        return cli_complain("bad FEN: %s", error.message);
    }

    printf("%" PRIu64 "\n",
           perft.divide && depth > 0 ? divide(&position, depth) : movegen_perft(&position, depth));
    return STATUS_DONE;
}
