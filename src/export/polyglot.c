/* A game's votes for the moves of an opening book. */
#include "chess/polyglot.h"
#include "export/formats.h"
#include "game/tags.h"
#include "game/walk.h"

/* As Polyglot itself weighs them. A line with no result counts as a draw. */
enum { WEIGHT_LOSS, WEIGHT_DRAW, WEIGHT_WIN };

static uint32_t weight_for(Color mover, Result result)
{
    if (result == RESULT_UNKNOWN || result == RESULT_DRAW) {
        return WEIGHT_DRAW;
    }
    return result == result_win_for(mover) ? WEIGHT_WIN : WEIGHT_LOSS;
}

static bool is_marked_bad(const Game *game, NodeId node)
{
    return game_has_nag(game, node, NAG_MISTAKE) || game_has_nag(game, node, NAG_BLUNDER);
}

static uint64_t key_before(const Game *game, NodeId node, const Position *position)
{
    NodeId parent = game_node(game, node)->parent;
    return polyglot_key(position, parent != ROOT_NODE ? polyglot_passed_square(
                                                            position, game_node(game, parent)->move)
                                                      : NO_SQUARE);
}

void export_polyglot(const Game *game, const ExportOptions *options, Buffer *out)
{
    Result result = game_result(game);
    Walk walk = walk_start(game, LANGUAGE_ENGLISH, options->omit.variations);
    Position before = game->start;
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step == WALK_MOVE) {
            Move move = game_node(game, walk.node)->move;
            BookEntry entry = {key_before(game, walk.node, &before), polyglot_move(move),
                               weight_for(walk.mover, walk.depth == 0 ? result : RESULT_UNKNOWN)};
            if (entry.weight > 0 && move != NULL_MOVE &&
                (options->omit.nags || !is_marked_bad(game, walk.node))) {
                buffer_add_slice(out, (Slice){(const char *)&entry, sizeof entry});
            }
        }
        before = *walk_position(&walk);
    }
    walk_free(&walk);
}
