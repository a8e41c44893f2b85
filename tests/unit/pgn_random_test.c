/* Properties of the reader and the writer, on seeded random games and on damaged copies. */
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
        "",    " ",   "\n", "\n\n", "\r", "\r\n", "{", "}",    "(",   ")",     "[",         "]",
        "\"",  "\\",  ";",  "%",    "*",  "1-0",  ".", "1. ",  "0.5", " - ",   " x ",       "+",
        "O-O", "Nf3", "x",  "=Q",   "!?", "\t",   "é", "\xE9", "…",   "Title", "[A \"b\"]",
    };
    size_t start = random_below(random, file->length);
    size_t end = start + random_below(random, 3);
    Buffer changed = {0};
    buffer_add_slice(&changed, (Slice){file->data, start});
    buffer_add(&changed, PICK(random, SCRAPS));
    buffer_add_slice(&changed, slice_drop(buffer_slice(file), end < file->length ? end : start));
    buffer_free(file);
    *file = changed;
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
        const char *fault = reread_fault(buffer_slice(&file));
        assert_that(fault == NULL, "%s:\n%s", fault, buffer_text(&file));
        buffer_free(&file);
    }
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_trees_survive_writing_and_reading),
        cmocka_unit_test(skipping_a_game_ends_where_it_was_written_to_end),
        cmocka_unit_test(damaged_files_are_read_as_promised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
