#!/usr/bin/env bash
# Pasting into the window, and copying from it.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

FEN='4k3/8/8/8/8/8/8/3QK3 b - - 0 7'
GAMES=$'[White "Réti"]\r\n\r\n1. Nf3 {quit} d5 *\r\n\r\n[White "Tal"]\r\n\r\n1. e4 c5 *\r\n'

start() {
    screen_start "$@"
    wait_for 'to move'
}

clipboard_is() { [[ $(screen_tmux show-buffer 2>/dev/null) == "$1" ]]; }
clipboard_has() { [[ $(screen_tmux show-buffer 2>/dev/null) == *"$1"* ]]; }

test_what_follows_a_long_paste_is_not_lost() {
    local games
    games=$(printf '1. e4 e5 *\n\n%.0s' {1..100})
    start
    printf '\033[200~%s\033[201~\033[200~1. d4 *\033[201~:tag White Réti\r' "$games" >keys
    screen_tmux load-buffer keys \; paste-buffer -r
    screen_enter ':wq games.pgn'
    wait_for_exit 0
    assert_equal "$(grep -c '^1\. ' games.pgn)" 101
    assert_equal "$("$TABIYA" export --white Réti --to san games.pgn)" d4
}

test_a_fen_is_pasted_and_copied() {
    local fen
    start
    for fen in "$FEN" "${FEN}0" "${FEN}00"; do # each length of base64's padding
        screen_paste "$fen"$'\n'
        screen_keys y
        wait_on_screen clipboard_is "$fen"
    done
}

test_games_are_added_and_undone_together() {
    start
    screen_enter d4
    screen_paste "$GAMES"
    wait_for 'Pasted 2 games.'
    wait_for 'game 2 of 3'
    screen_keys Y
    wait_on_screen clipboard_has '[White "Réti"]'
    wait_on_screen clipboard_has '1. Nf3 {quit} 1... d5 *'
    screen_keys u
    wait_for_gone 'of 3'
    wait_for 'd4'
}

test_each_pasted_position_is_a_game() {
    start
    screen_paste "$FEN"$'\n'"$FEN"$'\n'"$FEN"
    wait_for 'game 1 of 3'
}

test_pasted_text_never_runs_as_keys() {
    start
    screen_paste $'q\r:quit!\r\033[A\003\032e4\r'
    wait_for 'Not pasted'
    screen_keys C-n
    wait_for 'Start the game'
    screen_paste $'n\r'
    wait_for 'close the menu first'
}

test_a_paste_that_comes_in_pieces_is_still_one() {
    start
    screen_type $'\033[200~1. e4 {q'
    sleep 0.5
    screen_type $'q} e5\033[2'
    sleep 0.1
    screen_type '01~'
    wait_for 'Pasted 1 game.'
    wait_for qq
}

test_errors_are_named() {
    start
    screen_paste '8/8/8/8/8/8/8/4K3 w'
    wait_for 'Not pasted: bad FEN: Black has no king.'
    screen_paste $'1. e4 e5\n2. Ke3 Nc6'
    wait_for 'with an error on line 2'
}

test_a_pasted_game_does_not_get_the_clock() {
    start --clock 5
    screen_paste $'[TimeControl "60"]\n\n1. e4 *'
    screen_keys C-p
    wait_for 'no clock'
}

test_at_the_prompt_it_is_text() {
    start
    screen_keys ';'
    screen_paste $'one\nquit!\ttwo\n'
    screen_type '!'
    wait_for 'one quit! two!'
}

test_the_editor_takes_a_fen() {
    start
    screen_enter :setup
    screen_paste '8/8/8/8/8/8/8/4K3 w'
    wait_for 'Black has no king'
    screen_paste "$GAMES"
    wait_for 'a position is being set up'
}

test_a_new_game_spares_the_first_of_several_pasted_positions() {
    start
    screen_paste $'k7/8/8/8/8/8/8/KR6 w - - 0 1\nk7/8/8/8/8/8/8/KQ6 w - - 0 1\n'
    wait_for 'game 1 of 2'
    screen_enter :new
    wait_for 'game 3 of 3'
}

test_the_plain_prompt_takes_games() {
    SCREEN_ROWS=40 start --plain
    wait_for 'White>' # brackets are asked for along with the prompt
    screen_paste "${GAMES//$'\r'/}"
    screen_keys Enter
    wait_for 'Pasted 2 games.'
}

test_moves_that_go_on_from_the_position_join_the_game() {
    start
    screen_enter e4
    screen_paste $'1... c5 2. Nf3\r\nd6\r\n'
    wait_for 'Pasted the moves.'
    wait_for_match '2\. Nf3 +d6'
    screen_keys u
    screen_paste '1. d4 d5'
    wait_for 'game 2 of 2'
}

run_tests
