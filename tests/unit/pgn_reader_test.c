/* What the reader makes of short texts: kinds in combination, guesses, positions and refusals. */
#include "base/cpu.h"
#include "chess/chess.h"
#include "pgn/fast/scan.h"
#include "pgn/fast/text_stats.h"
#include "support/reread.h"
#include "support/unit.h"

#define BOARD "4k3/8/8/8/8/8/4P3/4K3"

/* The export's lines without its tags, joined by spaces. */
static void keep_movetext(Slice pgn, Buffer *out)
{
    while (pgn.length > 0) {
        Slice line = slice_take_until(&pgn, '\n');
        if (line.length > 0 && line.data[0] != '[') {
            buffer_printf(out, "%s%.*s", out->length > 0 ? " " : "", SLICE_ARGS(line));
        }
    }
}

/* `problem` is part of the only diagnostic, or NULL if there must be none. */
static void assert_read_with(const char *text, ParseOptions options, const char *movetext,
                             const char *problem)
{
    Reread result = reread_with(slice_of(text), options, NULL);
    Buffer found = {0};
    keep_movetext(buffer_slice(&result.pgn), &found);
    assert_string_equal(buffer_text(&found), movetext);
    assert_that(result.errors + result.warnings == (problem != NULL), "%s\ngives\n%s", text,
                buffer_text(&result.problems));
    if (problem != NULL) {
        assert_contains(buffer_text(&result.problems), problem);
    }
    buffer_free(&found);
    reread_free(&result);
}

static void assert_read(const char *text, const char *movetext, const char *problem)
{
    assert_read_with(text, (ParseOptions){0}, movetext, problem);
    const char *fault = reread_fault(slice_of(text));
    assert_that(fault == NULL, "%s: %s", text, fault);
}

static void assert_exports(const char *text, const char *part)
{
    Reread result = reread(slice_of(text));
    assert_contains(buffer_text(&result.pgn), part);
    reread_free(&result);
}

TEST(a_game_that_shows_only_once_it_is_decoded_is_kept)
{
    Reread result = reread_with(slice_of("1.\xFF\xFF"
                                         "e4\xFF"
                                         "e5 2264. Jg5 Be7"),
                                (ParseOptions){0}, "CP850");
    assert_int_equal(result.games, 1);
    assert_contains(buffer_text(&result.pgn), "1. e4 e5");
    reread_free(&result);
}

TEST(a_glyph_before_the_first_move_is_not_prose)
{
    assert_read("[Event \"A\"]\n\n$201 {One}\n{Two} 1. e4 *", "$201 {One} {Two} 1. e4 *", NULL);
    assert_read("[Event \"A\"]\n\n$201 $14 *", "$14 $201 *", NULL);
    assert_read("$200 for the winner\n\n1. e4 *", "{$200 for the winner} 1. e4 *",
                "outside a game");
}

TEST(spellings_combine)
{
    assert_read("1.e2-e4 e7e5 2.♘g1–f3!? nc6 3)Bf1-c4 ♞f6 4 0–0± N:e4 ½–½",
                "1. e4 e5 2. Nf3 $5 Nc6 3. Bc4 Nf6 4. O-O $16 Nxe4 1/2-1/2", NULL);
    assert_read("1.e4 a62.e5 d53.ed6e.p. Z0 4.dc7 -- 5.cb8Q 1:0",
                "1. e4 a6 2. e5 d5 3. exd6 -- 4. dxc7 -- 5. cxb8=Q 1-0", NULL);
    assert_read("[fen \"" BOARD " b\"]\r\r1… Kd7 ;why\r%hidden\r2.e2 - e4(2.e3{a{b}c})*",
                "1... Kd7 {why} 2. e4 (2. e3 {a(b)c}) *", NULL);
}

TEST(a_language_combines_with_other_spellings)
{
    assert_read("1. e2-e4 e5 2. Sg1-f3 Sc6 (2... De7 3. Lc4) 3. Lb5 a6 4. L:c6 dc 5. 0-0 *",
                "1. e4 e5 2. Nf3 Nc6 (2... Qe7 3. Bc4) 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *", "German");
    assert_read("1. e4 e5 2. Cf3 Cc6 3. Ab5 Re7 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 Ke7 *", "Spanish");
    assert_read("1. e4 e5 2. Pf3 Pc6 3. Lb5 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *", "Dutch");
}

