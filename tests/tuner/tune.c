/* Fits the evaluation's weights to labelled positions, and prints src/engine/weights.c.
 *
 *     tune <positions.txt >weights.c
 *
 * The evaluation is linear in its weights, so each position is traced once. The error is that of
 * the expected score rather than of centipawns, which matter less the more there are. Adam
 * descends on it from plain material values; every tenth position is held out as a check. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "chess/chess.h"
#include "chess/fen.h"
#include "engine/evaluate.h"
#include "tuner/print.h"

enum { STEPS = 6000, BATCH = 8192, HELD_OUT = 10, MIDDLEGAME = 0, ENDGAME = 1 };

static const double CENTIPAWN_SLOPE = 0.0045;
static const double FIRST_RATE = 2.0;
static const double DECAY = 6e-9; /* pulls the weights that few positions use towards zero */

typedef struct {
    int16_t index;
    int16_t count;
} Feature;

typedef struct {
    Feature *features;
    size_t feature_count;
    int phase;
    int scale[COLOR_COUNT];
    double expected;
} Sample;

typedef struct {
    Sample *items;
    size_t count;
    size_t capacity;
} Samples;

typedef double Vector[WEIGHT_COUNT][2];

static double expected_score(double centipawns)
{
    return 1 / (1 + exp(-CENTIPAWN_SLOPE * centipawns));
}

static void add_sample(Samples *samples, const Trace *trace, int centipawns)
{
    Feature features[WEIGHT_COUNT];
    size_t count = 0;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        if (trace->counts[i] != 0) {
            features[count++] = (Feature){(int16_t)i, (int16_t)trace->counts[i]};
        }
    }
    samples->items =
        memory_grow(samples->items, &samples->capacity, samples->count + 1, sizeof(Sample));
    samples->items[samples->count++] = (Sample){
        memory_clone(features, count * sizeof(Feature)),
        count,
        trace->phase,
        {trace->scale[WHITE], trace->scale[BLACK]},
        expected_score(centipawns),
    };
}

static void read_samples(Samples *training, Samples *held_out)
{
    char line[256];
    for (size_t number = 0; fgets(line, sizeof line, stdin) != NULL; number++) {
        Slice rest = slice_trim(slice_of(line));
        Position position;
        Trace trace;
        Error error;
        int centipawns = 0;
        if (!fen_parse(slice_take_until(&rest, ';'), false, &position, &error) ||
            !slice_to_int(rest, -10000, 10000, &centipawns)) {
            fprintf(stderr, "tune: line %zu is not FEN;CENTIPAWNS\n", number + 1);
        } else if (evaluate_trace(&position, &trace)) {
            /* In blocks, since neighbours come from one game. */
            add_sample(number / 1000 % HELD_OUT == HELD_OUT - 1 ? held_out : training, &trace,
                       centipawns);
        }
    }
}

/* Also gives how much of each of a weight's two values counts. */
static double predict(const Sample *sample, Vector weights, double shares[2])
{
    double sums[2] = {0, 0};
    for (size_t i = 0; i < sample->feature_count; i++) {
        Feature feature = sample->features[i];
        sums[MIDDLEGAME] += weights[feature.index][MIDDLEGAME] * feature.count;
        sums[ENDGAME] += weights[feature.index][ENDGAME] * feature.count;
    }
    shares[MIDDLEGAME] = (double)sample->phase / FULL_PHASE;
    shares[ENDGAME] =
        (1 - shares[MIDDLEGAME]) * sample->scale[sums[ENDGAME] > 0 ? WHITE : BLACK] / FULL_SCALE;
    return expected_score(sums[MIDDLEGAME] * shares[MIDDLEGAME] + sums[ENDGAME] * shares[ENDGAME]);
}

static double mean_error(const Samples *samples, Vector weights)
{
    double total = 0;
    for (size_t i = 0; i < samples->count; i++) {
        double shares[2];
        total += pow(predict(&samples->items[i], weights, shares) - samples->items[i].expected, 2);
    }
    return total / (double)samples->count;
}

static void find_gradient(const Samples *samples, Vector weights, Random *random, Vector gradient)
{
    memset(gradient, 0, sizeof(Vector));
    for (int drawn = 0; drawn < BATCH; drawn++) {
        const Sample *sample = &samples->items[random_below(random, samples->count)];
        double shares[2];
        double predicted = predict(sample, weights, shares);
        double slope =
            (predicted - sample->expected) * predicted * (1 - predicted) * CENTIPAWN_SLOPE / BATCH;
        for (size_t i = 0; i < sample->feature_count; i++) {
            Feature feature = sample->features[i];
            gradient[feature.index][MIDDLEGAME] += slope * shares[MIDDLEGAME] * feature.count;
            gradient[feature.index][ENDGAME] += slope * shares[ENDGAME] * feature.count;
        }
    }
}

static void descend(const Samples *samples, Vector weights)
{
    static Vector origin;
    static Vector gradient;
    static Vector momentum;
    static Vector variance;
    Random random = {1};
    memcpy(origin, weights, sizeof origin);

    for (int step = 0; step < STEPS; step++) {
        double rate = FIRST_RATE * pow(1 - (double)step / STEPS, 2);
        find_gradient(samples, weights, &random, gradient);
        for (size_t i = 0; i < WEIGHT_COUNT; i++) {
            for (size_t half = MIDDLEGAME; half <= ENDGAME; half++) {
                double slope =
                    gradient[i][half] + DECAY / 100 * (weights[i][half] - origin[i][half]);
                momentum[i][half] = 0.9 * momentum[i][half] + 0.1 * slope;
                variance[i][half] = 0.99 * variance[i][half] + 0.01 * slope * slope;
                weights[i][half] -= rate * momentum[i][half] / (sqrt(variance[i][half]) + 1e-12);
            }
        }
    }
}

int main(void)
{
    static const double MATERIAL[KING] = {100, 400, 400, 600, 1200};
    static Vector weights;
    static Samples training;
    static Samples held_out;
    chess_init();
    read_samples(&training, &held_out);
    if (held_out.count == 0) {
        fputs("tune: too few positions\n", stderr);
        return EXIT_FAILURE;
    }

    for (size_t type = PAWN; type < KING; type++) {
        size_t index = offsetof(Weights, material) / sizeof(Weight) + type;
        weights[index][MIDDLEGAME] = weights[index][ENDGAME] = MATERIAL[type];
    }
    fprintf(stderr, "%zu positions; material alone: %.6f\n", training.count,
            mean_error(&held_out, weights));
    descend(&training, weights);
    fprintf(stderr, "fitted: %.6f; held out: %.6f\n", mean_error(&training, weights),
            mean_error(&held_out, weights));

    Weight rounded[WEIGHT_COUNT];
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        rounded[i] =
            (Weight){(int16_t)lround(weights[i][MIDDLEGAME]), (int16_t)lround(weights[i][ENDGAME])};
    }
    print_weights(rounded);
    return EXIT_SUCCESS;
}
