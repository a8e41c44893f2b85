/* The formulas of FSRS-6. The weights are numbered as in its published form. */
#include "train/progress/fsrs.h"

#include <math.h>

static const double W[] = {0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                           0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                           1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

static const double WANTED_RECALL = 0.9;
static const double LEAST_STABILITY = 0.001;

enum { EASIEST = 1, HARDEST = 10, LONGEST_INTERVAL = 36500 };

static double within(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

static double first_difficulty(Grade grade)
{
    return W[4] - exp(W[5] * ((double)grade - 1)) + 1;
}

Memory fsrs_first_review(Grade grade)
{
    return (Memory){W[grade - 1], within(first_difficulty(grade), EASIEST, HARDEST)};
}

double fsrs_recall(Memory memory, int days)
{
    double factor = pow(WANTED_RECALL, -1 / W[20]) - 1;
    return pow(1 + factor * days / memory.stability, -W[20]);
}

static double stability_on_same_day(Memory memory, Grade grade)
{
    double growth = exp(W[17] * ((double)grade - 3 + W[18])) * pow(memory.stability, -W[19]);
    return memory.stability * (grade >= GRADE_GOOD ? fmax(growth, 1) : growth);
}

static double stability_after_lapse(Memory memory, double recall)
{
    double relearned = W[11] * pow(memory.difficulty, -W[12]) *
                       (pow(memory.stability + 1, W[13]) - 1) * exp(W[14] * (1 - recall));
    return fmin(relearned, memory.stability / exp(W[17] * W[18]));
}

static double stability_after_recall(Memory memory, double recall, Grade grade)
{
    double growth = exp(W[8]) * (11 - memory.difficulty) * pow(memory.stability, -W[9]) *
                    (exp(W[10] * (1 - recall)) - 1);
    if (grade != GRADE_GOOD) {
        growth *= grade == GRADE_HARD ? W[15] : W[16];
    }
    return memory.stability * (1 + growth);
}

static double next_stability(Memory memory, int days, Grade grade)
{
    if (days < 1) {
        return stability_on_same_day(memory, grade);
    }
    double recall = fsrs_recall(memory, days);
    return grade == GRADE_AGAIN ? stability_after_lapse(memory, recall)
                                : stability_after_recall(memory, recall, grade);
}

static double next_difficulty(double difficulty, Grade grade)
{
    double moved = difficulty - W[6] * ((double)grade - 3) * (10 - difficulty) / 9;
    return within(W[7] * first_difficulty(GRADE_EASY) + (1 - W[7]) * moved, EASIEST, HARDEST);
}

Memory fsrs_next_review(Memory memory, int days, Grade grade)
{
    return (Memory){fmax(next_stability(memory, days, grade), LEAST_STABILITY),
                    next_difficulty(memory.difficulty, grade)};
}

/* At 90% recall the interval is the stability itself. */
int fsrs_interval(Memory memory)
{
    return (int)within(round(memory.stability), 1, LONGEST_INTERVAL);
}
