#!/usr/bin/env bash
# The programs that fit the habits and compare the levels with people.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

AGREEMENT=$(dirname "$TABIYA")/tests/human/agreement
FIT=$(dirname "$TABIYA")/tests/human/fit

# Ten plies, which are left out. After them Qxf7 mates, so that is what every level plays.
OPENING='1. e4 e5 2. Bc4 Nc6 3. a3 a6 4. h3 h6 5. Qh5 Nf6'

# game MOVES [TAG]
game() {
    printf '[Event "?"]\n%s\n\n%s %s *\n\n' "${2:-[Site \"?\"]}" "$OPENING" "$1"
}

# even_games MOVES...: each comes after a game that only the fit may read.
even_games() {
    local moves
    for moves; do
        game '6. Qd1'
        game "$moves"
    done
}

# weight HABIT COLUMN: from the output of fit. The pawn's column is 1.
weight() {
    stdout | sed -n "s/.*\[HABIT_$1\] = {\(.*\)},/\1/p" | cut -d, -f"$2"
}

test_agreement_is_counted_in_the_even_games() {
    even_games '6. Qxf7#' '6. Qf3' '6. Qxf7#' '6. Qxf7#' >games.pgn
    run "$AGREEMENT" games.pgn 1 1 7
    assert_stdout '| Level | All moves | Blunders |
|---|---|---|
| 1 | 75.0% of 4 | none |
| 7 | 75.0% of 4 | none |'
}

test_a_step_passes_over_moves_but_no_blunder() {
    even_games '6. Qxf7#' '{[%eval #1]} 6. Qf3 {[%eval 0.0]}' \
        '6. Qxf7#' '{[%eval #1]} 6. Qe2 {[%eval 9.0]}' >games.pgn
    run "$AGREEMENT" games.pgn 2 1
    assert_stdout_has '| 1 | 100.0% of 2 | 0.0% of 1 |'
}

test_hurried_moves_and_bots_are_left_out() {
    {
        even_games '6. Qxf7# {[%clk 0:00:30]}' '6. Qf3 {[%clk 0:00:29]}'
        game '6. Qd1'
        game '6. Qf3' '[WhiteTitle "BOT"]'
    } >games.pgn
    run "$AGREEMENT" games.pgn 1 1
    assert_stdout_has '| 1 | 100.0% of 1 |'
}

test_the_fit_learns_from_the_odd_games_alone() {
    { game '6. Qd1' && game '6. Qf5'; } >games.pgn
    run "$FIT" games.pgn
    assert_status 0
    assert test "$(weight RETREATS 5)" -gt 0
    assert test "$(weight GOES_SIDEWAYS 5)" -lt 0
}

test_the_fit_writes_the_file_of_weights() {
    game '6. Qxf7#' >games.pgn
    run "$FIT" games.pgn
    assert_equal "$(stdout | sed 's/ = {.*},$//')" \
        "$(sed 's/ = {.*},$//' "$SOURCE_ROOT/src/engine/habit_weights.c")"
}

test_bad_input_is_refused() {
    game '' >games.pgn
    run "$FIT" games.pgn
    assert_status 1
    assert_stderr_has 'games.pgn has too few moves by people'
    run "$AGREEMENT" missing.pgn 1 1
    assert_status 1
    assert_stderr_has 'cannot read missing.pgn'
    run "$AGREEMENT" games.pgn 0 1
    assert_status 2
    assert_stderr_has "'0' is not a number"
}

run_tests
