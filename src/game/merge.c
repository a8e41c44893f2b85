/* Merging games. */
#include "game/merge.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/line.h"
#include "game/tags.h"

static void merge_annotations(Game *tree, NodeId target, const Game *game, NodeId source)
{
    const Node *node = game_node(game, source);
    for (size_t i = 0; i < node->nag_count; i++) {
        game_add_nag(tree, target, node->nags[i]);
    }
    for (CommentPlace place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
        for (Slice rest = slice_of(game_comment(game, source, place)); rest.length > 0;) {
            game_add_comment_once(tree, target, place, slice_take_until(&rest, '\n'));
        }
    }
}

static void merge_moves(Game *tree, const Game *game)
{
    NodeId *in_tree = memory_new(game->node_count, sizeof *in_tree);
    merge_annotations(tree, ROOT_NODE, game, ROOT_NODE);
    for (NodeId id = game_node(game, ROOT_NODE)->child; id != NO_NODE;
         id = line_next_in_tree(game, id)) {
        const Node *node = game_node(game, id);
        NodeId parent = in_tree[node->parent];
        NodeId existing = game_find_move(tree, parent, node->move);
        in_tree[id] = existing != NO_NODE ? existing : game_add_move(tree, parent, node->move);
        merge_annotations(tree, in_tree[id], game, id);
    }
    free(in_tree);
}

static void keep_shared_tags(Game *tree, const Game *game)
{
    for (size_t i = tree->tag_count; i-- > 0;) {
        Slice name = game_tag_name(tree, i);
        const char *other = game_tag(game, name.data);
        if (!tag_defines_start(name) &&
            (other == NULL || strcmp(other, game_tag_value(tree, i)) != 0)) {
            game_remove_tag(tree, name);
        }
    }
}

void merger_add(Merger *merger, const Game *game)
{
    for (size_t i = 0; i < merger->count; i++) {
        Game *tree = &merger->trees[i];
        if (position_repeats(&tree->start, &game->start)) {
            keep_shared_tags(tree, game);
            merge_moves(tree, game);
            return;
        }
    }
    merger->trees = memory_grow(merger->trees, &merger->capacity, merger->count + 1, sizeof(Game));
    merger->trees[merger->count++] = game_clone(game);
}

void merger_free(Merger *merger)
{
    for (size_t i = 0; i < merger->count; i++) {
        game_free(&merger->trees[i]);
    }
    free(merger->trees);
    *merger = (Merger){0};
}
