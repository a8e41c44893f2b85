/* boards: perft on three representations of the board, to show why the core uses bitboards. The
 * other two are the tests' own generators, written for clarity as a first attempt would be. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bench/cpu_time.h"
#include "chess/chess.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "support/reference.h"

typedef struct {
    const char *name;
    const char *fen;
    int depth;
} Trial;

static const Trial TRIALS[] = {
    {"first position", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5},
    {"Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4},
};

static void report(const Trial *trial, const char *board, uint64_t nodes, double start)
{
    double milliseconds = cpu_milliseconds() - start;
    printf("%-16s %-12s %9" PRIu64 " nodes %8.1f million a second\n", trial->name, board, nodes,
           (double)nodes / milliseconds / 1e3);
}

static void time_reference(const Trial *trial, const ReferenceGenerator *generator)
{
    void *board = generator->load(trial->fen);
    double start = cpu_milliseconds();
    report(trial, generator->name, generator->perft(board, trial->depth), start);
    free(board);
}

static void time_bitboards(const Trial *trial)
{
    Position position;
    Error error;
    if (!fen_parse(slice_of(trial->fen), false, &position, &error)) {
        fprintf(stderr, "boards: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
    double start = cpu_milliseconds();
    report(trial, "bitboards", movegen_perft(&position, trial->depth), start);
}

int main(void)
{
    chess_init();
    for (size_t i = 0; i < COUNT_OF(TRIALS); i++) {
        time_reference(&TRIALS[i], &MATRIX_GENERATOR);
        time_reference(&TRIALS[i], &MAILBOX_GENERATOR);
        time_bitboards(&TRIALS[i]);
    }
    return EXIT_SUCCESS;
}
