/* Typed moves: the spellings that are forgiven, and the reasons for refusal. */
#include "chess/move_input.h"

#include "base/random.h"
#include "chess/movegen.h"
#include "support/play.h"

#define CASTLING_FEN "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
#define PROMOTION_FEN "3r4/4P3/8/k7/8/8/8/4K3 w"

static const Notation ENGLISH = {LANGUAGE_ENGLISH, COORDS_ALGEBRAIC};
static const Notation INDEXED = {LANGUAGE_ENGLISH, COORDS_INDEX};

/* Each of `spellings`, parted by '|', is the move whose SAN is `expected`. */
static void assert_read_in(Notation notation, Position position, const char *expected,
                           const char *spellings)
{
    for (Slice rest = slice_of(spellings); rest.length > 0;) {
        Slice text = slice_take_until(&rest, '|');
        Move move = NO_MOVE;
        Error error;
        assert_that(move_input_read(&position, text, notation, &move, &error) == INPUT_LEGAL,
                    "%.*s: %s", SLICE_ARGS(text), error.message);
        MoveText san = san_format(&position, move, LANGUAGE_ENGLISH);
        assert_that(strcmp(san.text, expected) == 0, "%.*s is read as %s", SLICE_ARGS(text),
                    san.text);
    }
}

static void assert_read(Position position, const char *expected, const char *spellings)
{
    assert_read_in(ENGLISH, position, expected, spellings);
}

/* Each of `spellings` gets the verdict, with a message that contains `reason`. */
static void assert_verdict(Position position, const char *spellings, InputVerdict expected,
                           const char *reason)
{
    for (Slice rest = slice_of(spellings); rest.length > 0;) {
        Slice text = slice_take_until(&rest, '|');
        Move move = NO_MOVE;
        Error error = {""};
        InputVerdict verdict = move_input_read(&position, text, ENGLISH, &move, &error);
        assert_that(verdict == expected && strstr(error.message, reason) != NULL,
                    "%.*s: verdict %d, \"%s\"", SLICE_ARGS(text), verdict, error.message);
    }
}

static void assert_refused(Position position, const char *spellings, const char *reason)
{
    assert_verdict(position, spellings, INPUT_REFUSED, reason);
}

TEST(a_piece_move_may_be_spelled_in_many_ways)
{
    assert_read(
        position_after(""), "Nf3",
        "Nf3|nf3|NF3|g1f3|g1-f3|g1 f3|G1F3|Ng1-f3|Ng1–f3|Ngf3|N1f3|♘f3|♞f3|Nf3+!?|1. Nf3| Nf3 ");
}

TEST(a_pawn_capture_needs_no_x)
{
    assert_read(position_after("e4 d5"), "exd5", "exd5|ed5|ed|exd|e4d5|e4xd5|e:d5|e×d5|Pxd5");
    assert_read(position_after("e4 a6 e5 d5"), "exd6", "exd6|ed6|exd6e.p.|exd6 ep|e5d6");
}

TEST(castling_may_be_zeros_letters_or_the_move_of_the_king)
{
    assert_read(position_of(CASTLING_FEN), "O-O", "O-O|0-0|o-o|OO|00|e1g1|e1h1|Ke1-g1|5171");
    assert_read(position_of(CASTLING_FEN), "O-O-O", "O-O-O|0-0-0|ooo|0–0–0|e1c1|e1a1");
}

TEST(a_promotion_may_name_any_piece_in_any_way)
{
    Position position = position_of(PROMOTION_FEN);
    assert_read(position, "e8=Q", "e8=Q|e8q|e8Q|e8(Q)|e8/Q|e7e8q|e8♕|57581|5758q");
    assert_read(position, "e8=R", "e8r|57582");
    assert_read(position, "e8=B", "e8b|57583");
    assert_read(position, "exd8=N", "ed8n|e7d8n|57484");
}

TEST(a_promotion_without_a_piece_asks_for_one)
{
    Position position = position_of(PROMOTION_FEN);
    assert_verdict(position, "e8|e7e8|5758", INPUT_NEEDS_PROMOTION, "as in e8=Q");
    assert_verdict(position, "e8=K|e8=P", INPUT_NOT_A_MOVE, "not a move");
    assert_refused(position_after(""), "e4=Q", "only a pawn that reaches the last rank");
}

TEST(numeric_notation_is_file_then_rank_from_one)
{
    assert_read(position_after(""), "e4", "5254|52 54|52-54|5,2 5,4");
    assert_read(position_after("e4"), "Nc6", "2836");
}

TEST(index_notation_is_row_then_column_from_zero)
{
    assert_read_in(INDEXED, position_after(""), "c3", "12 22|1222|1 2 2 2|c3");
    assert_read_in(INDEXED, position_after("e4"), "Nf6", "76 55");
    assert_read_in(INDEXED, position_of(CASTLING_FEN), "O-O", "0-0|04 06");
}

