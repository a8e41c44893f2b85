/* Visits a game's positions, each after the one that it comes from, and the main line's first:
 *
 *     Tour tour = tour_start(game, true);
 *     do { ... tour.position ... } while (tour_step(&tour));
 *     tour_free(&tour); */
#ifndef TABIYA_GAME_TOUR_H
#define TABIYA_GAME_TOUR_H

#include "game/game.h"

typedef struct TourBranch TourBranch;

typedef struct {
    NodeId node;
    size_t ply;
    Position position; /* after `node` */
    PieceType mover;   /* of its move; NO_PIECE at the root */
    bool has_captured;
    uint64_t memo; /* the caller's note on the line so far. Each variation starts with a copy */

    const Game *game;
    bool enters_variations;
    TourBranch *branches; /* the variations still to come */
    size_t branch_count;
    size_t branch_capacity;
} Tour;

/* Starts at the root. */
Tour tour_start(const Game *game, bool enters_variations);
void tour_free(Tour *tour);

/* False at the end. */
bool tour_step(Tour *tour);

#endif
