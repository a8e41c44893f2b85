#!/usr/bin/env bash
# A long export from the screen: its progress, and what may happen meanwhile.

# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

# Lets a little of the export through its pipe, and then tries the command.
after_a_sip() {
    local sip=''
    read -r -t 1 -d '' -n 32768 -u 3 sip || true
    printf '%s' "$sip" >>exported
    "$@"
}

# The export goes into a pipe, so it lasts until the test has read it all.
start_export() {
    seq 50000 | awk '{ printf "[White \"Player %d\"]\n\n1. e4 *\n\n", $1 }' >games.pgn
    mkfifo out
    screen_start games.pgn
    exec 3<>out
    screen_keys :
    screen_enter 'export-list pgn out'
    wait_until after_a_sip test -s exported
    wait_on_screen after_a_sip screen_matches 'Exporting: [0-9]+% +Esc cancel'
}

progress_differs_from() {
    [[ $(screen_row 24) != "$1" ]]
}

# The keys are read each time that the progress is shown.
wait_for_keys_to_be_read() {
    wait_on_screen after_a_sip progress_differs_from "$(screen_row 24)"
}

wait_for_cancel() {
    wait_on_screen after_a_sip screen_shows 'The export is cancelled.'
}

assert_cut_short() {
    assert_file_has exported '"Player 1"'
    assert_file_lacks exported '"Player 40000"'
}

test_escape_cancels_it() {
    start_export
    screen_keys Escape
    wait_for_cancel
}

# The keys go in one write, so that they are all read at once.
assert_cancels_and_keeps_the_rest() {
    start_export
    screen_keys "$1" : f e n
    wait_on_screen after_a_sip screen_shows ':fen'
    assert_cut_short
}

test_keys_straight_after_escape_are_kept() {
    assert_cancels_and_keeps_the_rest Escape
}

test_keys_straight_after_ctrl_c_are_kept() {
    assert_cancels_and_keeps_the_rest C-c
}

test_two_ctrl_cs_at_once_do_not_quit() {
    start_export
    screen_keys C-c C-c
    wait_for_cancel
    screen_keys ']'
    wait_for 'game 2 of 50000'
}

test_cancelling_drops_whatever_was_typed_and_pasted() {
    start_export
    screen_tmux send-keys -N 300 ']'
    screen_paste 'first'
    screen_keys Escape
    wait_for_cancel
    screen_keys ']' :
    screen_paste 'comment second'
    wait_for ':comment second'
    wait_for 'game 2 of 50000'
}

test_keys_and_pastes_wait_for_it() {
    start_export
    screen_tmux send-keys -N 300 ']'
    screen_keys :
    screen_paste 'comment first'
    screen_type ' and '
    screen_paste 'second'
    wait_for_keys_to_be_read
    cat out >/dev/null 3>&- &
    wait_for ':comment first and second'
    wait_for 'game 301 of 50000'
}

test_alt_edits_a_line_that_waits_for_it() {
    start_export
    screen_type ':comment a wrnog'
    screen_keys M-BSpace
    screen_type 'word'
    wait_for_keys_to_be_read
    cat out >/dev/null 3>&- &
    wait_for ':comment a word'
}

test_a_reader_that_leaves_is_only_an_error() {
    start_export
    exec 3>&-
    wait_for 'write out: Broken pipe'
    screen_keys ']'
    wait_for 'game 2 of 50000'
}

test_a_signal_ends_it_and_the_keys_that_wait_for_it() {
    start_export
    screen_enter ':delete-game 1'
    screen_enter ':save'
    wait_for_keys_to_be_read
    screen_signal TERM
    wait_until after_a_sip screen_has_exited
    wait_for_exit 143
    assert_equal "$(head -n 1 games.pgn)" '[White "Player 1"]'
    assert_cut_short
}

test_a_lost_terminal_does_not_wait_for_it() {
    start_export
    screen_hang_up
    wait_until after_a_sip screen_has_exited
    assert_cut_short
}

run_tests
