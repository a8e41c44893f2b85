/* Properties of the reader and the writer, on seeded random games and on damaged copies. */
#include "base/cpu.h"
#include "base/random.h"
#include "chess/chess.h"
#include "chess/movegen.h"
#include "chess/setup.h"
#include "game/line.h"
#include "game/tags.h"
#include "pgn/boundary.h"
#include "pgn/writer.h"
#include "support/reread.h"
#include "support/unit.h"

enum { TREES = 300, DAMAGED_FILES = 3000, CHESS960_STARTS = 960 };

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

/* Text that a careless writer would let out of its comment or tag. */
static Slice random_text(Random *random, Buffer *text)
{
    static const char *const PARTS[] = {
        "word", " ", " ",  "\n", "\n\n", "}",   "{", "\"",     "\\",        "]",           "%",
        ";",    "(", "$1", "é",  "♘",    "1-0", "*", "\033[m", "[Event \"", "[%clk 0:01]", "1. e4",
    };
    buffer_clear(text);
    for (size_t count = random_below(random, 30); count > 0; count--) {
        buffer_add(text, PICK(random, PARTS));
    }
    return buffer_slice(text);
}

static void annotate(Random *random, Game *game, NodeId node, Buffer *text)
{
    if (random_below(random, 8) == 0) {
        game_add_comment(game, node, COMMENT_AFTER, random_text(random, text));
    }
    if (node != ROOT_NODE && random_below(random, 16) == 0) {
        game_add_comment(game, node, COMMENT_BEFORE, random_text(random, text));
    }
    while (node != ROOT_NODE && random_below(random, 8) == 0) {
        game_add_nag(game, node, (Nag)random_below(random, UINT8_MAX + 1));
    }
}

static void grow_tree(Random *random, Game *game, size_t size, Buffer *text)
{
    NodeId node = ROOT_NODE;
    Position position = game->start;
    for (size_t i = 0; i < size; i++) {
        if (random_below(random, 20) == 0) {
            node = (NodeId)random_below(random, game->node_count);
            position = line_position(game, node);
        }
        MoveList list;
        movegen_legal(&position, &list);
        if (list.count > 0) {
            bool passes = !position_in_check(&position) && random_below(random, 100) == 0;
            Move move = passes ? NULL_MOVE : list.moves[random_below(random, list.count)];
            node = game_add_move(game, node, move);
            position_play(&position, move);
            annotate(random, game, node, text);
        }
    }
}

static Game random_game(Random *random, size_t most_moves)
{
    static const Result RESULTS[] = {RESULT_UNKNOWN, RESULT_WHITE_WINS, RESULT_DRAW};
    Game game = game_new();
    Buffer text = {0};
    if (random_below(random, 4) == 0) {
        Position start = position_chess960((int)random_below(random, CHESS960_STARTS));
        game_set_start(&game, &start);
    }
    game_set_tag(&game, slice_of("White"), random_text(random, &text));
    game_set_tag(&game, slice_of("Source"), random_text(random, &text));
    game_set_result(&game, PICK(random, RESULTS));
    annotate(random, &game, ROOT_NODE, &text);
    grow_tree(random, &game, random_below(random, most_moves), &text);
    buffer_free(&text);
    return game;
}

static void assert_same_node(const Game *a, NodeId in_a, const Game *b, NodeId in_b)
{
    const Node *first = game_node(a, in_a);
    const Node *second = game_node(b, in_b);
    assert_int_equal(first->move, second->move);
    assert_int_equal(first->child == NO_NODE, second->child == NO_NODE);
    assert_int_equal(first->sibling == NO_NODE, second->sibling == NO_NODE);
    assert_int_equal(first->nag_count, second->nag_count);
    assert_memory_equal(first->nags, second->nags, first->nag_count);
    for (CommentPlace place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
        assert_string_equal(game_comment(a, in_a, place), game_comment(b, in_b, place));
    }
}

static void assert_same_game(const Game *written, const Game *read)
{
    assert_true(position_repeats(&written->start, &read->start));
    for (size_t i = 0; i < written->tag_count; i++) {
        const char *value = game_tag(read, game_tag_name(written, i).data);
        assert_non_null(value);
        assert_string_equal(value, game_tag_value(written, i));
    }
    NodeId in_read = ROOT_NODE;
    for (NodeId node = ROOT_NODE; node != NO_NODE; node = line_next_in_tree(written, node)) {
        assert_same_node(written, node, read, in_read);
        in_read = line_next_in_tree(read, in_read);
    }
}

