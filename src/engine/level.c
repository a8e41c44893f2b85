/* The ten levels. docs/performance.md has their results against each other. */
#include "engine/level.h"

#include "base/memory.h"
#include "engine/evaluate.h"
#include "engine/habits.h"

typedef struct {
    int depth;
    unsigned nodes;
    size_t lines;
    int misjudgement;    /* in centipawns, at most, either way */
    unsigned oversights; /* per cent of moves */
    int habit;           /* per cent of the habits' weights */
} Level;

static const Level LEVELS[STRONGEST_LEVEL + 1] = {
    [1] = {1, 0, MOST_MOVES, 100, 65, 140},
    [2] = {1, 0, MOST_MOVES, 80, 31, 130},
    [3] = {2, 0, 20, 70, 28, 130},
    [4] = {2, 0, 16, 50, 14, 120},
    [5] = {3, 0, 12, 40, 10, 145},
    [6] = {4, 0, 8, 30, 0, 110},
    [7] = {5, 0, 5, 20, 0, 68},
    [8] = {0, 3000, 1, 0, 0, 0},
    [9] = {0, 12000, 1, 0, 0, 0},
    [10] = {0, 0, 1, 0, 0, 0},
};

/* Those that need a look at what the opponent can take, and so are lost in an oversight. */
static const Habit WARY_HABITS[] = {HABIT_LOSES_MATERIAL, HABIT_LEAVES_HANGING, HABIT_ESCAPES,
                                    HABIT_DEFENDS, HABIT_FLEES_NEWCOMER};

enum {
    VARIED_MOVES = 4,
    OPENING_LINES = 4,
    OPENING_MISJUDGEMENT = 30,
    MOST_MEN = 32,
    ENDING_DEPTH = 8
};

static bool is_varying(const Personality *personality, const Position *position)
{
    return personality->varies_openings && position->move_number <= VARIED_MOVES &&
           bitboard_count(position_occupied(position)) >= MOST_MEN - 2;
}

/* Even a beginner knows how to finish off a bare king. */
static Level level_for(const Personality *personality, const Position *position)
{
    Level level = LEVELS[personality->level];
    if (level.depth > 0 && !bitboard_has_several(position->by_color[opponent_of(position->turn)])) {
        return (Level){.depth = ENDING_DEPTH, .lines = 1};
    }
    if (is_varying(personality, position) && level.misjudgement < OPENING_MISJUDGEMENT) {
        level.lines = OPENING_LINES;
        level.misjudgement = OPENING_MISJUDGEMENT;
    }
    return level;
}

void level_limit(const Personality *personality, const Position *position, ThinkLimits *limits)
{
    Level level = level_for(personality, position);
    if (level.depth > 0 && (limits->depth == 0 || level.depth < limits->depth)) {
        limits->depth = level.depth;
    }
    if (level.nodes > 0 && (limits->nodes == 0 || level.nodes < limits->nodes)) {
        limits->nodes = level.nodes;
    }
    limits->lines = level.lines > limits->lines ? level.lines : limits->lines;
}

/* How good the move looks to someone who takes what is there and does not ask what comes back. */
static int first_impression(const Position *position, const Candidate *candidate)
{
    if (candidate->score == SCORE_MATE - 1) {
        return candidate->score;
    }
    Position after = *position;
    position_play(&after, candidate->line.moves[0]);
    return -evaluate(&after);
}

/* The sum of two draws, so that small errors are commoner than large ones. */
static int misjudge(Random *random, int most)
{
    int overrating = (int)random_below(random, (size_t)most + 1);
    return overrating - (int)random_below(random, (size_t)most + 1);
}

static int force_of_habit(const Position *previous, const Position *position, Move move,
                          bool overlooks)
{
    Habits habits = habits_of(previous, position, move);
    for (size_t i = 0; overlooks && i < COUNT_OF(WARY_HABITS); i++) {
        habits.has[WARY_HABITS[i]] = false;
    }
    return habits_appeal(&habits);
}

const Candidate *level_choose(Personality *personality, const Position *position,
                              const ThinkResult *result)
{
    Level level = level_for(personality, position);
    bool overlooks = random_below(&personality->random, 100) < level.oversights;
    const Candidate *chosen = &result->candidates[0];
    int highest = -2 * SCORE_INFINITE;

    for (size_t i = 0; i < result->count && i < level.lines; i++) {
        const Candidate *candidate = &result->candidates[i];
        int appeal = overlooks ? first_impression(position, candidate) : candidate->score;
        if (!score_is_mate(appeal)) {
            Move move = candidate->line.moves[0];
            int habit = force_of_habit(&personality->previous, position, move, overlooks);
            appeal +=
                habit * level.habit / 100 + misjudge(&personality->random, level.misjudgement);
        }
        if (appeal > highest) {
            highest = appeal;
            chosen = candidate;
        }
    }
    personality->previous = *position;
    position_play(&personality->previous, chosen->line.moves[0]);
    return chosen;
}
