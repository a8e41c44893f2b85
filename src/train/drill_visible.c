/* The part of a drill's game that the student may see. It is built up from nothing, so whatever is
 * not named here stays hidden. */
#include <stdlib.h>

#include "base/memory.h"
#include "game/line.h"
#include "game/tags.h"
#include "train/drill.h"

static void copy_harmless_tags(const Game *source, Game *visible)
{
    static const char *const NAMES[] = {"Event", "Site",  "Date",     "Round",
                                        "White", "Black", "WhiteElo", "BlackElo"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *value = game_tag(source, NAMES[i]);
        if (value != NULL) {
            game_set_tag(visible, slice_of(NAMES[i]), slice_of(value));
        }
    }
}

static void copy_annotations(const Game *source, NodeId from, Game *visible, NodeId to)
{
    const Node *node = game_node(source, from);
    for (size_t i = 0; i < node->nag_count; i++) {
        game_add_nag(visible, to, node->nags[i]);
    }
    for (CommentPlace place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
        game_set_comment(visible, to, place, slice_of(game_comment(source, from, place)));
    }
}

/* A comment may name a move of any line through it, so it waits for the last of those. */
static void reveal_annotations(const Drill *drill, Game *visible, NodeId copy)
{
    NodeId from = drill_line(drill)->from;
    for (NodeId node = drill->node; node != NO_NODE && !drill_will_pass(drill, node);
         node = game_node(&drill->game, node)->parent, copy = game_node(visible, copy)->parent) {
        if (node == from && (drill->kind == DRILL_MISTAKES || drill->kind == DRILL_CARD)) {
            break;
        }
        copy_annotations(&drill->game, node, visible, copy);
    }
}

static void reveal_sequel(const Drill *drill, Game *visible, NodeId copy)
{
    const Game *source = &drill->game;
    for (NodeId node = game_node(source, drill->node)->child; node != NO_NODE;
         node = game_node(source, node)->child) {
        copy = game_add_move(visible, copy, game_node(source, node)->move);
        copy_annotations(source, node, visible, copy);
    }
}

Game drill_visible_game(const Drill *drill, NodeId *current)
{
    Game visible = game_new();
    copy_harmless_tags(&drill->game, &visible);
    game_set_start(&visible, &drill->game.start);

    Line line = line_to(&drill->game, drill->node);
    *current = ROOT_NODE;
    for (size_t i = 0; i < line.count; i++) {
        *current = game_add_move(&visible, *current, line.moves[i]);
    }
    free(line.moves);

    if (drill_stage(drill) == DRILL_LINE_OVER) {
        reveal_annotations(drill, &visible, *current);
        if (drill->other_mate != NO_MOVE) {
            *current = game_add_move(&visible, *current, drill->other_mate);
        } else {
            reveal_sequel(drill, &visible, *current);
        }
    }
    return visible;
}
