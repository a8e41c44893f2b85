/* The built-in openings, classifying and tagging games, and tables from TSV files. */
#include <stdio.h>
#include <sys/stat.h>

#include "game/openings.h"
#include "game/openings_eco.h"
#include "game/tags.h"
#include "support/play.h"
#include "support/scratch.h"

static const Opening *opening_after(const Openings *openings, const char *moves)
{
    Game game = game_new();
    NodeId last = add_moves(&game, ROOT_NODE, moves);
    const Opening *opening = openings_classify(openings, &game, last);
    game_free(&game);
    return opening;
}

static void assert_named(const Openings *openings, const char *moves, const char *eco,
                         const char *name)
{
    const Opening *opening = opening_after(openings, moves);
    assert_that(opening != NULL, "%s has no name", moves);
    assert_that(strcmp(opening->eco, eco) == 0 && strcmp(opening->name, name) == 0,
                "%s is %s %s, not %s %s", moves, opening->eco, opening->name, eco, name);
}

/* A position keeps its first name, so a second row that disagreed would fail here. */
TEST(every_row_is_legal_and_gives_its_own_code_and_name)
{
    Openings *openings = openings_builtin();
    for (size_t volume = 0; volume < ECO_VOLUME_COUNT; volume++) {
        for (const EcoRow *row = ECO_VOLUMES[volume]; row->eco != NULL; row++) {
            assert_named(openings, row->moves, row->eco, row->name);
        }
    }
    openings_free(openings);
}

TEST(the_rows_hold_all_500_codes_in_order)
{
    for (int volume = 0; volume < ECO_VOLUME_COUNT; volume++) {
        const EcoRow *row = ECO_VOLUMES[volume];
        for (int number = 0; number < 100; number++) {
            char code[16];
            snprintf(code, sizeof code, "%c%02d", 'A' + volume, number);
            assert_that(row->eco != NULL && strcmp(row->eco, code) == 0, "%s is missing", code);
            while (row->eco != NULL && strcmp(row->eco, code) == 0) {
                row++;
            }
        }
        assert_null(row->eco);
    }
}

