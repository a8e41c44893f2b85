/* Winning chances, faults and accuracy. The constants are those that Lichess publishes. */
#include "review/judge.h"

#include <math.h>

enum {
    DECISIVE = 1000, /* centipawns; more than this adds nothing to the chances */
    WINNING = 700,
    LEAST_WINDOW = 2,
    MOST_WINDOW = 8,
};

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

static double percent_of(double centipawns)
{
    return 100 / (1 + exp(-0.00368208 * centipawns));
}

double judge_win_percent(Evaluation evaluation, Color turn)
{
    if (!evaluation.is_mate) {
        return percent_of(clamp(evaluation.value, -DECISIVE, DECISIVE));
    }
    bool white_wins = evaluation.value == 0 ? turn == BLACK : evaluation.value > 0;
    return percent_of(white_wins ? DECISIVE : -DECISIVE);
}

static Fault fault_of_drop(double points)
{
    if (points >= 15) {
        return FAULT_BLUNDER;
    }
    if (points >= 10) {
        return FAULT_MISTAKE;
    }
    return points >= 5 ? FAULT_INACCURACY : FAULT_NONE;
}

/* A mate that is allowed or missed matters less, the more one-sided the game is without it. */
static Fault fault_of_mate(int lead)
{
    if (lead >= DECISIVE) {
        return FAULT_INACCURACY;
    }
    return lead > WINNING ? FAULT_MISTAKE : FAULT_BLUNDER;
}

Fault judge_move(Evaluation before, Evaluation after, Color mover)
{
    int had = evaluation_for(before, mover);
    int has = evaluation_for(after, mover);
    bool had_mate = before.is_mate && had > 0;
    bool allows_mate = after.is_mate && has < 0;

    if (!before.is_mate && !after.is_mate) {
        return fault_of_drop(percent_of(had) - percent_of(has));
    }
    if (!before.is_mate && allows_mate) {
        return fault_of_mate(-had);
    }
    if (had_mate && !after.is_mate) {
        return fault_of_mate(has);
    }
    return had_mate && allows_mate ? FAULT_BLUNDER : FAULT_NONE;
}

Nag fault_nag(Fault fault)
{
    static const Nag NAGS[FAULT_COUNT] = {0, NAG_DUBIOUS, NAG_MISTAKE, NAG_BLUNDER};
    return NAGS[fault];
}

static double move_accuracy(double drop)
{
    if (drop <= 0) {
        return 100;
    }
    double fitted = 103.1668100711649 * exp(-0.04354415386753951 * drop) - 3.166924740191411;
    return clamp(fitted + 1, 0, 100); /* the extra point allows for the engine's own errors */
}

static double standard_deviation(const double *values, size_t count)
{
    double mean = 0;
    double variance = 0;
    for (size_t i = 0; i < count; i++) {
        mean += values[i] / (double)count;
    }
    for (size_t i = 0; i < count; i++) {
        variance += (values[i] - mean) * (values[i] - mean) / (double)count;
    }
    return sqrt(variance);
}

/* A move counts for more, the more the chances swung on the way to it. */
static double weight_of(const double *chances, size_t plies, size_t ply)
{
    size_t window = (size_t)clamp(floor((double)plies / 10), LEAST_WINDOW, MOST_WINDOW);
    size_t start = ply + 2 > window ? ply + 2 - window : 0;
    return clamp(standard_deviation(chances + start, window), 0.5, 12);
}

double judge_accuracy(const double *chances, size_t plies, Color first_mover, Color player)
{
    double moves = 0;
    double reciprocals = 0;
    double weights = 0;
    double weighted = 0;
    for (size_t ply = player == first_mover ? 0 : 1; ply < plies; ply += 2) {
        double change = chances[ply + 1] - chances[ply];
        double accuracy = move_accuracy(player == WHITE ? -change : change);
        double weight = weight_of(chances, plies, ply);
        moves++;
        reciprocals += 1 / fmax(accuracy, 1);
        weights += weight;
        weighted += weight * accuracy;
    }

    /* The harmonic mean makes one blunder cost more than a plain one would. */
    return moves > 0 ? (moves / reciprocals + weighted / weights) / 2 : -1;
}

static const struct {
    const char *one;
    const char *many;
} FAULT_NAMES[FAULT_COUNT] = {
    [FAULT_INACCURACY] = {"inaccuracy", "inaccuracies"},
    [FAULT_MISTAKE] = {"mistake", "mistakes"},
    [FAULT_BLUNDER] = {"blunder", "blunders"},
};

const char *fault_name(Fault fault)
{
    return FAULT_NAMES[fault].one;
}

const char *fault_name_for(Fault fault, size_t count)
{
    return count == 1 ? FAULT_NAMES[fault].one : FAULT_NAMES[fault].many;
}
