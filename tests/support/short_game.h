/* A fixture for tests that annotate: each gets a new game of the one move 1. e4. */
#ifndef TABIYA_TESTS_SHORT_GAME_H
#define TABIYA_TESTS_SHORT_GAME_H

#include "support/play.h"

extern Game game;
extern NodeId first_move;

#define game_test(name) cmocka_unit_test_setup_teardown(name, short_game_start, short_game_end)

int short_game_start(void **state);
int short_game_end(void **state);

#endif
