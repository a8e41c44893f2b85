/* The time that a player started with comes from TimeControl, or else from their first %clk. */
#include "review/time_trouble.h"

#include "game/embedded.h"

enum { TIME_TROUBLE_DIVISOR = 10, LEAST_LIMIT = 10 * SECOND, CORRESPONDENCE_MINUTES = 24 * 60 };

static NodeId after(const Game *game, NodeId node)
{
    return node != NO_NODE ? game_node(game, node)->child : NO_NODE;
}

static NodeId first_move_of(const Game *game, Color player)
{
    NodeId first = after(game, ROOT_NODE);
    return player == game->start.turn ? first : after(game, first);
}

static NodeId next_own_move(const Game *game, NodeId node)
{
    return after(game, after(game, node));
}

bool time_trouble_find_limit(const Game *game, Color player, Milliseconds *limit)
{
    Milliseconds first_clock = 0;
    NodeId node = first_move_of(game, player);
    while (node != NO_NODE && !embedded_clock(game, node, &first_clock)) {
        node = next_own_move(game, node);
    }
    Milliseconds start = 0;
    if (node == NO_NODE) {
        return false;
    }
    if (!clock_recorded(game, ROOT_NODE, player != game->start.turn, &start)) {
        start = first_clock;
    }
    *limit =
        start / TIME_TROUBLE_DIVISOR > LEAST_LIMIT ? start / TIME_TROUBLE_DIVISOR : LEAST_LIMIT;
    return start < (Milliseconds)CORRESPONDENCE_MINUTES * MINUTE;
}

bool time_trouble_follows(const Game *game, NodeId node, Milliseconds limit)
{
    Milliseconds left = 0;
    return embedded_clock(game, node, &left) && left < limit;
}

bool time_trouble_was_reached(const Game *game, Color player, Milliseconds limit)
{
    NodeId node = first_move_of(game, player);
    while (node != NO_NODE && !time_trouble_follows(game, node, limit)) {
        node = next_own_move(game, node);
    }
    return node != NO_NODE;
}
