#!/usr/bin/env bash
# The terminal: help, resizing, pipes, signals and plain mode.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

row_is() { [[ $(screen_row "$1") == "$2" ]]; }

test_help_shows_the_keys_as_they_are_bound() {
    screen_start
    wait_for 'White to move'
    screen_enter ':bind z flip'
    screen_keys '?' Space
    wait_for_match 'x z +Turn the board round'
    screen_keys Escape
    wait_for 'White to move'
}

test_a_resize_keeps_the_game_and_the_prompt() {
    screen_start
    wait_for 'White to move'
    screen_enter e4
    screen_type ';half done'
    wait_for 'half done'
    screen_resize 20 6
    wait_for 'The window is too'
    screen_resize 120 40
    wait_for '1. e4'
    wait_on_screen row_is 40 'Comment: half done'
}

test_a_signal_leaves_the_terminal_as_it_was() {
    screen_start
    wait_for 'White to move'
    screen_signal TERM
    wait_for_exit 143
    assert_terminal_restored
}

test_a_lost_terminal_ends_the_program() {
    screen_start
    wait_for 'White to move'
    screen_hang_up
    wait_for_exit 129
}

test_piped_games_take_keys_from_the_terminal() {
    # shellcheck disable=SC2016 # The inner shell expands it.
    screen_start_command "$BASH" -c 'exec "$0" - < <(echo "1. d4 *")' "$TABIYA"
    wait_for 'standard input'
    screen_keys Right
    wait_for 'Black to move'
    screen_keys q
    wait_for_exit 0
    assert_terminal_restored
}

test_plain_mode_keeps_the_game_on_ctrl_c_and_asks_before_quitting() {
    screen_start --plain
    wait_for 'White>'
    screen_enter e4
    wait_for 'Black>'
    screen_type junk
    wait_for junk
    screen_keys C-c
    wait_for_match '^Black>$'
    screen_enter e5
    wait_for 'After 1... e5'
    screen_enter quit
    wait_for 'Choice:'
    screen_enter y
    wait_for 'Save as:'
    screen_enter game.pgn
    wait_for_exit 0
    assert_file_has game.pgn '1. e4 e5'
}

test_plain_mode_ends_when_nobody_reads_its_output() {
    mkfifo out
    # shellcheck disable=SC2016 # The inner shell expands it.
    screen_start_command sh -c 'exec "$0" --plain >out' "$TABIYA"
    head -n 1 out >greeting
    assert_file_has greeting 'Type a move'
    screen_enter e4
    wait_for_exit 141
    assert_terminal_restored
}

test_plain_mode_lets_no_comment_drive_the_terminal() {
    printf '{before \e[2J after} 1. e4 *\n' >game.pgn
    screen_start --plain game.pgn
    wait_for_match 'before.*\[2J after'
}

test_a_direction_override_is_kept_in_files_and_never_reaches_the_terminal() {
    local override=$'\xE2\x80\xAE' arguments
    printf '[White "A%sB"]\n\n1. e4 {C%sD} *\n' "$override" "$override" >game.pgn
    assert_has "$("$TABIYA" export game.pgn)" "{C${override}D}"
    assert_has "$("$TABIYA" list game.pgn)" 'A�B'
    for arguments in 'game.pgn' 'export game.pgn' 'export --to json game.pgn' '--plain game.pgn'; do
        # shellcheck disable=SC2086 # Several words.
        screen_start $arguments
        [[ $arguments != --plain* ]] || screen_enter pgn
        wait_for 'A�B'
        wait_for 'C�D'
    done
}

run_tests
