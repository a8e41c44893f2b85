#!/usr/bin/env bash
# The readline prompt inside the screen.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

test_alt_and_ctrl_keys_edit_by_words() {
    local type
    for type in screen-256color xterm-256color; do
        SCREEN_TERM=$type screen_start
        wait_for 'White to move'
        screen_type ';one two naïve four'
        screen_keys M-BSpace M-b C-Left M-d C-a C-Right
        screen_type ' 日本'
        wait_for 'Comment: one 日本  naïve'
    done
}

test_escape_and_a_quick_key_are_two_keys() {
    screen_start
    wait_for 'White to move'
    screen_type ':flip'
    screen_keys Escape '?'
    wait_for 'Type a move, then Enter'
}

test_backspace_held_at_the_prompt_takes_no_move_back() {
    screen_start
    wait_for 'White to move'
    screen_enter e4
    screen_keys d 5 BSpace BSpace BSpace BSpace BSpace
    screen_enter c5
    wait_for_match '1\. e4 +c5'
    screen_keys BSpace
    wait_for 'Took back 1... c5'
}

test_an_empty_prompt_says_how_to_leave_it() {
    screen_start
    wait_for 'White to move'
    screen_keys m
    wait_for_match '^Move: +Tab complete  Esc cancel'
    screen_keys e
    wait_for_match '^Move: e$'
}

test_an_unknown_key_sequence_types_nothing() {
    screen_start
    wait_for 'White to move'
    screen_type $';a\e[15;7~b'
    wait_for 'Comment: ab'
}

test_history_outlives_the_program_and_can_be_searched() {
    screen_start
    wait_for 'White to move'
    screen_enter ':set coords=index'
    screen_enter ':flip'
    screen_keys q
    wait_for_exit 0

    screen_start
    wait_for 'White to move'
    screen_keys : Up
    wait_for ':flip'
    screen_keys C-u C-r c o o
    wait_for "coo': set coords=index"
    screen_keys Enter
    wait_for_match '^ +0 +1 +2 +3'
}

test_a_question_recalls_only_its_own_answers() {
    screen_start
    wait_for 'White to move'
    screen_enter ';Sharp'
    screen_enter e4
    screen_keys ';' Up
    wait_for 'Comment: Sharp'
}

test_tab_completes_commands_files_and_moves() {
    echo '1. d4 *' >queens.pgn
    screen_start
    wait_for 'White to move'
    screen_keys N Tab
    wait_for 'Na3  Nc3  Nf3  Nh3'
    screen_keys C-c : t a k Tab
    wait_for ':takeback'
    screen_keys C-c C-o q Tab
    wait_for 'Open: queens.pgn'
    screen_keys Enter
    wait_for '1. d4'
}

test_a_long_list_of_completions_ends_at_the_prompt() {
    screen_start
    wait_for 'White to move'
    screen_keys : Tab
    wait_for ' wq'
    assert_has "$(screen_row 23)" ' wq'
}

# Under the sanitizers, a leak fails this too.
test_a_prompt_closes_while_a_command_waits_for_its_key() {
    screen_start
    wait_for 'White to move'
    screen_keys : C-v C-c : C-] C-c
    screen_enter ':e4'
    wait_for '1. e4'
    screen_enter ':quit!'
    wait_for_exit 0
}

test_a_refused_line_of_moves_stays_to_be_mended() {
    screen_start
    wait_for 'White to move'
    screen_enter 'e4 e5 Nf3 Nc5'
    wait_for '2... Nc5: a knight'
    screen_keys BSpace 6 Enter
    wait_for_match '2\. Nf3 +Nc6'
}

test_a_long_line_shows_its_error_with_the_cursor_at_the_move() {
    screen_start
    wait_for 'White to move'
    screen_enter '1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. e3 c5 5. c3 Nc6 6. Bd3 Bd6 7. O-O O-O 8. dxc5 Bxc5 9. e4 Qc7 10. Qe2 h6'
    wait_for 'Nbd2'
    screen_keys Left Left b Enter
    wait_for_match '10\. Qe2 +h6'
}

test_a_bad_first_move_stays_to_be_mended_too() {
    screen_start
    wait_for 'White to move'
    screen_enter 'e5 e5 Nf3'
    wait_for '1. e5:'
    screen_keys BSpace e Enter
    wait_for 'is not a move'
    screen_keys BSpace 4 Enter
    wait_for '2. Nf3'
}

test_the_keypad_types_digits_and_enter() {
    local type
    for type in screen-256color xterm-256color; do
        SCREEN_TERM=$type screen_start
        wait_for 'White to move'
        screen_keys KP5 KP2 KP5 KP4 KPEnter
        wait_for '1. e4'
    done
}

run_tests