TEST(random_trees_survive_writing_and_reading)
{
    Random random = {1};
    Parser parser = parser_new((ParseOptions){0});
    for (size_t i = 0; i < TREES; i++) {
        Game game = random_game(&random, 300);
        Buffer text = {0};
        pgn_write(&game, (Omissions){0}, &text);
        parser_read(&parser, &(RawGame){.bytes = buffer_slice(&text), .is_game = true});
        assert_int_equal(parser.state, GAME_WHOLE);
        assert_same_game(&game, &parser.game);
        buffer_free(&text);
        game_free(&game);
    }
    parser_free(&parser);
}

TEST(skipping_a_game_ends_where_it_was_written_to_end)
{
    Random random = {2};
    Buffer file = {0};
    size_t ends[TREES];
    for (size_t i = 0; i < TREES; i++) {
        Game game = random_game(&random, 60);
        pgn_write(&game, (Omissions){0}, &file);
        ends[i] = file.length;
        game_free(&game);
    }
    for (size_t i = 0, start = 0; i < TREES; start = ends[i++]) {
        assert_int_equal(boundary_find(slice_drop(buffer_slice(&file), start)).length,
                         ends[i] - start);
    }
    assert_null(reread_fault(buffer_slice(&file)));
    buffer_free(&file);
}

/* Puts a scrap of PGN in the place of a few bytes. */
static void damage(Random *random, Buffer *file)
{
    static const char *const SCRAPS[] = {
        "",
        " ",
        "\n",
        "\n\n",
        "\r",
        "\r\n",
        "{",
        "}",
        "(",
        ")",
        "[",
        "]",
        "\"",
        "\\",
        ";",
        "%",
        "*",
        "1-0",
        ".",
        "1. ",
        "0.5",
        " - ",
        " x ",
        "+",
        "O-O",
        "Nf3",
        "x",
        "=Q",
        "!?",
        "\t",
        "é",
        "\xE9",
        "…",
        "Title",
        "[A \"b\"]",
        "a",
        "b",
        "h",
        "1",
        "8",
        "K",
        "N",
        "P",
        "Q",
        "R",
        "?",
        "#",
        " {a} ",
        " 0-1 ",
        "1/2",
        "<br>",
        "\n\n1. e4 ",
        "[event \"\"]\n",
        "[Event \"\"]\n",
        "[Site \"\"]\n",
    };
    size_t start = random_below(random, file->length);
    size_t end = start + random_below(random, 3);
    Buffer changed = {0};
    buffer_add_slice(&changed, (Slice){buffer_text(file), start});
    buffer_add(&changed, PICK(random, SCRAPS));
    buffer_add_slice(&changed, slice_drop(buffer_slice(file), end < file->length ? end : start));
    buffer_free(file);
    *file = changed;
}

static void assert_read_as_promised(const Buffer *file)
{
    const char *fault = reread_fault(buffer_slice(file));
    assert_that(fault == NULL, "%s:\n%s", fault, buffer_text(file));
}

/* See reread_fault() for the promises. */
TEST(damaged_files_are_read_as_promised)
{
    Random random = {3};
    for (size_t i = 0; i < DAMAGED_FILES; i++) {
        Buffer file = {0};
        for (size_t games = 0; games < 2; games++) {
            Game game = random_game(&random, 40);
            bool is_bare = random_below(&random, 2) == 0;
            pgn_write(&game, (Omissions){.comments = is_bare, .nags = is_bare}, &file);
            game_free(&game);
        }
        for (size_t count = 1 + random_below(&random, 4); count > 0; count--) {
            damage(&random, &file);
        }
        assert_read_as_promised(&file);
        buffer_free(&file);
    }
}

/* As servers and databases write them, which is what the fast paths are for. */
static void add_simple_game(Random *random, Buffer *file)
{
    static const char *const LINE_ENDS[] = {"\n", "\n", "\r\n"};
    static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "*"};
    static const char *const NAMES[] = {"Tal", "", "Réti", "A name that is longer than two blocks"};
    static const char *const REMARKS[] = {" { [%clk 0:01:00] }", "?! {1-0 → } {b}", "!", " $1"};
    const char *line_end = PICK(random, LINE_ENDS);
    const char *result = PICK(random, RESULTS);
    buffer_printf(file, "[Event \"?\"]%s[White \"%s\"]%s[Result \"%s\"]%s%s", line_end,
                  PICK(random, NAMES), line_end, result, line_end, line_end);

    bool is_annotated = random_below(random, 2) == 0;
    Position position = *position_initial();
    for (size_t plies = 1 + random_below(random, 150); plies > 0; plies--) {
        MoveList legal;
        movegen_legal(&position, &legal);
        if (legal.count == 0) {
            break;
        }
        const char *dots = position.turn == BLACK ? "... " : is_annotated ? ". " : ".";
        if (position.turn == WHITE || is_annotated) {
            buffer_printf(file, "%d%s", position.move_number, dots);
        }
        Position before = position;
        Move move = legal.moves[random_below(random, legal.count)];
        buffer_add(file, san_format_and_play(&position, move, LANGUAGE_ENGLISH).text);
        buffer_add(file, is_annotated ? PICK(random, REMARKS) : "");
        if (is_annotated && random_below(random, 8) == 0) {
            buffer_printf(file, " (%d%s%s)", before.move_number, dots,
                          san_format(&before, legal.moves[0], LANGUAGE_ENGLISH).text);
        }
        buffer_add(file, random_below(random, 12) == 0 ? line_end : " ");
    }
    buffer_printf(file, "%s%s%s", result, line_end, line_end);
}

