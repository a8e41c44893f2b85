#!/usr/bin/env bash
# The mouse, through the reports that a terminal would send.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

LEFT=0 RIGHT=2 MOTION=32 WHEEL_UP=64 WHEEL_DOWN=65

# report BUTTONS 'COLUMN;ROW' [m]: the last is for a release.
report() { screen_type $'\e'"[<$1;$2${3:-M}"; }

click() {
    report $LEFT "$1"
    report $LEFT "$1" m
}

# drag BUTTON FROM TO
drag() {
    report "$1" "$2"
    report $((MOTION + $1)) "$3"
    report "$1" "$3" m
}

# Where some text starts on the screen, as COLUMN;ROW.
place_of() {
    local line before row=0
    while IFS= read -r line; do
        row=$((row + 1))
        before=${line%%"$1"*}
        if [[ $before != "$line" ]]; then
            echo "$((${#before} + 1));$row"
            return
        fi
    done < <(screen_text)
    fail "'$1' is not on the screen"
}

# Where a square is, by the labels beside the board.
square() {
    local text files row
    text=$(screen_text)
    files=$(grep -E -m 1 '^ +[ah] +[bg] +[cf] ' <<<"$text")
    files=${files%%"${1:0:1}"*}
    row=$(grep -E -n -m 1 "^ *${1:1}( |$)" <<<"$text")
    echo "$((${#files} + 1));${row%%:*}"
}

start_new_game() {
    screen_start "$@"
    wait_for 'White to move'
}

test_two_clicks_move_a_piece_and_a_click_on_it_puts_it_back() {
    start_new_game
    click "$(square g1)"
    wait_for 'Knight g1 picked up'
    click "$(square g1)"
    wait_for_gone 'picked up'
    click "$(square e2)"
    click "$(square e4)"
    wait_for '1. e4'
}

test_a_piece_is_dragged_at_every_size_and_from_either_side() {
    local size
    for size in 40x16 80x24 120x40 76x50 260x60; do
        SCREEN_COLUMNS=${size%x*} SCREEN_ROWS=${size#*x} start_new_game
        drag $LEFT "$(square g1)" "$(square f3)"
        screen_keys x
        wait_for_match '^ +h +g +f '
        drag $LEFT "$(square a7)" "$(square a5)"
        wait_for_match 'Nf3 +a5'
    done
}

test_a_piece_dropped_where_it_cannot_go_returns() {
    start_new_game
    drag $LEFT "$(square g1)" "$(square g3)"
    wait_for_match '[Kk]night'
    wait_for 'Enter pick up'
    drag $LEFT "$(square e2)" "$(square d2)"
    drag $LEFT "$(square e2)" '79;10'
    drag $LEFT "$(square c2)" "$(square c4)"
    wait_for '1. c4'
}

test_a_promotion_is_chosen_with_a_click() {
    start_new_game --fen '7k/P7/8/8/8/8/8/K7 w - - 0 1'
    drag $LEFT "$(square a7)" "$(square a8)"
    wait_for Rook
    click "$(place_of Rook)"
    wait_for 'a8=R+'
}

test_a_click_outside_a_menu_closes_it_and_does_no_more() {
    start_new_game
    local pawn
    pawn=$(square a2)
    screen_enter :export
    wait_for 'Export this game'
    click "$pawn"
    wait_for 'Enter pick up'
}

test_the_right_button_draws_arrows_and_marks() {
    start_new_game
    drag $RIGHT "$(square g1)" "$(square f3)"
    drag $RIGHT "$(square d5)" "$(square d5)"
    screen_enter :pgn
    wait_for '[%cal Gg1f3]'
    wait_for '[%csl Gd5]'
}

test_a_click_goes_to_a_move_and_the_wheel_steps() {
    echo '1. e4 e5 (1... c5 2. Nc3) 2. Nf3 *' >game.pgn
    start_new_game game.pgn
    click "$(place_of Nc3)"
    wait_for 'Black to move'
    report $WHEEL_UP "$(square e4)"
    report $WHEEL_UP "$(square e4)"
    report $WHEEL_UP "$(square e4)"
    report $WHEEL_DOWN "$(square e4)"
    screen_enter :fen
    wait_for 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b'
    screen_keys Escape
    wait_for_gone rnbqkbnr
    click "$(place_of c5)"
    screen_enter :fen
    wait_for 'rnbqkbnr/pp1ppppp/8/2p5/4P3/'
}

test_the_wheel_scrolls_the_moves_without_leaving_the_position() {
    printf '{%s} 1. e4 *\n' "$(seq 1000 1200)" >game.pgn
    start_new_game game.pgn
    wait_for 1000
    report $WHEEL_DOWN "$(place_of 1000)"
    wait_for_gone 1000
    wait_for 'White to move'
}

test_a_row_of_the_game_list_opens_at_the_second_click() {
    printf '[White "%s"]\n\n1. e4 *\n\n' Morphy Steinitz Lasker >games.pgn
    start_new_game games.pgn
    screen_keys C-g
    wait_for Lasker
    click "$(place_of Lasker)"
    click "$(place_of Lasker)"
    wait_for 'game 3 of 3'
}

test_a_click_presses_a_key_of_the_bottom_line_and_the_wheel_scrolls_help() {
    start_new_game
    wait_for '? help'
    click "$(place_of '? help')"
    wait_for 'Type a move, then Enter'
    report $WHEEL_DOWN '5;5'
    wait_for_gone 'Type a move, then Enter'
    click "$(place_of 'Esc close')"
    wait_for 'White to move'
}

test_a_click_leaves_a_half_typed_line_alone() {
    start_new_game
    screen_type ';half'
    click "$(square e2)"
    screen_type ' done'
    wait_for 'Comment: half done'
}

test_the_reports_of_old_terminals_are_read_and_broken_ones_dropped() {
    SCREEN_TERM=xterm-256color start_new_game
    local place byte bytes=''
    report $LEFT '99999999999;;'
    place=$(square b1)
    for byte in $LEFT "${place%;*}" "${place#*;}"; do
        bytes+=$(printf '\\x%x' $((byte + 32)))
    done
    screen_type "$(printf '\e[M%b' "$bytes")"
    wait_for 'Knight b1 picked up'
    click "$(square c3)"
    wait_for '1. Nc3'
}

test_set_mouse_gives_the_mouse_back_to_the_terminal() {
    start_new_game
    wait_on_screen screen_property_is mouse_button_flag 1
    screen_enter ':set mouse=off'
    wait_on_screen screen_property_is mouse_any_flag 0
    screen_enter ':set mouse=on'
    wait_on_screen screen_property_is mouse_sgr_flag 1
    screen_keys q
    wait_for_exit 0
    assert_terminal_restored
}

test_a_click_straight_after_keys_finds_the_list_up_to_date() {
    printf '[White "Tal"]\n\n1. e4 *\n\n[White "Keres"]\n\n1. d4 *\n' >games.pgn
    screen_start games.pgn
    wait_for 'game 1 of 2'
    screen_keys C-g
    wait_for Keres
    screen_type $':delete-game\r\e[<0;20;10M\e[<0;20;10m'
    wait_for_gone Tal
    wait_for Keres
}

run_tests
