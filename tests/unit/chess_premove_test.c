/* Premoves: what is accepted during the other side's turn, and what becomes of it. */
#include "chess/fen.h"
#include "chess/premove.h"
#include "support/play.h"

/* Black is to move in each. */
#define OPENING "rnbqkbnr/ppp1pppp/8/3p4/4P3/2N5/PPPP1PPP/R1BQKBNR b KQkq - 0 2"
#define CASTLING "4k2r/1P6/8/8/8/8/8/R3K2R b KQk - 0 1"
#define SHUFFLED "4k2r/8/8/8/8/8/8/1R3KR1 b GB - 0 1"

/* The move as it is played, "dropped" or "refused". */
static MoveText outcome_of(const char *fen, const char *text, const char *reply)
{
    Position position;
    Premove premove;
    Move move = NO_MOVE;
    Error error;
    assert_true(fen_parse(slice_of(fen), false, &position, &error));
    Spelling spelling = spelling_read(slice_of(text), LANGUAGE_ENGLISH);
    if (!premove_read(&position, &spelling, &premove, &error)) {
        return (MoveText){.text = "refused"};
    }
    assert_true(uci_parse(&position, slice_of(reply), &move));
    position_play(&position, move);
    move = premove_resolve(&position, &premove);
    return move != NO_MOVE ? san_format(&position, move, LANGUAGE_ENGLISH)
                           : (MoveText){.text = "dropped"};
}

TEST(a_premove_is_played_only_if_the_reply_allows_it)
{
    static const char *const ROWS[][4] = {
        {OPENING, "Nxe4", "d5e4", "Nxe4"},    {OPENING, "Nxe4", "e7e6", "dropped"},
        {OPENING, "Nxd5", "d5e4", "dropped"}, {OPENING, "Nd5", "d5e4", "Nd5"},
        {OPENING, "e5", "e7e5", "dropped"},   {OPENING, "d4", "e7e6", "d4"},
        {OPENING, "exf5", "f7f5", "exf5"},    {OPENING, "f1b5", "e7e6", "Bb5+"},
        {OPENING, "Ne2", "e7e6", "refused"},  {OPENING, "Ra4", "e7e6", "refused"},
        {OPENING, "e6", "e7e6", "refused"},   {OPENING, "--", "e7e6", "refused"},
        {CASTLING, "O-O", "e8e7", "O-O"},     {CASTLING, "O-O", "h8f8", "dropped"},
        {CASTLING, "e1c1", "e8e7", "O-O-O"},  {CASTLING, "b8", "e8e7", "b8=Q"},
        {CASTLING, "b8N", "e8e7", "b8=N"},    {SHUFFLED, "O-O", "e8e7", "O-O"},
        {SHUFFLED, "O-O-O", "e8e7", "O-O-O"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        MoveText outcome = outcome_of(ROWS[i][0], ROWS[i][1], ROWS[i][2]);
        assert_that(strcmp(outcome.text, ROWS[i][3]) == 0, "%s after %s: %s", ROWS[i][1],
                    ROWS[i][2], outcome.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_premove_is_played_only_if_the_reply_allows_it),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
