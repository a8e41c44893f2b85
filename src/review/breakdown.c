/* Working a game's summary out from its annotations. */
#include "review/breakdown.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chess/setup.h"
#include "game/line.h"
#include "game/replay.h"
#include "game/tags.h"
#include "review/notes.h"
#include "review/time_trouble.h"

enum { LEAST_LASTING_LOSS = 5 }; /* points of winning chances, as for an inaccuracy */

/* The plies from `first` up to, but not including, `end`. */
typedef struct {
    size_t first;
    size_t end;
} Plies;

static void list_moves(Breakdown *breakdown, const Game *game)
{
    Replay replay = replay_main_line(game);
    GamePhase phase = PHASE_OPENING;
    for (size_t ply = 0; ply < breakdown->plies; ply++) {
        NodeId node = replay_next_node(&replay);
        phase = phase_reached(&replay.position, phase);
        breakdown->moves[ply] = (JudgedMove){.node = node,
                                             .mover = replay.position.turn,
                                             .phase = phase,
                                             .fault = review_fault_of(game, node)};
        replay_step(&replay);
    }
}

/* The ordinary start has a fixed value, as in a review. Lichess gives a checkmate no score. */
static bool find_score(const Game *game, NodeId node, Evaluation *score)
{
    if (node == ROOT_NODE && position_repeats(&game->start, position_initial())) {
        *score = (Evaluation){.value = OPENING_ADVANTAGE};
        return true;
    }
    if (embedded_evaluation(game, node, score)) {
        return true;
    }
    *score = (Evaluation){.is_mate = true};
    return game_node(game, node)->child == NO_NODE && line_ending(game, node) == ENDING_CHECKMATE;
}

static bool has_enough_scores(const Game *game, size_t plies)
{
    size_t count = 0;
    Evaluation score;
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child) {
        count += find_score(game, node, &score);
    }
    return count * 2 > plies;
}

/* Returns the moves between the first position with a score and the last. One in between that has
 * none counts as the one before it. */
static Plies list_chances(Breakdown *breakdown, const Game *game)
{
    Plies scored = {breakdown->plies, 0};
    double latest = 50;
    Color turn = game->start.turn;
    for (size_t ply = 0; ply <= breakdown->plies; ply++, turn = opponent_of(turn)) {
        Evaluation score;
        if (find_score(game, ply > 0 ? breakdown->moves[ply - 1].node : ROOT_NODE, &score)) {
            latest = judge_win_percent(score, turn);
            scored = (Plies){ply < scored.first ? ply : scored.first, ply};
        }
        breakdown->chances[ply] = latest;
    }
    return scored;
}

static bool has_faults(const Breakdown *breakdown)
{
    for (size_t ply = 0; ply < breakdown->plies; ply++) {
        if (breakdown->moves[ply].fault != FAULT_NONE) {
            return true;
        }
    }
    return false;
}

/* For a game that has scores and no marks, as Lichess exports it by default. */
static void judge_by_scores(Breakdown *breakdown, const Game *game)
{
    for (size_t ply = 0; ply < breakdown->plies; ply++) {
        JudgedMove *judged = &breakdown->moves[ply];
        Evaluation before;
        Evaluation after;
        if (find_score(game, game_node(game, judged->node)->parent, &before) &&
            find_score(game, judged->node, &after)) {
            judged->fault = judge_move(before, after, judged->mover);
        }
    }
}

static void note_time_trouble(Breakdown *breakdown, const Game *game, Color player)
{
    Milliseconds limit = 0;
    if (!time_trouble_find_limit(game, player, &limit)) {
        return;
    }
    breakdown->has_clocks = true;
    for (size_t ply = 0; ply < breakdown->plies; ply++) {
        JudgedMove *judged = &breakdown->moves[ply];
        if (judged->mover == player) {
            judged->is_in_time_trouble = time_trouble_follows(game, judged->node, limit);
        }
    }
}

