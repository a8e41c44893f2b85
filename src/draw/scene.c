/* Making a scene from a game. */
#include "draw/scene.h"

#include "game/line.h"

Scene scene_at(const Game *game, NodeId node, const Position *position, bool has_drawings)
{
    Scene scene = {.position = *position};
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        scene.pieces[square] = position_piece_at(position, square);
    }
    Move move = game_node(game, node)->move;
    if (move != NO_MOVE && move != NULL_MOVE) {
        scene.last_move = square_bit(move_from(move)) | square_bit(move_landing(move));
    }
    if (position_in_check(position)) {
        scene.check = position_pieces(position, position->turn, KING);
    }
    if (has_drawings) {
        embedded_drawings(game, node, &scene.drawings);
    }
    return scene;
}

Scene scene_at_end(const Game *game, bool has_drawings)
{
    NodeId end = line_end(game, ROOT_NODE);
    Position position = line_position(game, end);
    return scene_at(game, end, &position, has_drawings);
}

/* In Chess960 a king may castle without moving, and then its square is marked. */
void scene_add_move(Scene *scene, Move move, Ink ink)
{
    Drawings *drawings = &scene->drawings;
    if (move != NO_MOVE && drawings->count < MOST_DRAWINGS) {
        drawings->items[drawings->count++] = (Drawing){ink, move_from(move), move_landing(move)};
    }
}

bool scenes_look_alike(const Scene *a, const Scene *b)
{
    return memcmp(a->pieces, b->pieces, sizeof a->pieces) == 0 && a->last_move == b->last_move &&
           a->check == b->check && a->flipped == b->flipped && a->coords == b->coords &&
           a->cursor == b->cursor && a->in_hand == b->in_hand && a->targets == b->targets &&
           a->drawings.count == b->drawings.count &&
           memcmp(a->drawings.items, b->drawings.items, a->drawings.count * sizeof(Drawing)) == 0;
}
