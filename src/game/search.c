/* Searching a game. */
#include "game/search.h"

#include <stdlib.h>

#include "base/fold.h"
#include "base/memory.h"
#include "game/embedded.h"
#include "game/walk.h"

/* What is looked for, folded. */
typedef struct {
    char *words;
    Buffer move; /* the same without spaces */
    Buffer scratch;
} Query;

static bool comment_matches(Query *query, const Game *game, NodeId node, CommentPlace place)
{
    buffer_clear(&query->scratch);
    embedded_add_prose(game_comment(game, node, place), &query->scratch);
    return fold_contains(buffer_text(&query->scratch), query->words);
}

static bool move_matches(Query *query, const Walk *walk)
{
    const Node *node = game_node(walk->game, walk->node);
    Buffer *move = &query->scratch;
    buffer_clear(move);
    buffer_printf(move, "%d%s%s", walk->move_number, move_number_dots(walk->mover), walk->san.text);
    for (size_t i = 0; i < node->nag_count; i++) {
        buffer_add(move, nag_format(node->nags[i], true).text);
    }
    return fold_contains(buffer_text(move), buffer_text(&query->move));
}

static void add_match(Matches *matches, NodeId node)
{
    matches->nodes =
        memory_grow(matches->nodes, &matches->capacity, matches->count + 1, sizeof(NodeId));
    matches->nodes[matches->count++] = node;
}

Matches search_game(const Game *game, NodeId from, Slice text, Language language)
{
    Matches matches = {0};
    Query query = {.words = fold_clone(text)};
    while (text.length > 0) {
        fold_add(&query.move, slice_take_word(&text));
    }
    if (comment_matches(&query, game, ROOT_NODE, COMMENT_AFTER)) {
        add_match(&matches, ROOT_NODE);
    }

    Walk walk = walk_start(game, language, false);
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step != WALK_MOVE) {
            continue;
        }
        if (walk.node == from) {
            matches.before = matches.count;
        }
        if (move_matches(&query, &walk) ||
            comment_matches(&query, game, walk.node, COMMENT_BEFORE) ||
            comment_matches(&query, game, walk.node, COMMENT_AFTER)) {
            add_match(&matches, walk.node);
        }
    }

    walk_free(&walk);
    free(query.words);
    buffer_free(&query.move);
    buffer_free(&query.scratch);
    return matches;
}
