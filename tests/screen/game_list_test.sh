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

test_a_game_found_by_material_opens_there() {
    printf '%s\n\n' '1. d4 *' '1. e4 d5 2. exd5 Qxd5 3. Nc3 *' >games.pgn
    screen_start games.pgn
    screen_keys C-g /
    screen_enter '--material KQRRBBNNPPPPPPPP v KQRRBBNNPPPPPPP'
    wait_for '1 of 2 games'
    screen_keys Enter :
    screen_enter fen
    wait_for 'rnbqkbnr/ppp1pppp/8/3P4/8/8'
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

# Presses a key in the middle of an export, which a pipe holds up for longer than the interval
# between looks at the keys.
press_during_export() {
    seq 10000 | awk '{ printf "[White \"Player %d\"]\n\n1. e4 *\n\n", $1 }' >games.pgn
    mkfifo out
    exec 3<>out
    screen_start games.pgn
    screen_keys :
    screen_enter 'export-list pgn out'
    head -c 1 <&3 >/dev/null
    sleep 0.3
    head -c 262144 <&3 >/dev/null
    wait_for_match 'Exporting: [0-9]+% +Esc cancel'
    screen_keys "$1"
    sleep 0.5
    cat out >/dev/null 3>&- &
}

test_a_long_export_shows_its_progress_and_is_cancelled() {
    press_during_export Escape
    wait_for 'The export is cancelled.'
}

test_another_key_waits_for_the_export() {
    press_during_export ']'
    wait_for 'game 2 of 10000'
}

test_a_long_message_takes_two_lines() {
    open_list
    screen_keys :
    screen_enter 'sort by-mood'
    wait_for 'in front reverses that'
}

test_a_rating_stands_next_to_its_player() {
    echo '[White "Tal"] [Black "Euwe"] [WhiteElo "2700"] [BlackElo "2600"] 1. e4 *' >games.pgn
    screen_start games.pgn
    screen_keys C-g
    wait_for_match '2700 Tal +2600 Euwe'
}

run_tests
