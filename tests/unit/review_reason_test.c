/* The sentences for mistakes and threats, and how one is kept in a comment. */
#include <stdlib.h>

#include "game/line.h"
#include "review/reason_note.h"
#include "review/sentence.h"
#include "support/play.h"

/* A line is its score, in centipawns or as "#2", and then its moves. */
typedef struct {
    const char *fen;
    const char *played;
    const char *better;
    const char *refutation;
    const char *sentence;
} Case;

static EngineLine line_of(Position position, const char *text)
{
    EngineLine line = {0};
    Slice rest = slice_of(text);
    Slice score = slice_take_word(&rest);
    line.score.is_mate = slice_take_prefix(&score, "#");
    assert_true(slice_to_int(score, -99999, 99999, &line.score.value));
    while (rest.length > 0) {
        char *word = slice_clone(slice_take_word(&rest));
        line.moves[line.length] = move_of(&position, word);
        position_play(&position, line.moves[line.length++]);
        free(word);
    }
    return line;
}

static Mistake mistake_of(const Case *row)
{
    Mistake mistake = {.position = position_of(row->fen)};
    Position after = mistake.position;
    mistake.played = move_of(&after, row->played);
    position_play(&after, mistake.played);
    mistake.better = line_of(mistake.position, row->better);
    mistake.refutation = line_of(after, row->refutation);
    return mistake;
}

static void assert_reason(const Mistake *mistake, const char *expected)
{
    Buffer sentence = {0};
    reason_for_mistake(mistake, &sentence);
    assert_string_equal(buffer_text(&sentence), expected);
    buffer_free(&sentence);
}

static void assert_cases(const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Mistake mistake = mistake_of(&cases[i]);
        assert_reason(&mistake, cases[i].sentence);
    }
}

#define BACK_RANK "3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"
#define LOOSE_KNIGHT "4r1k1/5pp1/7p/8/8/5N1P/5PP1/6K1 w - - 0 1"
#define FORK "6k1/5ppp/8/8/1n6/8/5PPP/R3K3 w - - 0 1"

static const Case FORKED = {FORK, "h3", "200 Kd2", "-300 Nc2+ Kd2 Nxa1 Kc3 Kf8",
                            "Playing h3 loses a rook to Nc2+, forking king and rook."};