TEST(the_latest_named_position_counts_in_any_order_of_moves)
{
    Openings *openings = openings_builtin();
    assert_named(openings, "c4 e6 Nc3 Nf6 d4 Bb4", "E20", "Nimzo-Indian Defence");
    assert_named(openings, "e4 c5 Ke2 h5 Ke3", "B20", "Sicilian Defence");
    assert_named(openings, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4 e6", "C00", "French Defence");
    openings_free(openings);
}

TEST(a_variation_has_its_own_name_and_the_start_has_none)
{
    Openings *openings = openings_builtin();
    Game game = game_new();
    NodeId first = add_moves(&game, ROOT_NODE, "e4");
    add_moves(&game, first, "c5");
    NodeId french = add_moves(&game, first, "e6");

    assert_null(openings_classify(openings, &game, ROOT_NODE));
    assert_string_equal(openings_classify(openings, &game, first)->eco, "B00");
    assert_string_equal(openings_classify(openings, &game, french)->eco, "C00");
    game_free(&game);
    openings_free(openings);
}

TEST(a_game_may_start_from_a_named_position)
{
    Openings *openings = openings_builtin();
    Game game = game_new();
    Position start = position_after("e4 c6");
    game_set_start(&game, &start);

    assert_string_equal(openings_classify(openings, &game, ROOT_NODE)->eco, "B10");
    game_free(&game);
    openings_free(openings);
}

TEST(tagging_follows_the_main_line_and_keeps_the_variation_tag)
{
    Openings *openings = openings_builtin();
    Game game = game_new();
    game_set_tag(&game, slice_of("ECO"), slice_of("A00"));
    game_set_tag(&game, slice_of("Variation"), slice_of("Old"));
    openings_tag_game(openings, &game);
    assert_string_equal(game_tag(&game, "ECO"), "A00");
    assert_string_equal(game_tag(&game, "Variation"), "Old");

    add_moves(&game, ROOT_NODE, "e4 c5 c3");
    add_moves(&game, ROOT_NODE, "d4 f5");
    openings_tag_game(openings, &game);
    assert_string_equal(game_tag(&game, "ECO"), "B22");
    assert_string_equal(game_tag(&game, "Opening"), "Sicilian: Alapin");
    assert_string_equal(game_tag(&game, "Variation"), "Old");

    game_set_tag(&game, slice_of("Variation"), slice_of("Mine"));
    openings_tag_game(openings, &game);
    assert_string_equal(game_tag(&game, "Variation"), "Mine");
    game_free(&game);
    openings_free(openings);
}

static Openings *load(const char *path)
{
    Error error;
    Openings *openings = openings_load(path, &error);
    assert_that(openings != NULL, "%s", error.message);
    return openings;
}

static void assert_refused(const char *path, const char *message)
{
    Error error;
    assert_null(openings_load(path, &error));
    assert_contains(error.message, message);
}

TEST(joined_files_are_read_in_all_their_forms)
{
    scratch_write("all.tsv", "A04\tRéti\tNf3\n"
                             "\n"
                             "\xEF\xBB\xBF"
                             "eco\tname\tpgn\tuci\r\n"
                             "C50\tCastled\t1. e4 e5 2.Nf3 2... Nc6 3. Bc4 Bc5 4. 0-0\te2e4\r\n"
                             "A05\tSecond name\t1. Nf3\r\n"
                             "pgn\tnote\tname\teco\n"
                             "1. d4\t\tMoved columns\tA40");
    Openings *openings = load("all.tsv");
    assert_named(openings, "Nf3", "A04", "Réti");
    assert_named(openings, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", "C50", "Castled");
    assert_named(openings, "d4", "A40", "Moved columns");
    assert_null(opening_after(openings, "c4"));
    openings_free(openings);
}

TEST(a_folder_gives_its_tsv_files)
{
    assert_int_equal(mkdir("names", 0700), 0);
    scratch_write("names/README", "Not a table\n");
    assert_refused("names", "names has no .tsv files");

    scratch_write("names/a.tsv", "A10\tEnglish\t1. c4\n");
    scratch_write("names/b.tsv", "B00\tKing's Pawn\t1. e4\n");
    Openings *openings = load("names");
    assert_named(openings, "c4", "A10", "English");
    assert_named(openings, "e4", "B00", "King's Pawn");
    openings_free(openings);

    scratch_write("names/c.tsv", "C00\tFrench\n");
    assert_refused("names/", "names/c.tsv:1: the row has no moves");
}

/* Each side moves a queenside pawn and then a kingside pawn, each in one of eight ways. */
enum { PAWN_LINE_COUNT = 8 * 8 * 8 * 8 };

static void write_pawn_line(unsigned number, char *moves, size_t size)
{
    static const char *const WHITE_FIRST[] = {"a3", "a4", "b3", "b4", "c3", "c4", "d3", "d4"};
    static const char *const BLACK_FIRST[] = {"a6", "a5", "b6", "b5", "c6", "c5", "d6", "d5"};
    static const char *const WHITE_SECOND[] = {"e3", "e4", "f3", "f4", "g3", "g4", "h3", "h4"};
    static const char *const BLACK_SECOND[] = {"e6", "e5", "f6", "f5", "g6", "g5", "h6", "h5"};
    snprintf(moves, size, "%s %s %s %s", WHITE_FIRST[number % 8], BLACK_FIRST[number / 8 % 8],
             WHITE_SECOND[number / 64 % 8], BLACK_SECOND[number / 512]);
}

TEST(a_large_table_keeps_every_row)
{
    char moves[16];
    Buffer rows = {0};
    for (unsigned i = 0; i < PAWN_LINE_COUNT; i++) {
        write_pawn_line(i, moves, sizeof moves);
        buffer_printf(&rows, "A00\t%s\t%s\n", moves, moves);
    }
    scratch_write("large.tsv", buffer_text(&rows));
    buffer_free(&rows);

    Openings *openings = load("large.tsv");
    for (unsigned i = 0; i < PAWN_LINE_COUNT; i++) {
        write_pawn_line(i, moves, sizeof moves);
        assert_named(openings, moves, "A00", moves);
    }
    openings_free(openings);
}

TEST(a_bad_file_is_refused_with_the_line_and_the_cause)
{
    static const struct {
        const char *text;
        const char *message;
    } CASES[] = {
        {"eco\tname\tpgn\n", "bad.tsv has no openings"},
        {"\nA00,Polish,1. b4\n", "bad.tsv:2: expected a code, a name and moves"},
        {"F00\tPolish\t1. b4\n", "bad.tsv:1: \"F00\" is not a code"},
        {"A00\t\t1. b4\n", "bad.tsv:1: the row has no name"},
        {"A00\tPol\x1b[2Jish\t1. b4\n", "bad.tsv:1: the name has a control character"},
        {"A04\tR\xE9ti\t1. Nf3\n", "bad.tsv:1: the row is not UTF-8"},
        {"A00\tPolish\t1.\n", "bad.tsv:1: the row has no moves"},
        {"A00\tPolish\t1. b4\nA00\tPolish\t1. b4 e5 2. Ke3\n", "bad.tsv:2: at move 2, "},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("bad.tsv", CASES[i].text);
        assert_refused("bad.tsv", CASES[i].message);
    }
    assert_refused("missing.tsv", "missing.tsv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_is_legal_and_gives_its_own_code_and_name),
        cmocka_unit_test(the_rows_hold_all_500_codes_in_order),
        cmocka_unit_test(the_latest_named_position_counts_in_any_order_of_moves),
        cmocka_unit_test(a_variation_has_its_own_name_and_the_start_has_none),
        cmocka_unit_test(a_game_may_start_from_a_named_position),
        cmocka_unit_test(tagging_follows_the_main_line_and_keeps_the_variation_tag),
        scratch_test(joined_files_are_read_in_all_their_forms),
        scratch_test(a_folder_gives_its_tsv_files),
        scratch_test(a_large_table_keeps_every_row),
        scratch_test(a_bad_file_is_refused_with_the_line_and_the_cause),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
