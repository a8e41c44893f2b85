#!/usr/bin/env bash
# Tokens at a terminal: pasted to tabiya login, or to the board by mistake.

# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"
# shellcheck source=../support/stand_in.sh
source "$(dirname "$0")/../support/stand_in.sh"

TOKEN=lip_Secret78901234567890

start_login() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    BROWSER=true SCREEN_ROWS=40 screen_start login
    wait_for 'Paste it here'
}

test_a_pasted_token_is_not_shown() {
    start_login
    screen_enter 'a slip'
    wait_for 'that line holds no token'
    screen_enter "$STAND_IN_TOKEN"
    wait_for 'logged in to Lichess as Ann'
    assert_lacks "$(screen_text)" "$STAND_IN_TOKEN"
    wait_for_exit 0
    assert_terminal_restored
}

test_ctrl_c_gives_the_echo_back() {
    start_login
    screen_keys C-c
    wait_for_exit 2
    assert_terminal_restored
}

test_a_token_at_the_prompt_stays_out_of_the_history() {
    screen_start
    wait_for 'White to move'
    screen_keys :
    screen_enter e4
    wait_for '1. e4'
    screen_keys :
    screen_enter "$TOKEN"
    wait_for 'looks like a Lichess token'
    wait_for_gone Secret
    assert_file "$XDG_STATE_HOME/tabiya/history" e4
}

test_a_token_pasted_on_the_board_is_not_shown() {
    screen_start
    wait_for 'White to move'
    screen_paste "$TOKEN"
    wait_for 'looks like a Lichess token'
    assert_lacks "$(screen_text)" Secret
}

run_tests
