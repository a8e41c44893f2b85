/* Changes to the shape of a game's tree. */
#include "game/edit.h"

#include "game/line.h"

/* The link that points to `node`. */
static NodeId *link_to(Game *game, NodeId node)
{
    NodeId previous = line_previous_sibling(game, node);
    return previous != NO_NODE ? &game->nodes[previous].sibling
                               : &game->nodes[game->nodes[node].parent].child;
}

static void insert_at(Game *game, NodeId *link, NodeId node)
{
    game->nodes[node].sibling = *link;
    *link = node;
}

void edit_delete(Game *game, NodeId node)
{
    *link_to(game, node) = game->nodes[node].sibling;
}

void edit_make_first(Game *game, NodeId node)
{
    edit_delete(game, node);
    insert_at(game, &game->nodes[game->nodes[node].parent].child, node);
}

void edit_make_main_line(Game *game, NodeId node)
{
    for (; node != ROOT_NODE; node = game->nodes[node].parent) {
        edit_make_first(game, node);
    }
}

void edit_take_place_of(Game *game, NodeId node, NodeId old)
{
    edit_delete(game, node);
    insert_at(game, link_to(game, old), node);
    edit_delete(game, old);
}

void edit_swap_with_next(Game *game, NodeId node)
{
    NodeId next = game->nodes[node].sibling;
    edit_delete(game, node);
    insert_at(game, &game->nodes[next].sibling, node);
}

NodeId edit_repeat_move(Game *game, NodeId node)
{
    Move move = game_node(game, node)->move;
    NodeId twin = game_node(game, node)->sibling;
    while (twin != NO_NODE && game_node(game, twin)->move != move) {
        twin = game_node(game, twin)->sibling;
    }
    return twin != NO_NODE ? twin : game_add_alternative(game, node, move);
}

void edit_cut_after(Game *game, NodeId parent)
{
    game->nodes[parent].child = NO_NODE;
}

void edit_copy_annotations(Game *game, NodeId from, NodeId to)
{
    const Node *source = &game->nodes[from];
    Node *target = &game->nodes[to];
    memcpy(target->comments, source->comments, sizeof target->comments);
    memcpy(target->nags, source->nags, sizeof target->nags);
    target->nag_count = source->nag_count;
    game->growing_comment = 0; /* text that two moves share must not grow in place */
}

bool edit_toggle_nag(Game *game, NodeId node, Nag nag)
{
    if (game_has_nag(game, node, nag)) {
        game_remove_nag(game, node, nag);
        return true;
    }

    NagGroup group = nag_group(nag);
    const Node before = *game_node(game, node);
    for (size_t i = 0; i < before.nag_count; i++) {
        if ((group == NAG_GROUP_MOVE || group == NAG_GROUP_POSITION) &&
            nag_group(before.nags[i]) == group) {
            game_remove_nag(game, node, before.nags[i]);
        }
    }
    return game_add_nag(game, node, nag);
}

void edit_remove_comments(Game *game)
{
    for (NodeId node = ROOT_NODE; node < game->node_count; node++) {
        game_set_comment(game, node, COMMENT_BEFORE, slice_of(""));
        game_set_comment(game, node, COMMENT_AFTER, slice_of(""));
    }
}
