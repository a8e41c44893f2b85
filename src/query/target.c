/* Looking for a target in one game. */
#include "query/target.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/zobrist.h"

/* Keeps the time linear in a game that has no capture or pawn move for ever. */
enum { MOST_PLIES_FOR_REPETITION = 1000 };

Target target_mirrored(const Target *target)
{
    Target mirror = *target;
    if (target->kind == TARGET_POSITION) {
        mirror.position = exact_position_mirrored(&target->position);
    } else if (target->kind == TARGET_PATTERN) {
        mirror.pattern = pattern_mirrored(&target->pattern);
    } else if (target->kind == TARGET_SEQUENCE) {
        mirror.sequence = sequence_mirrored(&target->sequence);
    }
    return mirror;
}

/* Those of the line that a tour is on, by ply. */
typedef struct {
    PositionKey *keys;
    size_t capacity;
} History;

static bool is_third_occurrence(const Tour *tour, History *history)
{
    history->keys =
        memory_grow(history->keys, &history->capacity, tour->ply + 1, sizeof(PositionKey));
    history->keys[tour->ply] = zobrist_key(&tour->position);

    size_t reach = (size_t)tour->position.halfmove_clock;
    int occurrences = 1;
    for (size_t back = 2; back <= reach && back <= tour->ply && back <= MOST_PLIES_FOR_REPETITION;
         back += 2) {
        occurrences += history->keys[tour->ply - back] == history->keys[tour->ply];
    }
    return occurrences >= 3;
}

static bool is_underpromotion(const Tour *tour)
{
    PieceType promotion = move_promotion(game_node(tour->game, tour->node)->move);
    return promotion != NO_PIECE && promotion != QUEEN;
}

static bool has_lasted(const Pattern *pattern, Tour *tour)
{
    tour->memo = pattern_matches(pattern, &tour->position) ? tour->memo + 1 : 0;
    return tour->memo >= pattern->duration;
}

static bool ends_here(const Target *target, Tour *tour, History *history)
{
    switch (target->kind) {
    case TARGET_POSITION:
        return exact_position_matches(&target->position, &tour->position);
    case TARGET_PATTERN:
        return has_lasted(&target->pattern, tour);
    case TARGET_SEQUENCE:
        return sequence_follow(&target->sequence, tour);
    case TARGET_UNDERPROMOTION:
        return is_underpromotion(tour);
    case TARGET_REPETITION:
        return is_third_occurrence(tour, history);
    default:
        return tour->position.halfmove_clock >= FIFTY_MOVES &&
               !outcome_is_checkmate(&tour->position);
    }
}

static NodeId beginning_of(const Target *target, const Game *game, NodeId end)
{
    size_t length = target->kind == TARGET_SEQUENCE ? target->sequence.count : 1;
    length = target->kind == TARGET_PATTERN ? target->pattern.duration : length;
    for (; length > 1; length--) {
        end = game_node(game, end)->parent;
    }
    return end;
}

NodeId target_find(const Target *target, const Game *game, bool in_variations)
{
    if (target->kind == TARGET_POSITION && !in_variations) {
        return exact_position_find(&target->position, game); /* it gives up early */
    }
    Tour tour = tour_start(game, in_variations);
    History history = {0};
    bool is_found = ends_here(target, &tour, &history);
    while (!is_found && tour_step(&tour)) {
        is_found = ends_here(target, &tour, &history);
    }
    free(history.keys);
    tour_free(&tour);
    return is_found ? beginning_of(target, game, tour.node) : NO_NODE;
}