TEST(the_fast_path_agrees_with_the_lexer_on_simple_files_and_damaged_ones)
{
    Random random = {4};
    for (size_t i = 0; i < DAMAGED_FILES; i++) {
        Buffer file = {0};
        add_simple_game(&random, &file);
        size_t first_length = file.length;
        add_simple_game(&random, &file);
        add_simple_game(&random, &file);
        size_t tags_length = 0;
        assert_int_equal(fast_game_length(buffer_slice(&file), &tags_length), first_length);
        assert_true(slice_starts_with(slice_drop(buffer_slice(&file), tags_length), "1."));

        for (size_t count = random_below(&random, 4); count > 0; count--) {
            damage(&random, &file);
        }
        cpu_has_bit_instructions &= i % 2 == 0;
        cpu_has_wide_blocks &= i % 2 == 0;
        assert_read_as_promised(&file);
        cpu_init();
        buffer_free(&file);
    }
}

static void assert_fast_san_agrees(const Position *position, const San *san)
{
    FastSan fast = san_fast_of(san);
    Position quick = *position;
    Move played = NO_MOVE;
    FastOutcome outcome = san_fast_play(&quick, position->turn, &fast, &played);

    Move move = NO_MOVE;
    Position slow = *position;
    if (outcome == FAST_LEFT_IN_CHECK) {
        assert_int_not_equal(position_checkers_after(position, played), 0);
        return;
    }
    if (outcome == FAST_PLAYED) {
        assert_int_equal(san_resolve(position, san, &move), SAN_FOUND);
        assert_int_equal(move, played);
        assert_int_equal(san->capture, position_victim(position, move) != NO_PIECE);
        position_play(&slow, move);
    }
    assert_true(position_repeats(&quick, &slow));
    assert_int_equal(quick.halfmove_clock, slow.halfmove_clock);
}

TEST(the_fast_path_takes_no_move_that_the_rules_refuse)
{
    enum { GAMES = 30, PLIES = 200 };
    Random random = {5};
    for (size_t game = 0; game < GAMES; game++) {
        Position position = *position_initial();
        MoveList legal;
        for (size_t ply = 0; movegen_legal(&position, &legal), legal.count > 0 && ply < PLIES;
             ply++) {
            for (int i = 0; i < 2 * PIECE_TYPE_COUNT * SQUARE_COUNT; i++) {
                San san = {.piece = (PieceType)(i / 2 % PIECE_TYPE_COUNT),
                           .origins = ply % 4 < 2
                                          ? ALL_SQUARES
                                          : file_bits((int)random_below(&random, BOARD_SIZE)),
                           .targets = square_bit(i / 2 / PIECE_TYPE_COUNT),
                           .promotion = NO_PIECE,
                           .capture = i % 2 == 0};
                assert_fast_san_agrees(&position, &san);
            }
            position_play(&position, legal.moves[random_below(&random, legal.count)]);
        }
    }
}

TEST(portable_block_bits_are_those_of_the_processor)
{
    for (unsigned bits = 0; bits < 1U << BLOCK_BYTES; bits++) {
        Block verdicts = {0};
        for (size_t i = 0; i < BLOCK_BYTES; i++) {
            verdicts[i] = (bits >> i & 1) != 0 ? -1 : 0;
        }
        assert_int_equal(block_bits(verdicts), bits);
        assert_int_equal(block_bits_portably(verdicts), bits);
    }
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_trees_survive_writing_and_reading),
        cmocka_unit_test(skipping_a_game_ends_where_it_was_written_to_end),
        cmocka_unit_test(damaged_files_are_read_as_promised),
        cmocka_unit_test(the_fast_path_agrees_with_the_lexer_on_simple_files_and_damaged_ones),
        cmocka_unit_test(the_fast_path_takes_no_move_that_the_rules_refuse),
        cmocka_unit_test(portable_block_bits_are_those_of_the_processor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
