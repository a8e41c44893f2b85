/* The ten levels. docs/performance.md has their results against each other. */
#include "engine/level.h"

#include "engine/evaluate.h"

typedef struct {
    int depth;
    unsigned nodes;
    size_t lines;
    int misjudgement;    /* in centipawns, at most, either way */
    unsigned oversights; /* per cent of moves */
} Level;

static const Level LEVELS[STRONGEST_LEVEL + 1] = {
    [1] = {1, 0, MOST_MOVES, 220, 40},
    [2] = {1, 0, MOST_MOVES, 170, 18},
    [3] = {2, 0, 12, 150, 11},
    [4] = {2, 0, 8, 90, 1},
    [5] = {3, 0, 6, 68, 0},
    [6] = {4, 0, 4, 55, 0},
    [7] = {5, 0, 3, 30, 0},
    [8] = {0, 3000, 1, 0, 0},
    [9] = {0, 12000, 1, 0, 0},
    [10] = {0, 0, 1, 0, 0},
};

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
        appeal += score_is_mate(appeal) ? 0 : misjudge(&personality->random, level.misjudgement);
        if (appeal > highest) {
            highest = appeal;
            chosen = candidate;
        }
    }
    return chosen;
}
