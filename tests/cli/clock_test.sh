#!/usr/bin/env bash
# Clocks in scripts. A long delay keeps the times exact, however slowly the test runs.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

test_a_timed_game_records_its_times() {
    open_with --clock 5+3d600
    play f3 e5 g4 Qh4 pgn
    assert_stdout_has '[TimeControl "300+3"]'
    assert_stdout_has '[Termination "normal"]'
    assert_stdout_has '1. f3 {[%clk 0:05:03]} 1... e5 {[%clk 0:05:03]} 2. g4 {[%clk 0:05:06]}'
}

test_undo_redo_and_takeback_set_the_clocks() {
    play 'clock 1+10d600' e4 e5 Nf3 undo clock redo clock takeback takeback clock
    assert_stdout $'White 1:10, Black 1:10\nWhite 1:20, Black 1:10\nWhite 1:10, Black 1:00'
}

test_browsing_variations_and_refusals_leave_the_clocks_alone() {
    try 'clock 1+10d600' e4 start clock d4 clock 'draw e5' clock
    assert_equal "$(stdout | uniq)" 'White 1:10, Black 1:00'
}

test_a_move_ends_a_pause() {
    play 'clock 1d600' pause clock e4 clock
    assert_stdout $'White 1:00, Black 1:00, paused\nWhite 1:00, Black 1:00'
}

test_a_move_after_the_flag_is_refused() {
    run "$TABIYA" --clock 0.02 < <(
        echo clock
        eventually grep -qs White "$TEST_STATE/stdout"
        sleep 1.1
        printf '%s\n' e4 pgn
    )
    assert_status 1
    assert_stdout_has 'Black wins on time, 0-1.'
    assert_stdout_has '[Termination "time forfeit"]'
}

test_the_clock_carries_over_to_new_games_until_it_is_off() {
    play 'clock 2d600' e4 new clock 'clock off' clock pgn
    assert_stdout_has $'White 2:00, Black 2:00\nNo clock'
    assert_stdout_lacks TimeControl
}

test_the_flag_adds_a_game_to_a_file_and_cannot_be_undone() {
    echo '1. e4 e5 1-0' >old.pgn
    open_with old.pgn --clock 5
    refused 'nothing to undo' undo
    play d4 save
    assert_file_has old.pgn '1. e4 e5 1-0'
    assert_file_has old.pgn '1. d4 {[%clk'
}

test_stages_and_odds_are_played_and_tagged() {
    play 'clock 2/1d600:5d600' e4 e5 Nf3 clock undo clock pgn
    assert_stdout_has $'White 6:00, Black 1:00\nWhite 1:00, Black 1:00'
    assert_stdout_has '[TimeControl "2/60:300"]'
    play 'new clock=10d600 v 3+2d600 white=Ann black=Bob' e4 e5 clock rematch clock pgn
    assert_stdout_has $'White 10:00, Black 3:02\nWhite 3:00, Black 10:00'
    assert_stdout_has $'[White "Bob"]\n[Black "Ann"]'
    assert_stdout_has $'[BlackTimeControl "600"]\n[TimeControl "180+2"]\n[WhiteTimeControl "180+2"]'
    play 'clock 10 v 3' 'clock 5' pgn
    assert_stdout_lacks WhiteTimeControl
    refused 'needs its number of moves' 'clock 90:30'
}

test_a_saved_game_goes_on_from_its_last_times() {
    printf '%s\n' '[TimeControl "2/600:60"]' '' \
        '1. e4 {[%clk 0:07:11]} e5 {[%clk 0:03:22]} 2. Nf3 {[%clk 0:08:00]} *' >game.pgn
    open_with game.pgn
    play 'clock 2/10d600:1d600' clock end Nc6 clock takeback takeback clock
    assert_stdout $'White 8:00, Black 3:22\nWhite 8:00, Black 4:22\nWhite 7:11, Black 3:22'
    play 'clock 5d600' clock
    assert_stdout 'White 5:00, Black 5:00'
    local way
    for way in pause play; do
        play end "$way" pause clock
        assert_stdout_has 'White 8:00, Black 3:'
        assert_stdout_has paused
    done
    play end 'clock off' play pause clock
    assert_stdout_lacks paused
}

test_against_the_computer_no_clock_runs_before_the_first_move() {
    run "$TABIYA" --play white --level 1 --clock 0.02+60 < <(
        echo clock
        eventually grep -qs White "$TEST_STATE/stdout"
        sleep 1.1
        printf '%s\n' e4 pgn
    )
    assert_stdout_has '1. e4 {[%clk 0:01:01]}'
}

test_time_that_ran_before_the_computer_joined_is_given_back() {
    run "$TABIYA" --level 1 --clock 10 < <(
        echo clock
        eventually grep -qs White "$TEST_STATE/stdout"
        sleep 1.1
        printf '%s\n' 'play white' clock
    )
    assert_equal "$(stdout | tail -n 1)" 'White 10:00, Black 10:00'
}

test_a_rematch_changes_colours_against_the_computer() {
    play 'new play=white level=1 clock=5d600 chess960=7' resign rematch pgn
    assert_stdout_has 'White plays 1. '
    assert_stdout_has $'[White "tabiya level 1"]\n[Black "Player"]'
    assert_stdout_has '[TimeControl "300"]'
    assert_stdout_has '[Variant "Chess960"]'
    refused 'no game has been played' rematch
}

test_a_saved_game_has_its_rematch_too() {
    play 'new play=white level=2 clock=5+3' e4 resign 'save game.pgn'
    open_with game.pgn
    play rematch pgn
    assert_stdout_has 'White plays 1. '
    assert_stdout_has $'[White "tabiya level 2"]\n[Black "Player"]'
    assert_stdout_has '[TimeControl "300+3"]'
}

test_what_cannot_be_timed_is_refused() {
    refused '5+3' 'clock soon'
    refused 'no clock' pause
    refused 'over already' resign 'clock 5'
    run "$TABIYA" --clock 0 </dev/null
    assert_status 2
}

run_tests
