/* Each limit, from just inside and just outside; and long runs of whatever might make a reader
 * look at the same text again. Those are sized so that quadratic time would never finish. */
#include "chess/chess.h"
#include "game/tags.h"
#include "pgn/limits.h"
#include "support/reread.h"
#include "support/unit.h"

#define NEXT_GAME "\n\n[Event \"Next\"]\n\n1. d4 *\n"

static void add_times(Buffer *text, const char *part, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_add(text, part);
    }
}

/* Reads `text` and a game after it, which must come to no harm. Frees `text`. */
static Reread read_before_next(Buffer *text)
{
    buffer_add(text, NEXT_GAME);
    Reread result = reread_with(buffer_slice(text), (ParseOptions){0}, NULL);
    assert_that(strstr(buffer_text(&result.pgn), "[Event \"Next\"]") != NULL &&
                    slice_ends_with(buffer_slice(&result.pgn), "1. d4 *\n\n"),
                "the game after '%.40s' is lost", buffer_text(text));
    buffer_free(text);
    return result;
}

/* `write` makes a game with so many of the limited thing. */
static void assert_limit(void (*write)(Buffer *text, size_t count), size_t limit, const char *error)
{
    for (size_t excess = 0; excess <= 1; excess++) {
        Buffer text = {0};
        write(&text, limit + excess);
        Reread result = read_before_next(&text);
        assert_int_equal(result.games, 2);
        assert_int_equal(result.errors, excess);
        if (excess > 0) {
            assert_contains(buffer_text(&result.problems), error);
        }
        reread_free(&result);
    }
}

static void write_nesting(Buffer *text, size_t count)
{
    buffer_add(text, "1. e4 ");
    add_times(text, "(1. d4 ", count);
    add_times(text, ")", count);
    buffer_add(text, " *");
}

static void write_comment(Buffer *text, size_t count)
{
    buffer_add(text, "1. e4 {");
    buffer_add_repeated(text, 'a', count);
    buffer_add(text, "} *");
}

/* The search for the end of such a game looks inside its comments, which spares the parser that. */
static void write_comment_in_plain_game(Buffer *text, size_t count)
{
    buffer_add(text, "[Event \"a\"]\n\n");
    write_comment(text, count);
    buffer_add_repeated(text, '\n', 100);
}

static void write_tag(Buffer *text, size_t count)
{
    buffer_add(text, "[Site \"");
    buffer_add_repeated(text, 'a', count);
    buffer_add(text, "\"]\n\n1. e4 *");
}

static void write_tags(Buffer *text, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_printf(text, "[Tag%zu \"\"]\n", i);
    }
    buffer_add(text, "\n1. e4 *");
}

static void write_plies(Buffer *text, size_t count)
{
    static const char *const DANCE[] = {"Nf3 ", "Nf6 ", "Ng1 ", "Ng8\n"};
    for (size_t i = 0; i < count; i++) {
        buffer_add(text, DANCE[i % COUNT_OF(DANCE)]);
    }
    buffer_add(text, "*");
}

static void write_nags(Buffer *text, size_t count)
{
    buffer_add(text, "1. e4");
    for (size_t i = 1; i <= count; i++) {
        buffer_printf(text, " $%zu", i);
    }
    buffer_add(text, " *");
}

TEST(each_limit_is_exact_and_named)
{
    assert_limit(write_nesting, PGN_DEEPEST_VARIATION, "nested past the limit of 1000");
    assert_limit(write_comment, PGN_LARGEST_COMMENT, "comment is over the limit of 8 MiB");
    assert_limit(write_comment_in_plain_game, PGN_LARGEST_COMMENT, "comment is over the limit");
    assert_limit(write_tag, PGN_LARGEST_TAG, "tag is over the limit of 64 KiB");
    assert_limit(write_tags, MOST_TAGS, "over the limit of 1000 tags");
    assert_limit(write_plies, PGN_MOST_MOVES, "over the limit of 1000000 moves");
    assert_limit(write_nags, MOST_NAGS, "over the limit of 9 glyphs");
}

TEST(a_game_too_large_to_hold_is_skipped)
{
    Buffer text = {0};
    write_comment(&text, PGN_LARGEST_GAME);
    Reread result = read_before_next(&text);
    assert_string_equal(buffer_text(&result.problems),
                        "f:1:1: error: game 1: this game is over the limit of 32 MiB, and is "
                        "skipped\n");
    reread_free(&result);
}

TEST(problems_past_a_hundred_are_not_listed)
{
    Buffer text = {0};
    buffer_add(&text, "1. e4 ");
    add_times(&text, "(1. e5) ", 500);
    Reread result = read_before_next(&text);
    assert_int_equal(result.errors, 100);
    assert_contains(buffer_text(&result.problems), "more problems than are listed");
    reread_free(&result);
}

TEST(long_runs_are_read_to_their_end)
{
    enum { REPEATS = 200000 };
    static const char *const PLACES[] = {"", "[Site \"?\"]\n\n1. e4 "};
    static const char *const RUNS[] = {
        "(", "{", "{{}", "{a}", "(1. d4)", "[", "[a \"", "[%", " ", "\n", ".", "+", "e4.", "a\n\n",
    };
    for (size_t i = 0; i < COUNT_OF(PLACES) * COUNT_OF(RUNS); i++) {
        Buffer text = {0};
        buffer_add(&text, PLACES[i % COUNT_OF(PLACES)]);
        add_times(&text, RUNS[i / COUNT_OF(PLACES)], REPEATS);
        Reread result = read_before_next(&text);
        reread_free(&result);
    }
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_exact_and_named),
        cmocka_unit_test(a_game_too_large_to_hold_is_skipped),
        cmocka_unit_test(problems_past_a_hundred_are_not_listed),
        cmocka_unit_test(long_runs_are_read_to_their_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
