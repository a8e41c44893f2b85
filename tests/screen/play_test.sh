#!/usr/bin/env bash
# Playing a game on the board, with the arrows and by typing.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

cursor=e2

# Walks the cursor to a square, and presses Enter there.
choose_square() {
    local files=abcdefgh keys=() step
    local from=${files%"${cursor:0:1}"*} to=${files%"${1:0:1}"*}
    for ((step = ${#from}; step < ${#to}; step++)); do keys+=(Right); done
    for ((step = ${#to}; step < ${#from}; step++)); do keys+=(Left); done
    for ((step = ${cursor:1}; step < ${1:1}; step++)); do keys+=(Up); done
    for ((step = ${1:1}; step < ${cursor:1}; step++)); do keys+=(Down); done
    screen_keys "${keys[@]}" Enter
    cursor=$1
}

play_with_arrows() {
    local move
    for move in "$@"; do
        choose_square "${move:0:2}"
        choose_square "${move:2:2}"
    done
}

test_a_game_is_played_with_the_arrows_and_saved_on_quitting() {
    screen_start
    wait_for 'White to move'
    play_with_arrows e2e4 a7a6 e4e5 d7d5 e5d6 g8f6 d6c7 b8c6 g1f3 e7e6 f1c4 f8c5 e1g1 e8g8 c7d8
    wait_for 'Promote to'
    screen_keys Down Enter
    wait_for 'cxd8=R'
    wait_for '+15'
    screen_keys u ';'
    screen_enter 'Both are safe'
    screen_keys q
    wait_for 'unsaved changes'
    screen_keys y
    screen_enter game.pgn
    wait_for_exit 0
    assert_terminal_restored
    assert_file_has game.pgn '3. exd6 Nf6 4. dxc7 Nc6 5. Nf3 e6 6. Bc4 Bc5 7. O-O O-O {Both'
    assert_file_lacks game.pgn cxd8
}

test_after_mate_nobody_is_to_move_and_a_new_game_is_offered() {
    screen_start
    wait_for '▸ White'
    play_with_arrows f2f3 e7e5 g2g4 d8h4
    wait_for 'Black wins by checkmate'
    wait_for 'Ctrl-N new game'
    wait_for_gone '▸'
}

test_tab_visits_the_legal_squares_and_escape_puts_the_piece_back() {
    screen_start
    wait_for 'White to move'
    screen_keys Enter
    wait_for 'Pawn e2 picked up'
    screen_keys Escape
    wait_for_gone 'picked up'
    screen_keys Enter Tab Enter
    wait_for_match '1\. e[34]'
}

test_typed_moves_are_forgiving() {
    local move
    screen_start
    wait_for 'White to move'
    for move in '52 54' d7-d5 ed5 nf6 f1b5 3736 Nf3 cb5 0-0; do
        screen_enter "$move"
    done
    wait_for_match '4\. Nf3 +cxb5'
    wait_for '5. O-O'
}

test_a_refused_move_says_why_and_the_player_tries_again() {
    screen_start
    wait_for 'White to move'
    screen_enter e7e5
    wait_for 'not your piece'
    screen_enter Bc4
    wait_for 'the path is blocked'
    screen_enter e4
    wait_for '1. e4'
    wait_for_gone 'Move:'
}

test_a_long_message_reads_on_from_the_focus_label() {
    screen_start --fen '4k3/8/8/8/8/5N2/8/1N2K2R w - - 0 1'
    wait_for 'White to move'
    screen_enter Nd2
    wait_for ' BOARD  Nd2: ambiguous'
    wait_for '(Nfd2)'
}

test_index_coordinates_label_the_board_and_read_rows_first() {
    screen_start
    wait_for 'White to move'
    screen_enter ':set coords=index'
    wait_for_match '^ +0 +1 +2 +3 +4 +5 +6 +7'
    screen_enter '12 22'
    wait_for '1. c3'
}

run_tests