TEST(a_small_b_is_a_pawn_if_one_can_capture_and_else_a_bishop)
{
    Position both = position_of("4k3/8/8/8/2n5/1P6/8/4KB2 w");
    assert_read(both, "bxc4", "bc4|bxc4");
    assert_read(both, "Bxc4", "Bc4|Bxc4");
    assert_read(position_after("e4 e5"), "Bc4", "bc4");
}

TEST(a_doubled_letter_is_a_piece_and_never_a_pawn_push)
{
    assert_read(position_after("e4 e5 Bc4 Bc5"), "Bb3", "bb3");
    assert_refused(position_after(""), "bb3", "a bishop cannot move that way");
    assert_read_in((Notation){LANGUAGE_FRENCH, COORDS_ALGEBRAIC}, position_after(""), "Nc3", "cc3");
}

TEST(national_letters_are_read_in_their_language)
{
    Notation french = {LANGUAGE_FRENCH, COORDS_ALGEBRAIC};
    assert_read_in(french, position_after(""), "Nf3", "Cf3|cf3|♘f3|g1f3");
    assert_read_in(french, position_of(CASTLING_FEN), "Kd1", "Rd1");
    assert_read_in(french, position_of(PROMOTION_FEN), "e8=Q", "e8=D|e7e8q");
}

TEST(an_enemy_piece_or_an_empty_square_cannot_move)
{
    assert_refused(position_after(""), "e7e5|5755", "not your piece: the pawn on e7 is Black's");
    assert_refused(position_after(""), "e4e5", "there is no piece on e4");
    assert_refused(position_after(""), "Bg1f3", "the piece on g1 is a knight, not a bishop");
    assert_refused(position_after(""), "Ncf3", "White has no knight on file c");
    assert_refused(position_of(CASTLING_FEN), "Qd4", "White has no queen");
}

TEST(a_piece_cannot_land_on_its_own_side)
{
    assert_refused(position_after(""), "Nd2|b1d2", "your own piece is there: the pawn on d2");
    assert_refused(position_after(""), "e2e2", "the pawn is on e2 already");
}

TEST(a_blocked_path_names_the_nearest_blocker)
{
    assert_refused(position_after(""), "Bc4|bc4|f1c4", "the path is blocked by the pawn on e2");
    assert_refused(position_after("e4 e5"), "e5", "the path is blocked by the pawn on e5");
    assert_refused(position_after("e4 e5 Nf3 Nf6 a3"), "f5", "blocked by the knight on f6");
}

TEST(a_piece_must_move_in_its_own_way)
{
    assert_refused(position_after(""), "g1g3", "a knight cannot move that way, from g1 to g3");
    assert_refused(position_after(""), "Nd4", "a knight cannot move that way: none can reach d4");
    assert_refused(position_after(""), "e5|e2e5", "a pawn cannot move that way, from e2 to e5");
    assert_refused(position_after(""), "exd3", "there is nothing to capture on d3");
    assert_refused(position_after(""), "ed", "no pawn of White's can make that capture");
    assert_refused(position_after("e4 d5 e5 a6"), "exd6", "nothing to capture on d6");
}

TEST(a_square_must_be_on_the_board)
{
    assert_refused(position_after(""), "e9|i4|Ni3|e2e0|5259|92 94|0254", "off the board");

    Move move = NO_MOVE;
    Error error;
    assert_int_equal(move_input_read(position_initial(), slice_of("17 18"), INDEXED, &move, &error),
                     INPUT_REFUSED);
    assert_contains(error.message, "off the board");
}

TEST(the_king_may_not_be_left_in_check)
{
    const char *reason = "the king would be in check from the bishop on b4";
    assert_refused(position_of("4k3/8/8/8/1b6/2N5/8/4K3 w"), "Ne4|c3e4", reason);
    assert_refused(position_of("4k3/8/8/8/1b6/8/7P/4K3 w"), "h3|Kd2", reason);
    assert_refused(position_of("4k3/8/8/8/1b6/8/7P/4K3 w"), "--", "in check cannot pass");
}

TEST(an_ambiguous_move_lists_the_pieces_that_it_could_mean)
{
    assert_refused(position_after("Nf3 a6 d3 a5"), "Nd2|nd2",
                   "it could mean the knight on b1 (Nbd2) or the knight on f3 (Nfd2)");
    assert_refused(position_of("4k3/8/8/3p4/4P3/3p4/4P3/4K3 w"), "ed",
                   "the pawn on e2 (exd3) or the pawn on e4 (exd5)");
}

