/* The packed main lines find just what replaying each game finds. */
#include "base/random.h"
#include "chess/chess.h"
#include "chess/movegen.h"
#include "chess/setup.h"
#include "db/main_lines.h"
#include "game/line.h"
#include "support/unit.h"

enum { GAME_COUNT = 200, MOST_PLIES = 240, SEARCHES = 400 };

/* Few openings, so that games share positions. */
static Game random_game(Random *random, size_t number)
{
    Game game = game_new();
    game.start = number % 10 == 0 ? position_chess960((int)number) : *position_initial();
    Position position = game.start;
    NodeId node = ROOT_NODE;
    MoveList list;
    movegen_legal(&position, &list);
    for (size_t ply = 0, plies = random_below(random, MOST_PLIES); ply < plies && list.count > 0;
         ply++) {
        Move move = list.moves[random_below(random, ply < 4 ? 2 : list.count)];
        node = game_add_move(&game, node, move);
        position_play(&position, move);
        movegen_legal(&position, &list);
    }
    return game;
}

TEST(packed_search_agrees_with_replay)
{
    Random random = {7};
    static Game games[GAME_COUNT];
    MainLines lines = {0};
    for (size_t i = 0; i < GAME_COUNT; i++) {
        games[i] = random_game(&random, i);
        main_lines_add(&lines, &games[i]);
    }

    size_t found = 0;
    for (size_t search = 0; search < SEARCHES; search++) {
        const Game *source = &games[random_below(&random, GAME_COUNT)];
        size_t depth = search % 2 == 0 && source->node_count > 6 ? 6 : source->node_count;
        Position position = line_position(source, (NodeId)random_below(&random, depth));
        ExactPosition sought = exact_position_of(&position);
        LineQuery query = line_query_for(&sought);

        for (size_t i = 0; i < GAME_COUNT; i++) {
            Move next = NO_MOVE;
            NodeId node = exact_position_find(&sought, &games[i]);
            assert_int_equal(main_lines_reach(&lines, i, &query, &next), node != NO_NODE);
            if (node != NO_NODE) {
                NodeId child = game_node(&games[i], node)->child;
                assert_int_equal(next,
                                 child != NO_NODE ? game_node(&games[i], child)->move : NO_MOVE);
                found++;
            }
        }
    }
    assert_true(found > SEARCHES);

    main_lines_free(&lines);
    for (size_t i = 0; i < GAME_COUNT; i++) {
        game_free(&games[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(packed_search_agrees_with_replay)};
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
