/* The built-in engine's judgement. Limits are depths and nodes, so that every run is the same. */
#include <stdlib.h>

#include "base/cpu.h"
#include "chess/polyglot.h"
#include "chess/san.h"
#include "engine/evaluate.h"
#include "engine/exchange.h"
#include "engine/level.h"
#include "support/play.h"

static Search *search;
static ThinkResult *result;

static void think_about(const Position *position, ThinkLimits limits)
{
    limits.lines = limits.lines > 0 ? limits.lines : 1;
    search_forget(search);
    search_set_root(search, position);
    think(search, &limits, NULL, result);
}

static Move best_move(void)
{
    return result->candidates[0].line.moves[0];
}

static Position mirror_of(const Position *position)
{
    Position mirror = *position;
    for (PieceType type = PAWN; type <= KING; type++) {
        mirror.by_type[type] = __builtin_bswap64(position->by_type[type]);
    }
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        mirror.types[square] = position->types[square ^ 56];
    }
    mirror.by_color[WHITE] = __builtin_bswap64(position->by_color[BLACK]);
    mirror.by_color[BLACK] = __builtin_bswap64(position->by_color[WHITE]);
    mirror.castling_rooks = __builtin_bswap64(position->castling_rooks);
    mirror.turn = opponent_of(position->turn);
    return mirror;
}

TEST(the_evaluation_favours_neither_colour_and_no_processor)
{
    Random random = {7};
    bool has_instructions = cpu_has_bit_instructions;
    for (int game = 0; game < 40; game++) {
        Position position = *position_initial();
        MoveList list;
        movegen_legal(&position, &list);
        for (int ply = 0; ply < 200 && list.count > 0; ply++) {
            position_play(&position, list.moves[random_below(&random, list.count)]);
            movegen_legal(&position, &list);
            Position mirror = mirror_of(&position);

            int score = evaluate(&position);
            cpu_has_bit_instructions = false;
            assert_that(evaluate(&mirror) == score, "%s", fen_format(&position).text);
            cpu_has_bit_instructions = has_instructions;
        }
    }
}

TEST(an_exchange_counts_the_pieces_behind)
{
    Position single = position_of("3rk3/8/8/3p4/8/8/3R4/4K3 w - -");
    Position doubled = position_of("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -");
    assert_false(exchange_gains(&single, move_of(&single, "Rxd5"), 0));
    assert_true(exchange_gains(&doubled, move_of(&doubled, "Rxd5"), 1));
}

TEST(mates_are_found_with_their_length)
{
    static const struct {
        const char *fen;
        const char *move;
        int plies;
    } MATES[] = {
        {"6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8", 1},
        {"4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k -", "Qb8", 3},
        {"r6k/6pp/8/6N1/2Q5/8/6PP/6K1 w - -", "Nf7", 7},
        {"6nb/5Ppk/6pp/8/8/8/8/B3K3 w - -", "f8=N", 1},
    };
    for (size_t i = 0; i < COUNT_OF(MATES); i++) {
        Position position = position_of(MATES[i].fen);
        think_about(&position, (ThinkLimits){.depth = 12});
        assert_that(best_move() == move_of(&position, MATES[i].move), "%s", MATES[i].fen);
        assert_int_equal(result->candidates[0].score, SCORE_MATE - MATES[i].plies);
    }
}

TEST(a_mating_sacrifice_is_foreseen_by_a_shallow_search)
{
    Position position = position_of("4kb1r/p2B1ppp/4qn2/4p1B1/4P3/1Q6/PPP2PPP/2KR4 b k -");
    ThinkLimits limits = {.depth = 7, .only_moves.count = 1};
    limits.only_moves.moves[0] = move_of(&position, "Nxd7");
    think_about(&position, limits);
    assert_int_equal(result->candidates[0].score, 4 - SCORE_MATE);
}

TEST(a_lost_side_takes_a_perpetual_check)
{
    Position position = position_of("6k1/6p1/8/7Q/8/8/qr4PP/1r3B1K w - -");
    think_about(&position, (ThinkLimits){.depth = 10});
    assert_int_equal(best_move(), move_of(&position, "Qe8"));
    assert_int_equal(result->candidates[0].score, 0);
}

TEST(the_fifty_move_rule_is_foreseen)
{
    Position position = position_of("8/8/8/4k3/8/8/8/R3K3 w - - 96 120");
    think_about(&position, (ThinkLimits){.depth = 10});
    assert_int_equal(result->candidates[0].score, 0);
}

