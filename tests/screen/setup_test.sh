#!/usr/bin/env bash
# The position editor on the screen, and at the plain prompt.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

test_keys_build_a_position() {
    screen_start
    screen_enter :setup
    screen_keys 0 Down K Enter :
    wait_for 'Tab complete'
    wait_for_match 'SETUP  Not legal yet: Black has no king\.$'
    screen_keys BSpace
    screen_keys Up k
    wait_for 'the kings stand next to each other'
    screen_keys Space Up Up Space Left q Tab
    wait_for 'The position is legal, with Black to move.'
    screen_keys Enter
    screen_enter :fen
    wait_for '8/8/8/8/3qk3/8/8/4K3 b - - 0 1'
}

test_rights_are_shown_and_switched() {
    screen_start --fen 'r3k2r/8/8/3pP3/8/8/8/R3K3 w Qkq - 0 1'
    screen_enter :setup
    screen_keys 1
    wait_for 'not in place to castle kingside'
    screen_keys 2 4 5
    wait_for 'White cannot castle'
    wait_for 'en passant d6'
    screen_keys Enter
    screen_enter :fen
    wait_for 'R3K3 w k d6'
}

test_escape_leaves_the_game_as_it_was() {
    screen_start
    screen_enter :setup
    screen_keys Delete 0 u
    screen_enter :fen
    wait_for /PPPP1PPP/
    screen_keys Escape
    wait_for 'Left the editor.'
    screen_keys q
    wait_for_exit 0
}

test_the_plain_prompt_shows_each_step() {
    screen_start --plain
    screen_enter 'setup clear Ke1'
    wait_for 'Not legal yet: Black has no king.'
    wait_for 'Setup>'
    screen_enter 'ke8 Qa1 done'
    wait_for 'The position is set up.'
}

test_the_smallest_window_shows_the_rights() {
    SCREEN_COLUMNS=40 SCREEN_ROWS=16 screen_start --fen 'r3k2r/8/8/3pP3/8/8/8/R3K3 w kq d6 0 1'
    screen_enter :setup
    wait_for_match '1 2 +no O-O$'
    wait_for_match '3 4 +OO OOO$'
    wait_for_match '5 +ep d6$'
}

run_tests
