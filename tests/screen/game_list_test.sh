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

test_a_puzzle_file_is_found_and_lists_ratings_and_themes() {
    cp "$SOURCE_ROOT/tests/fuzz/seeds/pgn/puzzles.csv" .
    echo 'name,score' >scores.csv
    screen_start
    wait_for help
    screen_keys C-o
    wait_for puzzles.csv
    assert screen_lacks scores.csv
    screen_type puzzles.csv
    screen_keys Enter
    wait_for 'game 1 of 3'
    screen_keys C-g /
    screen_enter '--theme mate --rating ..1000'
    wait_for '1 of 3 games'
    wait_for_match 'back1 +950 +2 +mate mateIn2'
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

test_a_game_found_by_material_and_position_opens_at_the_later() {
    printf '%s\n\n' '1. d4 *' '1. e4 d5 2. exd5 Qxd5 3. Nc3 *' >games.pgn
    screen_start games.pgn
    screen_keys C-g /
    screen_enter '--material KQRRBBNNPPPPPPPP v KQRRBBNNPPPPPPP --moves e4'
    wait_for '1 of 2 games'
    screen_keys Enter :
    screen_enter fen
    wait_for 'rnbqkbnr/ppp1pppp/8/3P4/8/8'
}

test_a_name_that_finds_nothing_gets_advice() {
    open_list
    screen_keys /
    screen_enter 'Mikhail Tal'
    wait_for 'No game matches. For a player, try the surname alone.'
}

test_a_surname_that_finds_nothing_gets_no_advice() {
    open_list
    screen_keys /
    screen_enter 'Tal --moves h4 h5'
    wait_for_match 'No game matches\. *$'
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
    screen_enter 'my games.txt'
    wait_for 'Exported 60 games'
    assert_equal "$(sed -n 19p 'my games.txt')" 'c4 e5 g3'
}

test_a_long_message_takes_two_lines_and_hides_no_row() {
    open_list
    screen_keys End :
    screen_enter 'sort by-mood'
    wait_for 'in front reverses that'
    wait_for 'Player 60'
}

test_a_rating_stands_next_to_its_player() {
    echo '[White "Tal"] [Black "Euwe"] [WhiteElo "2700"] [BlackElo "2600"] 1. e4 *' >games.pgn
    screen_start games.pgn
    screen_keys C-g
    wait_for_match '2700 Tal +2600 Euwe'
}

test_a_game_is_marked_while_it_differs_from_the_file() {
    local step
    open_list
    for step in 'comment new:\+' 'save: ' 'undo:\+'; do
        screen_keys q :
        screen_enter "${step%:*}"
        screen_keys C-g
        wait_for_match " 1${step#*:} *Player 1 "
    done
}

run_tests
