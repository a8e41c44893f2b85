/* The places where the reader's fast paths hand over to the tolerant code, and take over again. */
#include <stdio.h>
#include <stdlib.h>

#include "chess/chess.h"
#include "chess/setup.h"
#include "pgn/fast/moves.h"
#include "support/reread.h"
#include "support/unit.h"

/* The fast paths decline near the end of a file, and learn their tags from the game before. */
#define OTHER_GAME                                                    \
    "[Event \"a\"]\n[White \"b\"]\n[Black \"c\"]\n[Result \"*\"]\n\n" \
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 *\n\n"
#define TAGS "[Event \"a\"]\n\n"

/* Reads the game between two others. It starts on line 8. */
static Reread read_between_others(const char *game)
{
    Buffer file = {0};
    buffer_printf(&file, OTHER_GAME "%s\n\n" OTHER_GAME, game);
    const char *fault = reread_fault(buffer_slice(&file));
    assert_that(fault == NULL, "%s: %s", game, fault);
    Reread result = reread(buffer_slice(&file));
    assert_int_equal(result.games, 3);
    buffer_free(&file);
    return result;
}

static void assert_read(const char *game, const char *exported, const char *problems)
{
    Reread result = read_between_others(game);
    assert_contains(buffer_text(&result.pgn), exported);
    assert_string_equal(buffer_text(&result.problems), problems);
    reread_free(&result);
}

TEST(a_move_that_leaves_the_king_in_check_costs_none_before_it)
{
    assert_read(TAGS "1. e4 e5 2. Nf3 d6 3. Bb5+ {a} Nf6 {b} 4. d3 Be7 *",
                "1. e4 e5 2. Nf3 d6 3. Bb5+ {a} {Unread: 3... Nf6 (b) 4. d3 Be7} *",
                "f:10:32: error: game 2: 3... Nf6: the king would be in check from the bishop on "
                "b5\n");
}

TEST(a_word_that_goes_on_is_one_move)
{
    assert_read(TAGS "1. d4 d5 2. e2 - e4 d5 x e4 3. Nc3 Nf6 *", "1. d4 d5 2. e4 dxe4 3. Nc3 Nf6 *",
                "");
    assert_read(TAGS "1. e4 d5 2. e3 - e5 Nf6 3. Nc3 e6 *", "1. e4 d5 {Unread: 2. e3 - e5 Nf6",
                "f:10:13: error: game 2: 2. e3 - e5: there is no piece on e3\n");
}

TEST(the_last_comment_of_a_game_is_kept)
{
    assert_read(TAGS "1. e4 {a} 1... e5 {b} *", "1. e4 {a} 1... e5 {b} *", "");
}

/* Knights go out and back. The move at `marked` has a comment and an alternative. */
static void write_long_game(Buffer *game, size_t plies, size_t marked)
{
    static const char *const DANCE[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    buffer_add(game, TAGS);
    for (size_t ply = 0; ply < plies; ply++) {
        if (ply % 2 == 0) {
            buffer_printf(game, "%zu. ", ply / 2 + 1);
        }
        buffer_printf(game, "%s ", DANCE[ply % COUNT_OF(DANCE)]);
        if (ply == marked) {
            buffer_printf(game, "{here} (%zu%s) ", ply / 2 + 1, ply % 2 == 0 ? ". e4" : "... e5");
        }
    }
    buffer_add(game, "*");
}

TEST(a_game_may_outlast_a_run_and_the_table_of_numbers)
{
    static const size_t EDGES[] = {LONGEST_RUN, CACHE_PLIES};
    enum { PLIES = CACHE_PLIES + 8 };
    for (size_t i = 0; i < COUNT_OF(EDGES); i++) {
        for (size_t marked = EDGES[i] - 2; marked <= EDGES[i] + 1; marked++) {
            Buffer game = {0};
            write_long_game(&game, PLIES, marked);
            Reread result = read_between_others(buffer_text(&game));
            assert_string_equal(buffer_text(&result.problems), "");
            assert_contains(
                buffer_text(&result.outlines),
                "game * 609 rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 608 305");
            reread_free(&result);
            buffer_free(&game);
        }
    }
}

TEST(tags_after_one_with_an_accent_are_still_checked)
{
    assert_read(
        "[Event \"a\"]\n[White \"Réti\"]\n[Black \"c\"]\n[White \"Tal\"]\n\n1. e4 e5 *",
        "[White \"Tal\"]\n[Black \"c\"]\n[Result \"*\"]\n\n{White: Réti}",
        "f:11:1: warning: game 2: the White tag is repeated; its earlier value is kept as a "
        "comment\n");
    assert_read("[Event \"a\"]\n[White \"Réti\"]\n[Black \"c\"]\n"
                "[FEN \"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\"]\n\n1. O-O-O Ke7 2. Kb1 Ke6 *",
                "1. O-O-O Ke7 2. Kb1 Ke6 *", "");
}

/* The next word after `*number` that has the same slot in the cache as `move`. */
static void add_rival(Buffer *text, const char *move, unsigned *number)
{
    char padded[16] = {0};
    snprintf(padded, sizeof padded, "%s", move);
    size_t slot = move_cache_slot(packed_text_at(padded));
    do {
        snprintf(padded, sizeof padded, "zz%x", ++*number);
    } while (move_cache_slot(packed_text_at(padded)) != slot);
    buffer_add(text, padded);
}

TEST(words_that_crowd_the_cache_spare_the_move_that_is_waiting_to_be_played)
{
    enum { RIVALS = 16 };
    MoveCache *cache = move_cache_new();
    for (unsigned rivals = 0, number = 0; rivals < RIVALS; rivals++) {
        Buffer text = {0};
        buffer_add(&text, "Nf3 ");
        add_rival(&text, "Nf3", &number);
        buffer_add(&text, " and room to read ahead");

        Lexer lexer = lexer_new(buffer_slice(&text));
        Position position = *position_initial();
        Position before;
        FastRun run;
        fast_run_read(&run, &(RunText){.lexer = &lexer, .cache = cache, .at = lexer.at}, &position,
                      &before);
        assert_int_equal(run.count, 1);
        assert_int_equal(move_to(run.moves[0]), square_from_name(slice_of("f3")));
        buffer_free(&text);
    }
    free(cache);
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_that_leaves_the_king_in_check_costs_none_before_it),
        cmocka_unit_test(a_word_that_goes_on_is_one_move),
        cmocka_unit_test(the_last_comment_of_a_game_is_kept),
        cmocka_unit_test(a_game_may_outlast_a_run_and_the_table_of_numbers),
        cmocka_unit_test(tags_after_one_with_an_accent_are_still_checked),
        cmocka_unit_test(words_that_crowd_the_cache_spare_the_move_that_is_waiting_to_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