TEST(a_doubtful_language_is_an_error_until_it_is_named)
{
    const char *text = "1. e4 e5 2. Re2 *";
    Reread result = reread(slice_of(text));
    assert_contains(buffer_text(&result.problems),
                    "f:1:13: error: game 1: 'Re2' could have English or French piece letters: "
                    "settle it with --lang en or --lang fr");
    reread_free(&result);
    assert_read_with(text, (ParseOptions){.language_is_named = true, .language = LANGUAGE_FRENCH},
                     "1. e4 e5 2. Ke2 *", NULL);
}

TEST(a_game_may_be_no_more_than_comments_and_a_result)
{
    assert_read("{comment} *", "{comment} *", NULL);
    assert_read("{a} {b}1-0\n\n{c}\n0-1\n\n* {d}\n", "{a} {b} 1-0 {c} 0-1 {d} *", NULL);
}

TEST(a_game_may_run_on_past_a_draw_by_rule)
{
    assert_read("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 150 90\"] 90. Kd1 Kd8 1-0", "90. Kd1 Kd8 1-0",
                NULL);
}

TEST(what_may_hide_a_slip_is_a_warning)
{
    assert_read("1. f3 e5 2. g4 Qh4 1-0", "1. f3 e5 2. g4 Qh4# 1-0", "Black has given checkmate");
    assert_read("1. e4 e5 3. Nf3 *", "1. e4 e5 2. Nf3 *", "f:1:10: warning");
    assert_read("1. e4 e5 2... Nf3 *", "1. e4 e5 2. Nf3 *", "it is White's turn");
    assert_read("1. e4 e5 2. Nxf3 *", "1. e4 e5 2. Nf3 *", "f3 is empty");
    assert_read("[Result \"1-0\"] 1. e4", "1. e4 1-0", "is the game cut short?");
    assert_read("[Result \"1-0\"] 1. e4\n\n", "1. e4 1-0", "the Result tag is used");
}

TEST(a_bad_move_keeps_the_rest_of_its_line)
{
    assert_read("1. e4 (1. e5 d5) e5 2. Nf3 *", "1. e4 {Unread: 1. e5 d5} 1... e5 2. Nf3 *",
                "f:1:11: error");
    assert_read("1. e4 e5 2. Bb5 d6 3. d4 1-0\n\n1. d4 *",
                "1. e4 e5 2. Bb5 {Unread: 2... d6 3. d4} 1-0 1. d4 *", "f:1:17: error");
}

TEST(lines_of_fen_are_positions)
{
    Reread result = reread(slice_of(BOARD " w - - 3 9\r\n\r\n" BOARD " b\n" BOARD "\n"));
    assert_string_equal(buffer_text(&result.outlines), "game * 0 " BOARD " w - - 3 9\n"
                                                       "game * 0 " BOARD " b - - 0 1\n"
                                                       "game * 0 " BOARD " w - - 0 1\n");
    reread_free(&result);
    assert_read(BOARD " b - - 0 7\n7... Kd7 *", "7... Kd7 *", NULL);
}

TEST(a_line_of_epd_keeps_its_operations)
{
    const char *line = BOARD " w - - bm e4; id \"Pawn; 1\"; hmvc 2; fmvn 40;";
    assert_exports(line, "[Event \"Pawn; 1\"]");
    assert_exports(line, "[FEN \"" BOARD " w - - 2 40\"]");
    assert_exports(line, "[EPD \"bm e4; id \\\"Pawn; 1\\\"; hmvc 2; fmvn 40;\"]");
}

TEST(a_bad_position_costs_no_other)
{
    Reread result = reread(slice_of("8/8/8/8/8/8/8/8 w - -\n" BOARD " w - -\n"));
    assert_string_equal(buffer_text(&result.outlines), "broken\ngame * 0 " BOARD " w - - 0 1\n");
    assert_contains(buffer_text(&result.problems), "f:1:1: error: game 1: bad FEN");
    reread_free(&result);
}

static void assert_not_text(Slice bytes)
{
    Reread result = reread(bytes);
    assert_true(result.refused);
    assert_string_equal(buffer_text(&result.problems), "it is not a text file\n");
    reread_free(&result);
}

