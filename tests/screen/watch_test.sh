#!/usr/bin/env bash
# Watching Lichess on the screen and at the plain prompt, against the stand-in.
source "$(dirname "$0")/../support/screen.sh"
source "$(dirname "$0")/../support/stand_in.sh"

start_tv() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    stand_in tv "$@"
}

command_line() {
    screen_keys :
    screen_enter "$1"
}

watch_tv() {
    start_tv
    screen_start
    wait_for 'White to move'
    command_line 'lichess watch'
    wait_for 'Watching.'
}

test_moves_come_and_the_clock_runs() {
    watch_tv
    wait_for Wanda
    stand_in move e4 e5 Nf3
    wait_for '2. Nf3'
    wait_for 'Black to move'
    wait_for_match 'Boris.* 9:[0-5][0-9]'
    command_line quit
    wait_for_exit 0
}

test_escape_ends_it_and_keeps_the_game() {
    watch_tv
    screen_keys Escape
    wait_for 'No longer watching.'
    stand_in_wait 0 streams tv
    wait_for Wanda
}

test_an_edit_counts_as_unsaved() {
    watch_tv
    command_line 'comment Mine'
    stand_in move e4
    wait_for '1. e4'
    command_line quit
    wait_for_match '[Ss]ave'
}

test_a_prompt_holds_the_board() {
    watch_tv
    stand_in move e4
    wait_for 'Black to move'
    command_line comment
    wait_for Comment
    stand_in move e5
    wait_for e5
    screen_enter Bold
    wait_for 'White to move'
    wait_for_match '1\. \.\.\. +e5' # the comment has come between the two moves
}

test_training_keeps_the_board_until_it_ends() {
    watch_tv
    stand_in move e4 e5
    wait_for e5
    command_line 'train white'
    wait_for 'Your move.'
    stand_in move Nf3
    stand_in close tv
    wait_until has_more_requests feed 1
    assert screen_lacks Nf3
    screen_keys Escape
    wait_for 'Black to move'
}

test_a_review_is_not_cancelled_by_a_move() {
    watch_tv
    stand_in move e4
    wait_for 'Black to move'
    command_line 'review movetime=60000'
    wait_for Review
    stand_in move e5
    stand_in fault feed stall
    stand_in close tv
    wait_until has_more_requests feed 1 # so the move has been read
    screen_keys Escape
    wait_for 'The review is cancelled.'
    wait_for_match '1\. e4 +e5'
}

test_a_drop_shows_until_the_stream_is_back() {
    watch_tv
    stand_in fault feed stall
    stand_in drop tv
    wait_for 'Reconnecting: '
    stand_in move e4 e5
    stand_in release
    wait_for 'Watching.'
    wait_for_match '1\. e4 +e5'
}

test_plain_mode_tells_the_moves() {
    start_tv $'white=Wan\e[2Jda'
    screen_start --plain
    wait_for 'White>'
    screen_enter 'lichess watch'
    wait_for 'Ctrl-C stops watching.'
    stand_in move f3
    wait_for 'Wan␛[2Jda - Boris: 1. f3'
    stand_in move e5 g4 Qh4
    wait_for 'Black wins by checkmate'
}

run_tests
