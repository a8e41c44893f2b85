/* A game of one move for each test. */
#include "support/short_game.h"

Game game;
NodeId first_move;

int short_game_start(void **state UNUSED)
{
    game = game_new();
    first_move = add_moves(&game, ROOT_NODE, "e4");
    return 0;
}

int short_game_end(void **state UNUSED)
{
    game_free(&game);
    return 0;
}