TEST(a_file_that_is_not_text_is_refused)
{
    static const char PNG[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\b\6\0\0\0";
    static const char ELF[] = "\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0>\0\1\0\0\0";
    static const char ZEROS[4096];
    assert_not_text((Slice){PNG, sizeof PNG});
    assert_not_text((Slice){ELF, sizeof ELF});
    assert_not_text((Slice){ZEROS, sizeof ZEROS});
    assert_not_text(slice_of("%PDF-1.7\n1 0 obj\n"));
}

TEST(a_variant_is_noticed_where_the_last_game_had_a_standard_one)
{
    Reread result = reread(slice_of("[Event \"a\"]\n[Variant \"Standard\"]\n\n"
                                    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 *\n\n"
                                    "[Event \"b\"]\n[Variant \"Atomic\"]\n\n"
                                    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 *\n"));
    assert_string_equal(buffer_text(&result.problems),
                        "f:7:1: error: game 2: the variant 'Atomic' is not chess or Chess960\n");
    reread_free(&result);
}

TEST(text_without_games_is_an_error_and_an_empty_file_is_not)
{
    assert_read("Nothing but words.\n", "Nothing but words.", "error: game 1: there is no game");
    assert_read(" \n", "", NULL);
}

static void assert_text_stats_wherever_it_stands(Slice piece, size_t line_ends, bool is_ascii)
{
    char text[200];
    for (size_t length = piece.length; length < sizeof text; length++) {
        for (size_t place = 0; place + piece.length <= length; place++) {
            memset(text, '\n', sizeof text); /* what follows must not count */
            memset(text, 'x', length);
            memcpy(text + place, piece.data, piece.length);
            TextStats stats = text_stats_of((Slice){text, length});
            assert_int_equal(stats.line_ends, line_ends);
            assert_int_equal(stats.is_ascii, is_ascii);
        }
    }
}

TEST(line_ends_and_high_bytes_are_found_at_any_place)
{
    const bool widths[] = {false, cpu_has_wide_blocks};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        cpu_has_wide_blocks = widths[i];
        assert_text_stats_wherever_it_stands(slice_of("\n"), 1, true);
        assert_text_stats_wherever_it_stands(slice_of("\r"), 1, true);
        assert_text_stats_wherever_it_stands(slice_of("\r\n"), 1, true);
        assert_text_stats_wherever_it_stands(slice_of("\n\r\r\n"), 3, true);
        assert_text_stats_wherever_it_stands(slice_of("\x80"), 0, false);
    }
}

static size_t plain_moves_before(char byte, bool is_wide)
{
    char text[200];
    memset(text, 'a', sizeof text);
    text[40] = byte;
    Lexer lexer = lexer_new((Slice){text, sizeof text});
    lexer.at++;
    cpu_has_wide_blocks = is_wide;
    return (size_t)(fast_skip_moves(&lexer) - text);
}

TEST(wide_blocks_stop_at_the_same_bytes_as_narrow_ones)
{
    bool has_wide_blocks = cpu_has_wide_blocks;
    assert_int_equal(plain_moves_before('*', false), 40);
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        size_t narrow = plain_moves_before((char)byte, false);
        assert_int_equal(plain_moves_before((char)byte, has_wide_blocks), narrow);
    }
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_shows_only_once_it_is_decoded_is_kept),
        cmocka_unit_test(a_glyph_before_the_first_move_is_not_prose),
        cmocka_unit_test(spellings_combine),
        cmocka_unit_test(a_language_combines_with_other_spellings),
        cmocka_unit_test(a_doubtful_language_is_an_error_until_it_is_named),
        cmocka_unit_test(a_game_may_be_no_more_than_comments_and_a_result),
        cmocka_unit_test(a_game_may_run_on_past_a_draw_by_rule),
        cmocka_unit_test(what_may_hide_a_slip_is_a_warning),
        cmocka_unit_test(a_bad_move_keeps_the_rest_of_its_line),
        cmocka_unit_test(lines_of_fen_are_positions),
        cmocka_unit_test(a_line_of_epd_keeps_its_operations),
        cmocka_unit_test(a_bad_position_costs_no_other),
        cmocka_unit_test(a_file_that_is_not_text_is_refused),
        cmocka_unit_test(a_variant_is_noticed_where_the_last_game_had_a_standard_one),
        cmocka_unit_test(text_without_games_is_an_error_and_an_empty_file_is_not),
        cmocka_unit_test(line_ends_and_high_bytes_are_found_at_any_place),
        cmocka_unit_test(wide_blocks_stop_at_the_same_bytes_as_narrow_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