static void assert_mates_a_bare_king(const char *fen, int level, int most_moves)
{
    Personality personality = {.level = level, .random = {1}};
    search_forget(search);
    Position start = position_of(fen);
    search_set_root(search, &start);
    const Position *root = &search->frames[0].position;

    while (movegen_count(root) > 0 && root->move_number <= most_moves) {
        ThinkLimits limits = {.nodes = 8000, .lines = 1};
        level_limit(&personality, root, &limits);
        think(search, &limits, NULL, result);
        search_play_on_root(search, level_choose(&personality, root, result)->line.moves[0]);
    }
    assert_that(movegen_count(root) == 0 && position_in_check(root), "level %d: %s", level,
                fen_format(root).text);
}

/* How long a rook takes varies with any change to the search. Only the rule sets a limit. */
enum { MOST_ROOK_MOVES = 50 };

TEST(a_queen_or_a_rook_mates_at_any_level)
{
    static const char *const ROOK_ENDINGS[] = {
        "8/8/8/4k3/8/8/8/R3K3 w - - 0 1",
        "K7/8/8/8/3k4/8/8/7R w - - 0 1",
        "8/1R6/8/8/8/2k5/8/7K w - - 0 1",
        "7K/8/4k3/8/8/8/6R1/8 b - - 0 1",
    };
    for (size_t i = 0; i < COUNT_OF(ROOK_ENDINGS); i++) {
        assert_mates_a_bare_king(ROOK_ENDINGS[i], STRONGEST_LEVEL, MOST_ROOK_MOVES);
        assert_mates_a_bare_king(ROOK_ENDINGS[i], WEAKEST_LEVEL, MOST_ROOK_MOVES);
    }
    for (int level = WEAKEST_LEVEL; level <= STRONGEST_LEVEL; level++) {
        assert_mates_a_bare_king("8/8/8/4k3/8/8/8/1Q2K3 w - - 0 1", level, 20);
        assert_mates_a_bare_king(ROOK_ENDINGS[0], level, MOST_ROOK_MOVES);
    }
}

TEST(several_lines_begin_differently_and_come_best_first)
{
    Position position = position_after("e4 d5 Nc3 Qd6");
    think_about(&position, (ThinkLimits){.depth = 6, .lines = 4});
    assert_int_equal(result->count, 4);
    for (size_t i = 1; i < result->count; i++) {
        assert_true(result->candidates[i].score <= result->candidates[i - 1].score);
        for (size_t j = 0; j < i; j++) {
            assert_int_not_equal(result->candidates[i].line.moves[0],
                                 result->candidates[j].line.moves[0]);
        }
    }
}

/* How many times in a hundred the level plays `text`. */
static int how_often(const Position *position, Personality personality, const char *text)
{
    ThinkLimits limits = {.depth = 6, .lines = 1};
    level_limit(&personality, position, &limits);
    think_about(position, limits);
    int times = 0;
    Position previous = personality.previous;
    for (int i = 0; i < 100; i++) {
        personality.previous = previous;
        times +=
            level_choose(&personality, position, result)->line.moves[0] == move_of(position, text);
    }
    return times;
}

TEST(a_beginner_takes_a_free_queen_and_sometimes_a_poisoned_pawn)
{
    Personality beginner = {.level = WEAKEST_LEVEL, .random = {1}};
    Personality master = {.level = STRONGEST_LEVEL, .random = {1}};
    Position free_queen = position_after("e4 e5 Nf3 Qh4");
    Position poisoned = position_after("e4 e5 Nf3 Nc6");

    assert_int_equal(how_often(&free_queen, beginner, "Nxh4"), 100);
    assert_in_range(how_often(&poisoned, beginner, "Nxe5"), 1, 50);
    assert_int_equal(how_often(&poisoned, master, "Nxe5"), 0);
}

TEST(no_habit_keeps_a_level_from_a_mate_in_one)
{
    Position position = position_of("6k1/5ppp/8/7q/8/6N1/5PPP/R5K1 w - - 0 30");
    for (int level = WEAKEST_LEVEL; level <= STRONGEST_LEVEL; level++) {
        Personality personality = {.level = level, .random = {1}};
        assert_int_equal(how_often(&position, personality, "Ra8#"), 100);
    }
}

