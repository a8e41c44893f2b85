#!/usr/bin/env bash
# The game list on the screen.

# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

open_list() {
    seq 60 | awk '{ printf "[White \"Player %d\"]\n\n1. %s *\n\n", $1, $1 == 42 ? "c4 e5 2. g3" : "e4" }' >games.pgn
    screen_start games.pgn
    wait_for 'game 1 of 60'
    screen_keys C-g
    wait_for '60 games'
}

test_a_row_opens_its_game() {
    open_list
    screen_keys End Up Enter
    wait_for 'game 59 of 60'
    wait_for MOVES
}

test_a_game_found_by_position_opens_there() {
    open_list
    screen_keys /
    screen_enter '--moves c4 e5'
    wait_for '1 of 60 games'
    screen_keys Enter
    wait_for 'game 42 of 60'
    screen_keys :
    screen_enter fen
    wait_for 'rnbqkbnr/pppp1ppp/8/4p3/2P5/8'
}

test_a_game_is_deleted_and_brought_back() {
    open_list
    screen_keys Down d
    wait_for 'game 1 of 59'
    screen_keys u
    wait_for 'game 1 of 60'
}

test_the_list_is_exported_through_a_menu() {
    open_list
    screen_keys o n e 4
    wait_for 'Export to:'
    screen_enter out.txt
    wait_for 'Exported 60 games'
    assert_equal "$(sed -n 19p out.txt)" 'c4 e5 g3'
}

test_a_rating_stands_next_to_its_player() {
    echo '[White "Tal"] [Black "Euwe"] [WhiteElo "2700"] [BlackElo "2600"] 1. e4 *' >games.pgn
    screen_start games.pgn
    screen_keys C-g
    wait_for_match '2700 Tal +2600 Euwe'
}

run_tests
