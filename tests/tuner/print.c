/* The weights as C. */
#include "tuner/print.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

enum { PER_LINE = 8, MOST_DIMENSIONS = 3 };

typedef struct {
    const char *name;
    size_t first;
    /* In weights: of the whole, of one element, and so on down to 1. */
    size_t sizes[MOST_DIMENSIONS + 1];
} Term;

/* clang-format off */
#define SIZE(array) (sizeof(array) / sizeof(Weight))
#define TERM(name, ...) {#name, offsetof(Weights, name) / sizeof(Weight), {__VA_ARGS__}}
#define SINGLE(name) TERM(name, 1)
#define LIST(name) TERM(name, SIZE(WEIGHTS.name), 1)
#define TABLE(name) TERM(name, SIZE(WEIGHTS.name), SIZE(*WEIGHTS.name), 1)
#define TABLES(name) TERM(name, SIZE(WEIGHTS.name), SIZE(*WEIGHTS.name), SIZE(**WEIGHTS.name), 1)
/* clang-format on */

static const Term TERMS[] = {
    SINGLE(tempo),
    LIST(material),
    TABLE(placement),
    TABLE(mobility),
    SINGLE(doubled_pawn),
    LIST(isolated_pawn),
    LIST(backward_pawn),
    LIST(protected_pawn),
    LIST(side_by_side_pawn),
    LIST(passed_pawn),
    LIST(passer_blocked),
    LIST(passer_can_step),
    LIST(passer_can_run),
    LIST(passer_own_king_distance),
    LIST(passer_enemy_king_distance),
    SINGLE(passer_outruns_king),
    SINGLE(rook_behind_passer),
    SINGLE(bishop_pair),
    LIST(pawn_on_bishops_color),
    SINGLE(bishop_on_long_diagonal),
    LIST(outpost),
    SINGLE(minor_behind_pawn),
    LIST(distance_from_own_king),
    LIST(value_with_each_pawn),
    SINGLE(rook_on_half_open_file),
    SINGLE(rook_on_open_file),
    TABLE(shelter),
    TABLE(storm),
    SINGLE(castling_right),
    TABLE(king_pressure),
    TABLE(weak_squares_by_king),
    TABLE(safe_check),
    LIST(unsafe_check),
    TABLES(threat),
    LIST(hanging_piece),
    SINGLE(threat_by_king),
    SINGLE(threat_by_pawn_push),
    SINGLE(restricted_square),
};

static void print_array(const Weight *weights, const size_t *sizes, int indent)
{
    if (sizes[0] == 1) {
        printf("{%4d,%4d}", weights->middlegame, weights->endgame);
        return;
    }

    putchar('{');
    for (size_t i = 0; i * sizes[1] < sizes[0]; i++) {
        if (sizes[1] > 1 || i % PER_LINE == 0) {
            printf("\n%*s", indent + 2, "");
        }
        print_array(weights + i * sizes[1], sizes + 1, indent + 2);
        putchar(',');
    }
    printf("\n%*s}", indent, "");
}

void print_weights(const Weight weights[WEIGHT_COUNT])
{
    puts("/* The evaluation's weights, as {middlegame, endgame}. Written by tests/tuner/tune. */\n"
         "#include \"engine/weights.h\"\n\n/* clang-format off */\nconst Weights WEIGHTS = {");
    size_t printed = 0;
    for (size_t i = 0; i < COUNT_OF(TERMS); i++) {
        printf("  .%s = ", TERMS[i].name);
        print_array(weights + TERMS[i].first, TERMS[i].sizes, 2);
        puts(",");
        printed += TERMS[i].sizes[0];
    }
    puts("};\n/* clang-format on */");

    if (printed != WEIGHT_COUNT) {
        fputs("tune: a term of Weights is missing from TERMS\n", stderr);
        exit(EXIT_FAILURE);
    }
}
