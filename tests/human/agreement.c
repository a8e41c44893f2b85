/* How often each level picks the move that a person played, in the even games of a file.
 *
 *     agreement GAMES.pgn STEP LEVEL...
 *
 * The first figure is for one move in every STEP. A stronger engine agrees more with good moves for
 * that reason alone, so the second is for the players' blunders, all of them. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/slice.h"
#include "chess/chess.h"
#include "engine/level.h"
#include "human/samples.h"

enum { FIRST_LEVEL_ARGUMENT = 3, MOST_NODES = 50000, STATUS_USAGE = 2 };

typedef struct {
    size_t agreed;
    size_t tried;
} Count;

static Move move_of_level(Search *search, Personality *personality, const Sample *sample)
{
    static ThinkResult result;
    ThinkLimits limits = {.nodes = personality->level == STRONGEST_LEVEL ? MOST_NODES : 0,
                          .lines = 1};
    personality->previous = sample->previous;
    search_forget(search);
    search_set_root(search, &sample->position);
    level_limit(personality, &sample->position, &limits);
    think(search, &limits, NULL, &result);
    return level_choose(personality, &sample->position, &result)->line.moves[0];
}

static void add_try(Count *count, bool agrees)
{
    count->agreed += agrees;
    count->tried++;
}

static void print_count(Count count)
{
    if (count.tried == 0) {
        printf(" none |");
    } else {
        printf(" %.1f%% of %zu |", 100.0 * (double)count.agreed / (double)count.tried, count.tried);
    }
}

static void measure(const Samples *samples, size_t step, int level)
{
    Search *search = search_new(1);
    Personality personality = {.level = level, .random = {1}};
    Count all = {0};
    Count blunders = {0};
    for (size_t i = 0; i < samples->count; i++) {
        const Sample *sample = &samples->items[i];
        bool is_in_step = i % step == 0;
        if (!is_in_step && !sample->is_blunder) {
            continue;
        }
        bool agrees = move_of_level(search, &personality, sample) == sample->played;
        if (is_in_step) {
            add_try(&all, agrees);
        }
        if (sample->is_blunder) {
            add_try(&blunders, agrees);
        }
    }
    search_free(search);

    printf("| %d |", level);
    print_count(all);
    print_count(blunders);
    putchar('\n');
    fflush(stdout);
}

static int read_number(const char *text, int most)
{
    int number = 0;
    if (!slice_to_int(slice_of(text), 1, most, &number)) {
        fprintf(stderr, "agreement: '%s' is not a number from 1 to %d\n", text, most);
        exit(STATUS_USAGE);
    }
    return number;
}

int main(int argc, char **argv)
{
    static Samples samples;
    if (argc <= FIRST_LEVEL_ARGUMENT) {
        fputs("Usage: agreement GAMES.pgn STEP LEVEL...\n", stderr);
        return STATUS_USAGE;
    }
    size_t step = (size_t)read_number(argv[2], INT_MAX);
    chess_init();
    Error error;
    if (!samples_read(argv[1], EVEN_GAMES, &samples, &error)) {
        fprintf(stderr, "agreement: %s\n", error.message);
        return EXIT_FAILURE;
    }

    puts("| Level | All moves | Blunders |\n|---|---|---|");
    for (int i = FIRST_LEVEL_ARGUMENT; i < argc; i++) {
        measure(&samples, step, read_number(argv[i], STRONGEST_LEVEL));
    }
    return EXIT_SUCCESS;
}
