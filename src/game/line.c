/* Lines of play through the tree. */
#include "game/line.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/replay.h"

size_t line_length(const Game *game, NodeId node)
{
    size_t length = 0;
    for (; node != ROOT_NODE; node = game_node(game, node)->parent) {
        length++;
    }
    return length;
}

/* In a game that has just been read, each move's node follows the last. Counting on that spares
 * waiting for each link before the next can be loaded. */
size_t line_main_length(const Game *game)
{
    NodeId node = ROOT_NODE;
    while (game_node(game, node)->child == node + 1) {
        node++;
    }
    size_t length = node;
    while ((node = game_node(game, node)->child) != NO_NODE) {
        length++;
    }
    return length;
}

Line line_to(const Game *game, NodeId node)
{
    size_t count = line_length(game, node);
    Line line = {memory_new(count, sizeof(Move)), count};
    for (; node != ROOT_NODE; node = game_node(game, node)->parent) {
        line.moves[--count] = game_node(game, node)->move;
    }
    return line;
}

Position line_position(const Game *game, NodeId node)
{
    Replay replay = replay_to(game, node);
    while (replay.node != node) {
        replay_step(&replay);
    }
    replay_free(&replay);
    return replay.position;
}

int line_occurrences(const Game *game, NodeId node)
{
    Position last = line_position(game, node);
    Replay replay = replay_to(game, node);
    int occurrences = 0;
    do {
        occurrences += position_repeats(&replay.position, &last);
    } while (replay_step(&replay));
    replay_free(&replay);
    return occurrences;
}

Ending line_ending(const Game *game, NodeId node)
{
    Position last = line_position(game, node);
    return outcome_ending(&last, line_occurrences(game, node));
}

NodeId line_main_move(const Game *game, NodeId node)
{
    NodeId main_move = node;
    for (; node != ROOT_NODE; node = game_node(game, node)->parent) {
        NodeId first = game_node(game, game_node(game, node)->parent)->child;
        main_move = first != node ? first : main_move;
    }
    return main_move;
}

NodeId line_next_in_tree(const Game *game, NodeId node)
{
    if (game_node(game, node)->child != NO_NODE) {
        return game_node(game, node)->child;
    }
    while (node != ROOT_NODE && game_node(game, node)->sibling == NO_NODE) {
        node = game_node(game, node)->parent;
    }
    return game_node(game, node)->sibling;
}

NodeId line_end(const Game *game, NodeId node)
{
    while (game_node(game, node)->child != NO_NODE) {
        node = game_node(game, node)->child;
    }
    return node;
}

NodeId line_variation_start(const Game *game, NodeId node)
{
    for (; node != ROOT_NODE; node = game_node(game, node)->parent) {
        if (game_node(game, game_node(game, node)->parent)->child != node) {
            return node;
        }
    }
    return NO_NODE;
}

NodeId line_next_alternative(const Game *game, NodeId node)
{
    const Node *here = game_node(game, node);
    if (here->sibling != NO_NODE || here->child == NO_NODE) {
        return here->sibling;
    }
    return game_node(game, here->child)->sibling;
}

NodeId line_previous_sibling(const Game *game, NodeId node)
{
    NodeId previous = NO_NODE;
    if (node != ROOT_NODE) {
        NodeId first = game_node(game, game_node(game, node)->parent)->child;
        for (NodeId other = first; other != node; other = game_node(game, other)->sibling) {
            previous = other;
        }
    }
    return previous;
}

NumberedMove numbered_move(const Position *position, Move move, Language language)
{
    NumberedMove out;
    snprintf(out.text, sizeof out.text, "%d%s %s", position->move_number,
             move_number_dots(position->turn), san_format(position, move, language).text);
    return out;
}

NumberedMove line_numbered_move(const Game *game, NodeId node, Language language)
{
    Position before = line_position(game, game_node(game, node)->parent);
    return numbered_move(&before, game_node(game, node)->move, language);
}

void line_write_moves(const Game *game, NodeId from, NodeId to, Language language, Buffer *out)
{
    Position position = line_position(game, from);
    for (NodeId node = from; node != to; node = game_node(game, node)->child) {
        Move move = line_next_move(game, node);
        bool has_number = node == from || position.turn == WHITE;
        buffer_printf(out, "%s%s", node == from ? "" : " ",
                      has_number ? numbered_move(&position, move, language).text
                                 : san_format(&position, move, language).text);
        position_play(&position, move);
    }
}
