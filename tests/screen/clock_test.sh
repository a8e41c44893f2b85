#!/usr/bin/env bash
# Clocks on the screen and at the plain prompt.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

test_a_flag_falls_with_no_key_pressed_and_undo_gives_the_turn_back() {
    screen_start --clock 0.02+0
    wait_for 'Black wins on time'
    wait_for_match 'White .*0:00\.0'
    screen_keys u C-p
    wait_for 'White to move. Clock paused.'
}

test_the_bell_rings_when_time_is_short() {
    screen_start --clock 0.18 --set bell=on
    wait_on_screen screen_property_is window_bell_flag 1
    wait_for_match 'White .*0:(0[0-9]|10)'
}

test_going_to_the_shell_pauses_the_clock() {
    screen_start_command bash --norc -i
    screen_enter "$TABIYA --clock 5"
    wait_for 'White to move'
    screen_keys C-z
    wait_for Stopped
    screen_enter fg
    wait_for 'Clock paused. Ctrl-P goes on.'
}

test_time_is_a_draw_against_a_bare_king() {
    screen_start --clock 0.02 --fen '4k3/8/8/8/8/8/8/3QK3 w - - 0 1'
    wait_for 'Draw on time'
}

test_a_flag_falls_at_the_plain_prompt() {
    screen_start --plain --clock 0.02
    wait_for 'Black wins on time, 0-1.'
}

test_plain_mode_says_scores_and_times_in_words() {
    echo '1. e4 {[%eval 0.3] Best [%clk 0:09:52] [%review mistake,,d2d4,0] [%csl Gd5]} *' >game.pgn
    screen_start --plain game.pgn
    wait_for 'White to move'
    screen_enter next
    wait_for 'After 1. e4. {Best [%csl Gd5]} Score +0.30. White 9:52. Black to move.'
}

test_a_replayed_game_shows_its_times() {
    printf '[TimeControl "600"]\n\n1. e4 {[%%clk 0:09:52]} e5 {[%%clk 0:09:41]} *\n' >game.pgn
    screen_start game.pgn
    wait_for_match 'White .*10:00'
    screen_keys End
    wait_for_match 'White .* 9:52'
    wait_for_match 'Black .* 9:41'
}

run_tests