TEST(each_obstacle_to_castling_is_named)
{
    assert_refused(position_after(""), "O-O|e1g1", "cannot castle kingside: the path is blocked");
    assert_refused(position_of("4k3/8/8/8/8/8/8/RN2K3 w Q"), "0-0-0",
                   "queenside: the path is blocked");
    assert_refused(position_of("4k3/8/8/8/8/8/8/4K2R w -"), "O-O|e1g1", "the right is lost");
    assert_refused(position_of("k3r3/8/8/8/8/8/8/4K2R w K"), "O-O", "the king is in check");
    assert_refused(position_of("k4r2/8/8/8/8/8/8/4K2R w K"), "O-O", "would pass through check");
    assert_refused(position_of("k5r1/8/8/8/8/8/8/4K2R w K"), "O-O", "the king would be in check");
}

TEST(other_text_is_not_taken_for_a_move)
{
    assert_verdict(position_after(""), " |e|help|quit|save|flip|1-0|525|525456|N|+|\xFF\xFE",
                   INPUT_NOT_A_MOVE, "not a move");
}

TEST(pointing_at_two_squares_allows_the_legal_moves_and_explains_the_rest)
{
    Position position = position_of("r3k2r/1P6/8/3pP3/1b6/2N5/8/R3K2R w KQkq d6");
    size_t legal = 0;
    size_t promotions = 0;
    for (int pair = 0; pair < SQUARE_COUNT * SQUARE_COUNT; pair++) {
        Move move = NO_MOVE;
        Error error = {""};
        InputVerdict verdict =
            move_input_between(&position, pair / SQUARE_COUNT, pair % SQUARE_COUNT, &move, &error);
        legal += verdict == INPUT_LEGAL;
        promotions += verdict == INPUT_NEEDS_PROMOTION;
        assert_true(verdict == INPUT_LEGAL || error.message[0] != '\0');
    }
    /* Each castling can be pointed at in two ways. */
    assert_int_equal(promotions, 2);
    assert_int_equal(legal - 2 + 4 * promotions, movegen_count(&position));
}

TEST(random_text_is_never_read_as_an_illegal_move)
{
    static const char SYMBOLS[] = "abcdefghbcde1234567812345678KQRBNPnqxO0= i9";
    Position position = position_of("r3k2r/1P3q2/8/3pP3/1b3N2/2N5/P1B2PP1/R3K2R w KQkq d6");
    MoveList list;
    movegen_legal(&position, &list);

    Random random = {1};
    size_t accepted = 0;
    for (int round = 0; round < 200000; round++) {
        char letters[5];
        Slice text = {letters, 2 + random_below(&random, sizeof letters - 1)};
        for (size_t i = 0; i < sizeof letters; i++) {
            letters[i] = SYMBOLS[random_below(&random, sizeof SYMBOLS - 1)];
        }
        Move move = NO_MOVE;
        Error error;
        if (move_input_read(&position, text, ENGLISH, &move, &error) == INPUT_LEGAL) {
            assert_that(move_list_has(&list, move) || move == NULL_MOVE, "%.*s", SLICE_ARGS(text));
            accepted++;
        }
    }
    assert_true(accepted > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_move_may_be_spelled_in_many_ways),
        cmocka_unit_test(a_pawn_capture_needs_no_x),
        cmocka_unit_test(castling_may_be_zeros_letters_or_the_move_of_the_king),
        cmocka_unit_test(a_promotion_may_name_any_piece_in_any_way),
        cmocka_unit_test(a_promotion_without_a_piece_asks_for_one),
        cmocka_unit_test(numeric_notation_is_file_then_rank_from_one),
        cmocka_unit_test(index_notation_is_row_then_column_from_zero),
        cmocka_unit_test(a_small_b_is_a_pawn_if_one_can_capture_and_else_a_bishop),
        cmocka_unit_test(a_doubled_letter_is_a_piece_and_never_a_pawn_push),
        cmocka_unit_test(national_letters_are_read_in_their_language),
        cmocka_unit_test(an_enemy_piece_or_an_empty_square_cannot_move),
        cmocka_unit_test(a_piece_cannot_land_on_its_own_side),
        cmocka_unit_test(a_blocked_path_names_the_nearest_blocker),
        cmocka_unit_test(a_piece_must_move_in_its_own_way),
        cmocka_unit_test(a_square_must_be_on_the_board),
        cmocka_unit_test(the_king_may_not_be_left_in_check),
        cmocka_unit_test(an_ambiguous_move_lists_the_pieces_that_it_could_mean),
        cmocka_unit_test(each_obstacle_to_castling_is_named),
        cmocka_unit_test(other_text_is_not_taken_for_a_move),
        cmocka_unit_test(pointing_at_two_squares_allows_the_legal_moves_and_explains_the_rest),
        cmocka_unit_test(random_text_is_never_read_as_an_illegal_move),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