TEST(mates_are_allowed_and_missed)
{
    static const Case CASES[] = {
        {BACK_RANK, "Ra7", "0 h3", "#-1 Rd1#", "Playing Ra7 allows mate with Rd1#."},
        {BACK_RANK, "Re1", "0 h3", "#-9 Rd2", "Playing Re1 allows mate in 9, starting with Rd2."},
        {"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "h3", "#1 Ra8#", "600 h6",
         "Playing h3 misses mate with Ra8#."},
        {"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "#1 Qf8#", "0",
         "Playing Qf7 ends the game in a draw by stalemate."},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

TEST(each_motif_has_its_sentence)
{
    static const Case CASES[] = {
        {LOOSE_KNIGHT, "Ne5", "-200 g3", "-700 Rxe5 g3 g6",
         "Playing Ne5 hangs the knight on e5 to Rxe5."},
        {"r5k1/5ppp/8/8/8/2N5/5PPP/4K3 w - - 0 1", "Ne4", "-200 Kd2", "-700 Re8 Kd2 Rxe4 g3 g6",
         "Playing Ne4 loses a knight to Re8, pinning the knight to the king."},
        {"4r1k1/5ppp/8/8/4N3/5P2/6PP/4K3 w - - 0 1", "h3", "-200 Kf2", "-600 f5 Kf2 fxe4 fxe4 Rxe4",
         "Playing h3 loses a knight to f5, as the knight on e4 is pinned."},
        {"r5k1/5ppp/8/8/8/3K4/8/4Q3 w - - 0 1", "Ke3", "400 Qe7", "-700 Re8+ Kd2 Rxe1 Kxe1",
         "Playing Ke3 loses the queen for a rook to Re8+, skewering king and queen."},
        {"3r2k1/5ppp/3b4/8/8/8/5PPP/2Q3K1 w - - 0 1", "Qd2", "100 g3", "-700 Bxh2+ Kxh2 Rxd2",
         "Playing Qd2 loses the queen and a pawn for a bishop to Bxh2+, with a discovered attack "
         "on the "
         "queen."},
        {"4r1k1/5ppp/8/4n3/8/8/Q4PPP/4K3 w - - 0 1", "Qd2", "100 Kf1", "-900 Nc4+ Kd1 Nxd2 Kxd2",
         "Playing Qd2 loses the queen for a knight to Nc4+, a discovered check."},
        {"6k1/8/8/8/8/p7/8/2K5 w - - 0 1", "Kd2", "0 Kb1", "-900 a2 Kc2 a1=Q",
         "Playing Kd2 lets Black get a new queen with 1... a2 2. Kc2 a1=Q."},
        {"6k1/5ppp/8/8/1n6/8/5PPP/R3K3 b - - 0 1", "h6", "-300 Nc2+ Kd2 Nxa1 Kc3 Kf8", "200 Kd2",
         "Playing h6 misses Nc2+, which forks king and rook and wins a rook."},
    };
    assert_cases(CASES, COUNT_OF(CASES));
    assert_cases(&FORKED, 1);
}

TEST(only_material_that_stays_won_is_claimed)
{
    static const Case CASES[] = {
        /* The knight does not get out of the corner. */
        {FORK, "h3", "200 Kd2", "0 Nc2+ Kd2 Nxa1 Kc1 Kf8 Kb2 Ke7 Kxa1",
         "Playing h3 loses a rook for a knight to Nc2+, forking king and rook."},
        /* The line stops just before the recapture. */
        {"3r2k1/5ppp/8/8/8/8/4KPPP/R7 w - - 0 1", "Rd1", "0 Ra7", "-100 Rxd1",
         "Black can answer Rd1 with Rxd1."},
        /* The move took as much as it gives. */
        {"4r1k1/5pp1/7p/4n3/8/5N1P/5PP1/6K1 w - - 0 1", "Nxe5", "-400 Nd4", "-600 Rxe5 g3",
         "Black can answer Nxe5 with 1... Rxe5 2. g3."},
        {"4r1k1/5pp1/7p/4n3/8/7P/5PP1/4R1K1 w - - 0 1", "Rxe5", "-300 Kf1", "-600 Rxe5 g3",
         "Playing Rxe5 loses a rook for a knight to Rxe5."},
        /* The pawn on d4 is only taken back. */
        {"3r2k1/5pp1/7p/8/3p4/2P4P/P4PP1/1R4K1 w - - 0 1", "cxd4", "100 c4",
         "-50 Rxd4 Rb8+ Kh7 a4 Rxa4", "Black can answer cxd4 with 1... Rxd4 2. Rb8+ Kh7 3. a4."},
        /* The fork is there, but the line makes no use of it. */
        {FORK, "h3", "200 Kd2", "100 Nc2+ Kd2 Nd4 Ra4 Ne6",
         "Black can answer h3 with 1... Nc2+ 2. Kd2 Nd4 3. Ra4."},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

TEST(a_loss_must_be_what_the_move_cost)
{
    static const Case CASES[] = {
        /* The better line loses the rook too. */
        {FORK, "h3", "-200 g3 Nc2+ Kd2 Nxa1", "-400 Nc2+ Kd2 Nxa1",
         "Black can answer h3 with 1... Nc2+ 2. Kd2 Nxa1."},
        /* A pawn does not account for that score. */
        {"4r1k1/5pp1/7p/8/8/4P2P/6P1/R5K1 w - - 0 1", "Ra2", "0 Kf2", "-900 Rxe3 Kf2",
         "Black can answer Ra2 with 1... Rxe3 2. Kf2."},
        {"4r1k1/5pp1/7p/8/8/4P2P/6P1/R5K1 w - - 0 1", "Ra2", "0 Kf2", "-100 Rxe3 Kf2",
         "Playing Ra2 hangs the pawn on e3 to Rxe3."},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

TEST(counting_stops_where_the_line_goes_quiet)
{
    static const Case CASES[] = {
        /* Nothing makes White give the rook as well. */
        {"4r1k1/5pp1/7p/8/8/5N1P/5PP1/1R4K1 w - - 0 1", "Ne5", "300 g3",
         "-300 Rxe5 Rb6 g6 Rxg6+ fxg6", "Playing Ne5 hangs the knight on e5 to Rxe5."},
        {"2b3k1/5pp1/7p/8/8/8/5PPP/5RK1 w - - 0 1", "h3", "200 Rc1", "0 Kh7 g3 Ba6 h4 Bxf1 Kxf1",
         "Black can answer h3 with 1... Kh7 2. g3 Ba6 3. h4."},
        /* A check that only puts off the mate adds nothing. */
        {"3q2k1/5ppp/3b4/8/8/8/1Q3PPP/R4RK1 w - - 0 1", "Ra2", "500 g3", "-500 Qh4 Qxg7+ Kxg7",
         "Playing Ra2 allows Qh4, which threatens mate with Qxh2#."},
        /* Pawns that are given back, or a desperado, do not undo the win of a piece. */
        {"4r1k1/pp3pp1/7p/8/8/5N1P/5PP1/1R4K1 w - - 0 1", "Ne5", "100 g3",
         "-200 Rxe5 g3 g6 Rxb7 Kg7 Rxa7", "Playing Ne5 hangs the knight on e5 to Rxe5."},
        {"r5k1/5ppp/5n2/8/8/3B4/5PPP/3Q2K1 w - - 0 1", "Qh5", "400 g3", "-800 Nxh5 Bxh7+ Kxh7",
         "Playing Qh5 hangs the queen on h5 to Nxh5."},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

TEST(a_loss_that_the_score_belies_is_not_claimed)
{
    static const Case CASES[] = {
        {FORK, "h3", "250 Kd2", "0 Nc2+ Kd2 Nxa1",
         "Playing h3 allows Nc2+, forking king and rook."},
        {FORK, "h3", "60 Kd2", "0 Nc2+ Kd2 Nxa1",
         "Black can answer h3 with 1... Nc2+ 2. Kd2 Nxa1."},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

#define BATTERY "3q2k1/5ppp/3b4/8/N7/8/5PPP/R4RK1 w - - 0 1"

TEST(traps_and_threats_of_mate_are_named_where_the_board_shows_them)
{
    static const Case CASES[] = {
        {"6k1/5p2/5ppp/8/8/6B1/5PPP/6K1 w - - 0 1", "Bh4", "200 Kf1", "0 g5 Bg3 f5",
         "Black can answer Bh4 with 1... g5 2. Bg3 f5."},
        {"6k1/8/5ppp/8/7B/8/5PPP/6K1 w - - 0 1", "g3", "300 Bg3", "0 g5 Kg2 gxh4 gxh4",
         "Playing g3 loses a bishop for a pawn to g5, trapping the bishop on h4."},
        {BATTERY, "Rab1", "0 g3", "-300 Qh4 g3 Qxa4",
         "Playing Rab1 loses a knight to Qh4, which threatens mate with Qxh2#."},
        {BATTERY, "Nb2", "0 g3", "-300 Qh4 g3 Qh3",
         "Playing Nb2 allows Qh4, which threatens mate with Qxh2#."},
        {BATTERY, "Nb2", "0 g3", "-80 Qh4 g3 Qh3", "Black can answer Nb2 with 1... Qh4 2. g3 Qh3."},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

TEST(the_greater_reason_is_given)
{
    static const Case CASES[] = {
        /* The rook that runs from the fork is still lost by it. */
        {"6k1/5ppp/8/n7/8/8/5PPP/R1R3K1 w - - 0 1", "Rc5", "900 Rab1", "500 Nb3 Rcc1 Nxc1 Rxc1",
         "Playing Rc5 loses a rook for a knight to Nb3, forking two rooks."},
        /* Not the pawn that was there for the taking, nor the one that the fork takes. */
        {"4r1k1/5pp1/7p/p7/8/1N3N1P/5PP1/6K1 w - - 0 1", "Ne5", "100 Nxa5", "-300 Rxe5 g3",
         "Playing Ne5 hangs the knight on e5 to Rxe5."},
        {"6k1/5ppp/8/8/1n6/8/2P2PPP/R3K3 w - - 0 1", "h3", "300 Kd2", "-50 Nxc2+ Kd2",
         "Playing h3 allows Nxc2+, forking king and rook."},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

TEST(the_tables_tell_how_the_result_changes)
{
    static const Case CASES[] = {
        {"8/8/3k4/8/3K4/8/3P4/8 w - - 0 1", "Kc3", "20000 d3", "0 Kc5",
         "Playing Kc3 turns a win into a draw."},
        {"8/8/3k4/8/3K4/8/3P4/8 w - - 0 1", "Kc3", "#20 d3", "0 Kc5",
         "Playing Kc3 turns a win into a draw."},
        {"8/8/3k4/8/3PK3/8/8/8 b - - 0 1", "Kc7", "0 Ke6", "20000 Ke5",
         "Playing Kc7 turns a draw into a loss."},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Mistake mistake = mistake_of(&CASES[i]);
        mistake.is_exact = true;
        assert_reason(&mistake, CASES[i].sentence);
    }
}

TEST(a_recapture_is_no_win_of_material)
{
    Mistake mistake = mistake_of(&(Case){.fen = "6k1/5ppp/8/8/8/2b5/1P3PPP/6K1 w - - 0 1",
                                         .played = "h3",
                                         .better = "100 bxc3 Kf8",
                                         .refutation = "-400 Bf6 b3"});
    assert_reason(&mistake, "Playing h3 misses bxc3, which takes an undefended bishop.");
    mistake.previous =
        move_new(square_at(FILE_F, RANK_6), square_at(FILE_C, RANK_3), MOVE_ORDINARY);
    assert_reason(&mistake, "Playing h3 fails to take back the bishop on c3.");
}

static void assert_threat(const char *fen, int score, const char *line, const char *expected)
{
    Position position = position_of(fen);
    Position passed = position;
    position_play(&passed, NULL_MOVE);
    EngineLine found = line_of(passed, line);
    Buffer sentence = {0};
    bool is_threat = reason_for_threat(&position, (Evaluation){.value = score}, &found, &sentence);
    assert_string_equal(buffer_text(&sentence), expected);
    assert_int_equal(is_threat, strstr(expected, "no threat") == NULL);
    buffer_free(&sentence);
}

TEST(a_threat_is_what_passing_would_cost)
{
    assert_threat(FORK, 200, "-300 Nc2+ Kd2 Nxa1", "Black threatens Nc2+, forking king and rook.");
    assert_threat("3r2k1/5ppp/8/8/8/8/R4PPP/6K1 w - - 0 1", 0, "#-1 Rd1#",
                  "Black threatens mate with Rd1#.");
    assert_threat(FORK, 200, "0 Nc2+ Kd2 Nd4", "Black threatens Nc2+, forking king and rook.");
    assert_threat(START_FEN, 30, "-30 e5 e4", "Black has no threat.");
    assert_threat(START_FEN, 30, "-130 e5 e4",
                  "If it were Black's turn, best play would be 1... e5 2. e4.");
    assert_threat("7k/5Q2/6K1/8/8/8/8/8 w - - 0 1", 900, "0", "Black has no threat.");
}

static void assert_translation(Language language, const char *expected)
{
    Buffer text = {0};
    sentence_translate(slice_of("Black's best reply is 1... Be7 2. O-O b1=Q."), language, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(only_the_moves_are_translated)
{
    assert_translation(LANGUAGE_GERMAN, "Black's best reply is 1... Le7 2. O-O b1=D.");
    assert_translation(LANGUAGE_RUSSIAN, "Black's best reply is 1... Сe7 2. O-O b1=Ф.");
}

/* The caller frees it. Its one move is node 1. */
static Game forked_game(const char *comment)
{
    Mistake mistake = mistake_of(&FORKED);
    Game game = game_new();
    game.start = mistake.position;
    game_set_comment(&game, add_moves(&game, ROOT_NODE, "h3"), COMMENT_AFTER, slice_of(comment));
    reason_note_add(&game, 1, &mistake);
    return game;
}

static void assert_left_by_removal(const char *typed, const char *left)
{
    Game game = forked_game("");
    embedded_set_prose(&game, 1, COMMENT_AFTER, slice_of(typed));
    reason_note_remove(&game, 1);
    assert_string_equal(game_comment(&game, 1, COMMENT_AFTER), left);
    game_free(&game);
}

TEST(the_users_words_outlast_the_sentence)
{
    assert_left_by_removal(FORKED.sentence, "");
    assert_left_by_removal("Ouch. Playing h3 loses a rook to Nc2+, forking king and rook. Again!",
                           "Ouch. Again!");
    assert_left_by_removal("Playing h3 loses a ROOK to Nc2+, forking king and rook.",
                           "Playing h3 loses a ROOK to Nc2+, forking king and rook.");
}

TEST(unread_moves_stay_at_the_end_of_the_comment)
{
    Game game = forked_game("Mine\nUnread: 1... Ke4");
    Buffer prose = {0};
    reason_note_add_prose(&game, 1, LANGUAGE_GERMAN, &prose);
    assert_string_equal(
        buffer_text(&prose),
        "Mine Playing h3 loses a rook to Sc2+, forking king and rook.\nUnread: 1... Ke4");
    reason_note_remove(&game, 1);
    assert_string_equal(game_comment(&game, 1, COMMENT_AFTER), "Mine\nUnread: 1... Ke4");
    buffer_free(&prose);
    game_free(&game);
}

TEST(a_damaged_mark_gives_what_is_still_good)
{
    Game game = forked_game("");
    Position position = line_position(&game, 1);
    assert_int_equal(reason_note_refutation(&game, 1, &position).length, 5);
    embedded_set(&game, 1, "reason", slice_of("99999,,b4c2,e1e8,c2a1"));
    assert_int_equal(reason_note_refutation(&game, 1, &position).length, 1);
    assert_int_equal(reason_note_sentence(&game, 1).length, 0);
    game_free(&game);
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mates_are_allowed_and_missed),
        cmocka_unit_test(each_motif_has_its_sentence),
        cmocka_unit_test(only_material_that_stays_won_is_claimed),
        cmocka_unit_test(a_loss_must_be_what_the_move_cost),
        cmocka_unit_test(counting_stops_where_the_line_goes_quiet),
        cmocka_unit_test(a_loss_that_the_score_belies_is_not_claimed),
        cmocka_unit_test(traps_and_threats_of_mate_are_named_where_the_board_shows_them),
        cmocka_unit_test(the_greater_reason_is_given),
        cmocka_unit_test(the_tables_tell_how_the_result_changes),
        cmocka_unit_test(a_recapture_is_no_win_of_material),
        cmocka_unit_test(a_threat_is_what_passing_would_cost),
        cmocka_unit_test(only_the_moves_are_translated),
        cmocka_unit_test(the_users_words_outlast_the_sentence),
        cmocka_unit_test(unread_moves_stay_at_the_end_of_the_comment),
        cmocka_unit_test(a_damaged_mark_gives_what_is_still_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
