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

test_what_cannot_be_timed_is_refused() {
    refused '5+3' 'clock soon'
    refused 'no clock' pause
    refused 'over already' resign 'clock 5'
    run "$TABIYA" --clock 0 </dev/null
    assert_status 2
}

run_tests
