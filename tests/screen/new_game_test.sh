#!/usr/bin/env bash
# The new-game dialog.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

test_the_dialog_starts_the_game_that_it_shows() {
    screen_start
    wait_for 'White to move'
    screen_keys C-n Down Down Down Right Down Left
    wait_for '< black >'
    wait_for '< 40/90+30:30+30 >'
    screen_keys b
    screen_enter 'Euwe clock=1 "B"'
    screen_keys n
    wait_for_gone 'Start the game'
    wait_for_match 'Euwe clock=1 "B" .*1:30:00'
    wait_for_match 'h +g +f +e'
}

test_a_bad_value_leads_back_to_the_dialog() {
    screen_start
    wait_for 'White to move'
    screen_keys C-n 9
    screen_enter 960
    wait_for 'numbered 0 to 959'
    wait_for 'Start the game'
    screen_keys Escape
    wait_for_gone 'Start the game'
}

test_a_typed_new_asks_nothing() {
    screen_start
    wait_for 'White to move'
    screen_enter e4
    screen_enter :new
    wait_for 'game 2 of 2'
}

test_a_new_game_in_place_of_an_empty_one_is_nothing_to_save() {
    screen_start
    screen_enter ':new'
    screen_enter ':new clock=5+3 chess960'
    wait_for '5:00'
    screen_keys q
    wait_for_exit 0
}

test_the_end_of_the_game_is_said_once() {
    screen_start --fen '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'
    screen_enter Ra8
    screen_keys Enter
    wait_for 'White wins by checkmate, 1-0. No move can follow.'
    screen_enter :resign
    wait_for 'White wins by checkmate, 1-0. The game ended first.'
}

run_tests