static ReviewSummary sum_up(const Breakdown *breakdown, Plies plies, Plies scored)
{
    ReviewSummary summary = {.accuracy = {-1, -1}};
    for (size_t ply = plies.first; ply < plies.end; ply++) {
        summary.faults[breakdown->moves[ply].mover][breakdown->moves[ply].fault]++;
    }

    size_t first = plies.first > scored.first ? plies.first : scored.first;
    size_t end = plies.end < scored.end ? plies.end : scored.end;
    for (Color player = WHITE; player <= BLACK && first < end; player++) {
        summary.accuracy[player] = judge_accuracy(breakdown->chances + first, end - first,
                                                  breakdown->moves[first].mover, player);
    }
    return summary;
}

static void sum_up_phases(Breakdown *breakdown, Plies scored)
{
    Plies plies = {0, 0};
    for (GamePhase phase = PHASE_OPENING; phase <= PHASE_ENDING; phase++) {
        plies.first = plies.end;
        while (plies.end < breakdown->plies && breakdown->moves[plies.end].phase == phase) {
            plies.end++;
        }
        breakdown->phases[phase] = sum_up(breakdown, plies, scored);
    }
}

/* A review also knew the score of a set-up first position, which the game does not keep. */
static void prefer_tagged_accuracy(ReviewSummary *summary, const Game *game, Color player)
{
    const char *tag = game_known_tag(game, tag_name_of_accuracy(player));
    Slice text = slice_of(tag != NULL ? tag : "");
    int whole = 0;
    int tenths = 0;
    if (slice_to_int(slice_take_until(&text, '.'), 0, 100, &whole) && text.length == 1 &&
        slice_to_int(text, 0, 9, &tenths)) {
        summary->accuracy[player] = fmin(whole + tenths / 10.0, 100);
    }
}

/* A phase that has all of a player's moves has their accuracy too, which may be the tag's. */
static void match_only_phase(Breakdown *breakdown, Color player)
{
    const ReviewSummary *whole = &breakdown->whole;
    for (GamePhase phase = PHASE_OPENING; phase <= PHASE_ENDING; phase++) {
        ReviewSummary *part = &breakdown->phases[phase];
        if (memcmp(part->faults[player], whole->faults[player], sizeof whole->faults[player]) ==
            0) {
            part->accuracy[player] = whole->accuracy[player];
        }
    }
}

static double chances_for(const Breakdown *breakdown, size_t ply, Color player)
{
    return player == WHITE ? breakdown->chances[ply] : 100 - breakdown->chances[ply];
}

/* A fault's lasting loss is from the chances before it to the best that its player ever had again.
 * So a blunder that the opponent handed back turned nothing. */
static const JudgedMove *find_turning_point(const Breakdown *breakdown, Plies scored)
{
    const JudgedMove *found = NULL;
    double greatest = LEAST_LASTING_LOSS;
    double best_later[COLOR_COUNT] = {0, 0};
    for (size_t ply = scored.end; ply-- > scored.first;) {
        for (Color player = WHITE; player <= BLACK; player++) {
            best_later[player] = fmax(best_later[player], chances_for(breakdown, ply + 1, player));
        }
        const JudgedMove *judged = &breakdown->moves[ply];
        double loss = chances_for(breakdown, ply, judged->mover) - best_later[judged->mover];
        if (judged->fault != FAULT_NONE && loss >= greatest) {
            found = judged;
            greatest = loss;
        }
    }
    return found;
}

bool breakdown_make(const Game *game, Breakdown *breakdown)
{
    size_t plies = line_main_length(game);
    if (!has_enough_scores(game, plies)) {
        return false;
    }
    *breakdown = (Breakdown){.moves = memory_new(plies, sizeof(JudgedMove)),
                             .plies = plies,
                             .chances = memory_new(plies + 1, sizeof(double))};
    list_moves(breakdown, game);
    Plies scored = list_chances(breakdown, game);
    if (!review_was_made(game) && !has_faults(breakdown)) {
        judge_by_scores(breakdown, game);
    }

    breakdown->whole = sum_up(breakdown, (Plies){0, plies}, scored);
    sum_up_phases(breakdown, scored);
    for (Color player = WHITE; player <= BLACK; player++) {
        prefer_tagged_accuracy(&breakdown->whole, game, player);
        match_only_phase(breakdown, player);
        note_time_trouble(breakdown, game, player);
    }
    breakdown->turning_point = find_turning_point(breakdown, scored);
    return true;
}

void breakdown_free(Breakdown *breakdown)
{
    free(breakdown->moves);
    free(breakdown->chances);
}
