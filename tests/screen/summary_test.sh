#!/usr/bin/env bash
# The summary of a review, on the screen and in plain mode.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

start() {
    echo '1. f3 e5 2. g4 Qh4# 0-1' >game.pgn
    printf '%s\n' 'cp 20 pv e2e4' 'cp 60 pv e7e5' 'cp -70 pv b1c3' 'mate 1 pv d8h4' >table
    screen_start --engine "bash '$SOURCE_ROOT/tests/support/table_engine.sh' table" "$@" game.pgn
    wait_for 'White to move'
}

test_it_shows_when_a_review_ends_and_takes_no_key_away() {
    start
    screen_keys V
    wait_for 'Turning point 2. g4??'
    screen_keys ')'
    wait_for '1. f3: inaccuracy'
    wait_for_gone 'Review summary'
    screen_enter ':review summary'
    wait_for 'Review summary'
    screen_keys Escape
    wait_for_gone 'Review summary'
}

test_a_small_window_cuts_the_list_of_time_trouble_short() {
    local move
    echo '[TimeControl "600"]' >game.pgn
    for move in e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4; do
        echo "$move? {[%eval 0] [%clk 0:00:30]}" >>game.pgn
    done
    screen_start game.pgn
    wait_for Moves
    screen_enter ':review summary'
    wait_for_match '5\.\.\. exd4\? +0:30'
    screen_resize 40 16
    wait_for 'and 5 more'
}

test_plain_mode_prints_it_when_a_review_ends() {
    start --plain
    screen_enter review
    wait_for 'Turning point 2. g4??'
}

run_tests