TEST(a_beginner_looks_first_at_what_has_just_been_taken)
{
    /* Either knight is there for the taking. */
    Position position = position_of("4k3/p6p/8/1n4n1/P6P/8/8/4K3 w - - 0 30");
    Personality beginner = {.level = WEAKEST_LEVEL, .random = {1}};

    beginner.previous = position_of("4k3/p6p/3n4/1B4n1/P6P/8/8/4K3 b - - 0 29");
    assert_in_range(how_often(&position, beginner, "axb5"), 80, 100);
    beginner.previous = position_of("4k3/p6p/4n3/1n4B1/P6P/8/8/4K3 b - - 0 29");
    assert_in_range(how_often(&position, beginner, "hxg5"), 80, 100);
}

TEST(a_level_remembers_where_its_move_left_the_board)
{
    Personality personality = {.level = STRONGEST_LEVEL};
    Position position = position_after("e4 e5 Nf3 Qh4");
    think_about(&position, (ThinkLimits){.depth = 2});
    level_choose(&personality, &position, result);
    play_moves(&position, "Nxh4");
    assert_string_equal(fen_format(&personality.previous).text, fen_format(&position).text);
}

TEST(openings_vary_only_when_asked)
{
    Personality personality = {.level = STRONGEST_LEVEL, .random = {1}, .varies_openings = true};
    think_about(position_initial(), (ThinkLimits){.depth = 6});
    MoveText favourite = uci_format(best_move(), false);

    assert_in_range(how_often(position_initial(), personality, favourite.text), 1, 90);
    personality.varies_openings = false;
    assert_int_equal(how_often(position_initial(), personality, favourite.text), 100);
}

TEST(polyglot_keys_are_those_of_the_format)
{
    static const struct {
        const char *moves;
        uint64_t key;
    } KEYS[] = {
        {"", 0x463B96181691FC9CU},
        {"e4", 0x823C9B50FD114196U},
        {"e4 d5 e5 f5", 0x22A48B5A8E47FF78U},
        {"e4 d5 e5 f5 Ke2 Kf7", 0x00FDD303C946BDD9U},
        {"a4 b5 h4 b4 c4 bxc3 Ra3", 0x5C3F9B829B279560U},
    };
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        Position position = position_after(KEYS[i].moves);
        assert_that(polyglot_key(&position, NO_SQUARE) == KEYS[i].key, "after '%s'", KEYS[i].moves);
    }
}

TEST(a_polyglot_key_counts_an_en_passant_capture_that_is_illegal)
{
    Position position = position_of("8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1");
    Move push = move_new(square_at(FILE_E, RANK_2), square_at(FILE_E, RANK_4), MOVE_ORDINARY);
    position_play(&position, push);
    Square passed = polyglot_passed_square(&position, push);
    assert_int_equal(passed, square_at(FILE_E, RANK_3));
    assert_true(polyglot_key(&position, passed) == 0x29635DDC07443490U);

    position = position_after("e4"); /* no pawn stands ready */
    assert_true(polyglot_key(&position, passed) == 0x823C9B50FD114196U);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_evaluation_favours_neither_colour_and_no_processor),
        cmocka_unit_test(an_exchange_counts_the_pieces_behind),
        cmocka_unit_test(mates_are_found_with_their_length),
        cmocka_unit_test(a_mating_sacrifice_is_foreseen_by_a_shallow_search),
        cmocka_unit_test(a_lost_side_takes_a_perpetual_check),
        cmocka_unit_test(the_fifty_move_rule_is_foreseen),
        cmocka_unit_test(a_queen_or_a_rook_mates_at_any_level),
        cmocka_unit_test(several_lines_begin_differently_and_come_best_first),
        cmocka_unit_test(a_beginner_takes_a_free_queen_and_sometimes_a_poisoned_pawn),
        cmocka_unit_test(no_habit_keeps_a_level_from_a_mate_in_one),
        cmocka_unit_test(a_beginner_looks_first_at_what_has_just_been_taken),
        cmocka_unit_test(a_level_remembers_where_its_move_left_the_board),
        cmocka_unit_test(openings_vary_only_when_asked),
        cmocka_unit_test(polyglot_keys_are_those_of_the_format),
        cmocka_unit_test(a_polyglot_key_counts_an_en_passant_capture_that_is_illegal),
    };
    chess_init();
    search = search_new(1);
    result = memory_new(1, sizeof *result);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(result);
    search_free(search);
    return failures;
}
