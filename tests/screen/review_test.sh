#!/usr/bin/env bash
# Reviewing a game on the full screen.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

# start_review FIRST_LINE [OPTION...]: the engine's answer for the first position, which is the last
# that it is asked about.
start_review() {
    echo '1. f3 e5 2. g4 Qh4# 0-1' >game.pgn
    printf '%s\n' "$1" 'cp 60 pv e7e5' 'cp -70 pv b1c3' 'mate 1 pv d8h4' >table
    screen_start --engine "bash '$SOURCE_ROOT/tests/support/table_engine.sh' table" "${@:2}" game.pgn
    wait_for 'Moves'
    screen_enter ':review movetime=600000'
}

test_a_review_gives_a_graph_and_mistakes_to_visit() {
    start_review 'cp 20 pv e2e4' --ascii
    wait_for_match 'Accuracy: [0-9.]+ to 100.0'
    wait_for ') mistake'
    wait_for_match ' \. +X'
    wait_for '####'
    screen_keys ')' ')'
    wait_for 'Better was 2. Nc3.'
    wait_for_match ' \. +\^'
    screen_enter ':set graph=off'
    wait_for_gone '####'
    screen_keys u
    wait_for_gone 'g4??'
}

test_escape_cancels_and_leaves_the_game_alone() {
    start_review hang
    wait_for 'Reviewing 80%'
    screen_keys Escape
    wait_for 'The review is cancelled.'
    wait_for_gone 'Reviewing'
    screen_keys q
    wait_for_exit 0
}

test_a_review_outlasts_a_comment_but_not_a_new_main_line() {
    start_review hang
    screen_keys End
    screen_enter ':comment Quick'
    wait_for_gone ':comment'
    wait_for 'Quick'
    wait_for 'Reviewing 80%'
    screen_enter ':delete'
    wait_for 'the game has changed'
}

test_an_engine_that_dies_is_reported() {
    start_review die
    wait_for 'The engine Table exited with status 3.'
    screen_keys q
    wait_for_exit 0
}

run_tests
