/* Fits the weights of the habits to the odd games of a file, and prints src/engine/habit_weights.c.
 *
 *     fit GAMES.pgn >habit_weights.c
 *
 * A person is taken to choose a move with odds that grow exponentially with its appeal: its score
 * at depth 1 plus the weights of its habits. AdaGrad finds the weights that make the moves played
 * most likely. The score has a weight too, which turns the others into centipawns. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clamp.h"
#include "base/memory.h"
#include "base/random.h"
#include "chess/chess.h"
#include "engine/habits.h"
#include "engine/think.h"
#include "human/samples.h"

enum { ROUNDS = 12, WORST_LOSS = 400, PAWN_VALUE = 100, STATUS_USAGE = 2 };

static const double FIRST_RATE = 0.2;

#define NAME(habit) [habit] = #habit
static const char *const NAMES[HABIT_COUNT] = {
    NAME(HABIT_ADVANCES),
    NAME(HABIT_GOES_SIDEWAYS),
    NAME(HABIT_RETREATS),
    NAME(HABIT_DEVELOPS),
    NAME(HABIT_GOES_TO_EDGE),
    NAME(HABIT_NEARS_KING),
    NAME(HABIT_TAKES_OPEN_FILE),
    NAME(HABIT_IS_UNOPPOSED),
    NAME(HABIT_FACES_NO_QUEEN),
    NAME(HABIT_CASTLES),
    NAME(HABIT_GIVES_UP_CASTLING),
    NAME(HABIT_UNDERPROMOTES),
    NAME(HABIT_TAKES_PAWN),
    NAME(HABIT_TAKES_PIECE),
    NAME(HABIT_WINS_MATERIAL),
    NAME(HABIT_LOSES_MATERIAL),
    NAME(HABIT_CHECKS),
    NAME(HABIT_THREATENS_PAWN),
    NAME(HABIT_THREATENS_PIECE),
    NAME(HABIT_ESCAPES),
    NAME(HABIT_DEFENDS),
    NAME(HABIT_LEAVES_HANGING),
    NAME(HABIT_RECAPTURES),
    NAME(HABIT_TAKES_NEWCOMER),
    NAME(HABIT_ATTACKS_NEWCOMER),
    NAME(HABIT_FLEES_NEWCOMER),
};

typedef struct {
    Habits habits;
    double loss; /* in pawns, against the best move */
    bool was_played;
} Option;

/* The legal moves of one sample. */
typedef struct {
    Option *options;
    size_t count;
} Choice;

typedef struct {
    double value;
    double slope;
    double squares; /* the sum of its squared slopes so far */
} Parameter;

typedef struct {
    Parameter habits[HABIT_COUNT][PIECE_TYPE_COUNT];
    Parameter loss;
} Model;

static Choice choice_of(const Sample *sample, Search *search)
{
    static ThinkResult result;
    search_set_root(search, &sample->position);
    think(search, &(ThinkLimits){.depth = 1, .lines = MOST_MOVES}, NULL, &result);

    Choice choice = {memory_new(result.count, sizeof(Option)), result.count};
    for (size_t i = 0; i < result.count; i++) {
        Move move = result.candidates[i].line.moves[0];
        int loss = smaller(result.candidates[0].score - result.candidates[i].score, WORST_LOSS);
        choice.options[i] = (Option){habits_of(&sample->previous, &sample->position, move),
                                     (double)loss / PAWN_VALUE, move == sample->played};
    }
    return choice;
}

static double odds_of(const Model *model, const Option *option)
{
    double appeal = -model->loss.value * option->loss;
    for (size_t habit = 0; habit < HABIT_COUNT; habit++) {
        appeal += option->habits.has[habit] ? model->habits[habit][option->habits.mover].value : 0;
    }
    return exp(appeal);
}

static void add_slopes(Model *model, const Choice *choice)
{
    double odds[MOST_MOVES];
    double total = 0;
    for (size_t i = 0; i < choice->count; i++) {
        odds[i] = odds_of(model, &choice->options[i]);
        total += odds[i];
    }
    for (size_t i = 0; i < choice->count; i++) {
        const Option *option = &choice->options[i];
        double surprise = option->was_played - odds[i] / total;
        model->loss.slope -= surprise * option->loss;
        for (size_t habit = 0; habit < HABIT_COUNT; habit++) {
            model->habits[habit][option->habits.mover].slope +=
                option->habits.has[habit] * surprise;
        }
    }
}

static void climb(Parameter *parameter, double rate)
{
    parameter->squares += parameter->slope * parameter->slope;
    parameter->value += rate * parameter->slope / sqrt(1 + parameter->squares);
    parameter->slope = 0;
}

static void fit(Model *model, const Choice *choices, size_t count)
{
    Random random = {1};
    size_t steps = ROUNDS * count;
    for (size_t step = 0; step < steps; step++) {
        double rate = FIRST_RATE * (1 - (double)step / (double)steps);
        add_slopes(model, &choices[random_below(&random, count)]);
        climb(&model->loss, rate);
        for (size_t habit = 0; habit < HABIT_COUNT; habit++) {
            for (PieceType type = PAWN; type <= KING; type++) {
                climb(&model->habits[habit][type], rate);
            }
        }
    }
}

static void print_weights(const Model *model)
{
    puts("/* Written by tests/human/fit. The columns are pawn, knight, bishop, rook, queen and "
         "king. */\n"
         "#include \"engine/habits.h\"\n\n"
         "const int16_t HABIT_WEIGHTS[HABIT_COUNT][PIECE_TYPE_COUNT] = {");
    for (size_t habit = 0; habit < HABIT_COUNT; habit++) {
        printf("    [%s] = {", NAMES[habit]);
        for (PieceType type = PAWN; type <= KING; type++) {
            printf("%ld%s",
                   lround(PAWN_VALUE * model->habits[habit][type].value / model->loss.value),
                   type < KING ? ", " : "},\n");
        }
    }
    puts("};");
}

int main(int argc, char **argv)
{
    static Samples samples;
    static Model model = {.loss.value = 1};
    if (argc != 2) {
        fputs("Usage: fit GAMES.pgn\n", stderr);
        return STATUS_USAGE;
    }
    chess_init();
    Error error;
    if (!samples_read(argv[1], ODD_GAMES, &samples, &error)) {
        fprintf(stderr, "fit: %s\n", error.message);
        return EXIT_FAILURE;
    }

    Search *search = search_new(1);
    Choice *choices = memory_new(samples.count, sizeof *choices);
    for (size_t i = 0; i < samples.count; i++) {
        choices[i] = choice_of(&samples.items[i], search);
    }
    fit(&model, choices, samples.count);
    print_weights(&model);

    for (size_t i = 0; i < samples.count; i++) {
        free(choices[i].options);
    }
    free(choices);
    search_free(search);
    return EXIT_SUCCESS;
}
