/* Which habits a move follows. */
#include <stdlib.h>

#include "engine/habits.h"
#include "support/play.h"

typedef struct {
    Habit habit;
    const char *moves;   /* from the ordinary start */
    const char *follows; /* a move that then follows the habit */
    const char *ignores; /* and one that does not */
} Example;

static const Example EXAMPLES[] = {
    {HABIT_ADVANCES, "Nf3 Nf6 Nc3", "Nd5", "Ng8"},
    {HABIT_GOES_SIDEWAYS, "Nf3 Nf6", "Rg1", "Ng1"},
    {HABIT_RETREATS, "Nf3 Nf6 Nc3", "Ng8", "Rg8"},
    {HABIT_DEVELOPS, "Nf3 Nf6", "Nc3", "Nd4"},
    {HABIT_DEVELOPS, "e4", "e5", "e6"},
    {HABIT_GOES_TO_EDGE, "e4", "Nh6", "Nf6"},
    {HABIT_NEARS_KING, "Nf3 Nf6", "Ne5", "Ng1"},
    {HABIT_TAKES_OPEN_FILE, "e4 d5 exd5 Nf6", "Qe2", "Qf3"},
    {HABIT_IS_UNOPPOSED, "e4 e5 Qh5 a6", "Qxh7", "Qh4"},
    {HABIT_CASTLES, "e4 e5 Nf3 Nf6 Bc4 Bc5", "O-O", "Kf1"},
    {HABIT_GIVES_UP_CASTLING, "e4 e5 Nf3 Nf6 Bc4 Bc5", "Kf1", "O-O"},
    {HABIT_GIVES_UP_CASTLING, "e4 e5 Nf3 Nf6", "Ke2", "Rg1"},
    {HABIT_UNDERPROMOTES, "a4 b5 axb5 h6 b6 h5 bxc7 h4", "cxb8=N", "cxb8=Q"},
    {HABIT_UNDERPROMOTES, "a4 b5 axb5 h6 b6 h5 bxc7 h4", "cxb8=R", "e4"},
    {HABIT_TAKES_PAWN, "e4 e5 Nf3 Qh4", "Nxe5", "Nxh4"},
    {HABIT_TAKES_PAWN, "e4 a6 e5 d5", "exd6", "e6"},
    {HABIT_TAKES_PIECE, "e4 e5 Nf3 Qh4", "Nxh4", "Nxe5"},
    {HABIT_WINS_MATERIAL, "e4 e5 Nf3 Nc6 a3 Qh4", "Nxh4", "Nxe5"},
    {HABIT_LOSES_MATERIAL, "e4 e5 Nf3 Nc6", "Nxe5", "Bb5"},
    {HABIT_CHECKS, "e4 d5", "Bb5+", "Bd3"},
    {HABIT_THREATENS_PAWN, "e4 e5", "Nf3", "Nc3"},
    {HABIT_THREATENS_PIECE, "e4 Nf6", "e5", "d3"},
    {HABIT_ESCAPES, "e4 Nf6 e5", "Nd5", "Nc6"},
    {HABIT_DEFENDS, "e4 e5 Nf3", "Nc6", "Nf6"},
    {HABIT_LEAVES_HANGING, "e4 e5 Nf3 Nc6 a3", "Na5", "Nf6"},
    {HABIT_RECAPTURES, "e4 d5 exd5", "Qxd5", "Nf6"},
    {HABIT_TAKES_NEWCOMER, "e4 e5 Nf3 Qh4", "Nxh4", "Nxe5"},
    {HABIT_ATTACKS_NEWCOMER, "e4 e5 Nf3 Nc6 Bb5", "a6", "h6"},
    {HABIT_FLEES_NEWCOMER, "e4 e5 Nf3 Nc6 Bb5 a6", "Ba4", "Ng1"},
};

static const Position UNKNOWN = {0};

/* The habits of `move`, for someone who saw the last of `moves` played. */
static Habits habits_after(const char *moves, const char *move)
{
    Position position = *position_initial();
    Position previous = UNKNOWN;
    for (Slice rest = slice_of(moves); rest.length > 0;) {
        char *text = slice_clone(slice_take_word(&rest));
        previous = position;
        play_moves(&position, text);
        free(text);
    }
    return habits_of(&previous, &position, move_of(&position, move));
}

static int appeal_after(const char *moves, const char *move)
{
    Habits habits = habits_after(moves, move);
    return habits_appeal(&habits);
}

TEST(each_habit_tells_one_move_from_another)
{
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++) {
        Example example = EXAMPLES[i];
        assert_that(habits_after(example.moves, example.follows).has[example.habit],
                    "%s %s lacks habit %d", example.moves, example.follows, (int)example.habit);
        assert_that(!habits_after(example.moves, example.ignores).has[example.habit],
                    "%s %s has habit %d", example.moves, example.ignores, (int)example.habit);
    }
}

TEST(only_the_opponents_queen_counts)
{
    assert_false(
        habits_after("e4 e5 d3 d6 d4 a6 dxe5 dxe5 Qxd8+", "Kxd8").has[HABIT_FACES_NO_QUEEN]);
    assert_true(habits_after("e4 e5 Nf3 Qh4 Nxh4 a6", "Nf3").has[HABIT_FACES_NO_QUEEN]);
}

TEST(there_is_no_newcomer_unless_just_one_man_has_moved)
{
    Position position = position_after("e4 e5 Nf3 Qh4");
    Move move = move_of(&position, "Nxh4");
    assert_false(habits_of(&UNKNOWN, &position, move).has[HABIT_TAKES_NEWCOMER]);
    assert_false(habits_of(&position, &position, move).has[HABIT_TAKES_NEWCOMER]);
    assert_false(habits_of(position_initial(), &position, move).has[HABIT_TAKES_NEWCOMER]);
}

TEST(the_weights_favour_natural_moves)
{
    assert_true(appeal_after("e4 e5", "Nf3") > appeal_after("e4 e5", "Nh3"));
    assert_true(appeal_after("e4 d5 exd5", "Qxd5") > appeal_after("e4 d5 exd5", "Nf6"));
    assert_true(appeal_after("e4 e5 Nf3 Nf6 Bc4 Bc5", "O-O") >
                appeal_after("e4 e5 Nf3 Nf6 Bc4 Bc5", "Kf1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_habit_tells_one_move_from_another),
        cmocka_unit_test(only_the_opponents_queen_counts),
        cmocka_unit_test(there_is_no_newcomer_unless_just_one_man_has_moved),
        cmocka_unit_test(the_weights_favour_natural_moves),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
