/* Playing through a tree of moves without recursion. */
#include "game/tour.h"

#include <stdlib.h>

#include "base/memory.h"

/* A move, and the tour as it was before it. */
struct TourBranch {
    NodeId node;
    size_t ply;
    Position position;
    uint64_t memo;
};

Tour tour_start(const Game *game, bool enters_variations)
{
    return (Tour){.node = ROOT_NODE,
                  .position = game->start,
                  .mover = NO_PIECE,
                  .game = game,
                  .enters_variations = enters_variations};
}

void tour_free(Tour *tour)
{
    free(tour->branches);
}

static void put_off(Tour *tour, NodeId node)
{
    tour->branches = memory_grow(tour->branches, &tour->branch_capacity, tour->branch_count + 1,
                                 sizeof(TourBranch));
    tour->branches[tour->branch_count++] =
        (TourBranch){node, tour->ply, tour->position, tour->memo};
}

static NodeId go_back_to_branch(Tour *tour)
{
    const TourBranch *branch = &tour->branches[--tour->branch_count];
    tour->ply = branch->ply;
    tour->position = branch->position;
    tour->memo = branch->memo;
    return branch->node;
}

bool tour_step(Tour *tour)
{
    NodeId next = game_node(tour->game, tour->node)->child;
    if (next == NO_NODE && tour->branch_count == 0) {
        return false;
    }
    tour->node = next != NO_NODE ? next : go_back_to_branch(tour);

    const Node *node = game_node(tour->game, tour->node);
    if (tour->enters_variations && node->sibling != NO_NODE) {
        put_off(tour, node->sibling);
    }
    tour->mover = position_type_at(&tour->position, move_from(node->move));
    tour->has_captured = position_victim(&tour->position, node->move) != NO_PIECE;
    tour->ply++;
    position_play(&tour->position, node->move);
    return true;
}
