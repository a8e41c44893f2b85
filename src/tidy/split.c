/* Splitting variations into games. */
#include "tidy/split.h"

#include <stdlib.h>

#include "game/line.h"
#include "game/replay.h"
#include "game/tags.h"
#include "tidy/edits.h"

Splitter splitter_start(const Game *game)
{
    return (Splitter){.line = game_new(), .walk = walk_start(game, LANGUAGE_ENGLISH, false)};
}

void splitter_free(Splitter *splitter)
{
    game_free(&splitter->line);
    walk_free(&splitter->walk);
}

static void copy_annotations(const Game *game, NodeId from, Game *line, NodeId to)
{
    const Node *node = game_node(game, from);
    for (CommentPlace place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
        game_set_comment(line, to, place, slice_of(game_comment(game, from, place)));
    }
    for (size_t i = 0; i < node->nag_count; i++) {
        game_add_nag(line, to, node->nags[i]);
    }
}

static void copy_line(const Game *game, NodeId last, Game *line)
{
    game_reset(line);
    line->start = game->start;
    for (size_t i = 0; i < game->tag_count; i++) {
        game_append_tidy_tag(line, game_tag_name(game, i), slice_of(game_tag_value(game, i)));
    }

    NodeId end = ROOT_NODE;
    copy_annotations(game, ROOT_NODE, line, end);
    Replay replay = replay_to(game, last);
    while (replay_step(&replay)) {
        end = game_add_move(line, end, game_node(game, replay.node)->move);
        copy_annotations(game, replay.node, line, end);
    }
    replay_free(&replay);
}

static bool find_variation(Walk *walk)
{
    WalkStep step = walk_next(walk);
    while (step != WALK_OPEN_VARIATION && step != WALK_END) {
        step = walk_next(walk);
    }
    return step == WALK_OPEN_VARIATION;
}

bool splitter_next(Splitter *splitter)
{
    const Game *game = splitter->walk.game;
    Game *line = &splitter->line;
    if (splitter->count == 0) {
        copy_line(game, line_end(game, ROOT_NODE), line);
    } else if (find_variation(&splitter->walk)) {
        copy_line(game, line_end(game, splitter->walk.node), line);
        /* How the game ended says nothing of a line that was not played. */
        game_set_result(line, RESULT_UNKNOWN);
        game_remove_tag(line, slice_of("Termination"));
        edits_update_ply_count(line);
    } else {
        return false;
    }
    splitter->count++;
    return true;
}
