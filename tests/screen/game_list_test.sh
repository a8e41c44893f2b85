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

test_two_names_that_find_nothing_get_advice() {
    open_list
    screen_keys /
    screen_enter '--white 7 --white 8'
    wait_for 'No match: --white 7 and --white 8 must both hold; for either, use --or'
}

test_a_bad_filter_stays_in_the_prompt_with_the_cursor_at_the_fault() {
    open_list
    screen_keys /
    screen_enter 'Player 7 --or --or Player 8'
    wait_for 'a filter must follow --or'
    wait_for 'Filter: Player 7 --or --or Player 8'
    screen_enter 'Player 9 '
    wait_for '3 of 60 games'
}

test_a_game_opens_where_it_matches_even_in_a_variation() {
    printf '%s\n\n' '1. d4 *' '1. e4 d5 (1... e5 2. Nf3 Nc6) 2. exd5 *' >games.pgn
    screen_start games.pgn
    screen_keys C-g /
    screen_enter '--played Nf3 Nc6 --or --pattern Qh5 --in-variations'
    wait_for '1 of 2 games'
    screen_keys Enter :
    screen_enter fen
    wait_for 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2'
}

test_a_surname_that_finds_nothing_gets_no_advice() {
    open_list
    screen_keys /
    screen_enter 'Tal --moves h4 h5'
    wait_for_match 'No game matches\. *$'
}

test_a_name_is_completed_from_the_file() {
    printf '[White "%s"] [Black "Tal, Mikhail"] 1. e4 *\n\n' 'Van Wely, Loek' 'Van der Wiel, J' >games.pgn
    screen_start games.pgn
    screen_keys C-g /
    screen_type '--black ta'
    screen_keys Tab
    wait_for 'Filter: --black Tal, Mikhail'
    screen_type '--white van w'
    screen_keys Tab
    wait_for '--black Tal, Mikhail --white Van Wely, Loek'
    screen_type '--not --pattern K hang'
    screen_keys Tab
    wait_for 'hanging-pawns'
    screen_keys Enter
    wait_for '1 of 2 games'
}

test_a_pattern_is_built_on_the_board() {
    open_list
    screen_keys /
    screen_enter 'Player 4'
    wait_for '11 of 60 games'
    screen_keys p
    wait_for 'Place the pieces to look for'
    screen_keys Up Up P
    wait_for 'Pattern: Pe4'
    screen_keys Enter
    wait_for '10 of 60 games'
    wait_for 'Player 4 --pattern Pe4'

    screen_keys p
    wait_for 'Pattern: Pe4'
    screen_keys P Up p Tab
    wait_for 'Pattern: pe5 white'
    screen_keys Enter
    wait_for '1 of 60 games'
    wait_for 'Player 4 --pattern pe5 white'
}

test_a_pattern_that_is_given_up_leads_back_to_the_list() {
    open_list
    screen_keys p Enter
    wait_for 'lace a piece first'
    screen_keys Escape
    wait_for 'Player 12'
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
    screen_keys e 4
    wait_for 'Export to:'
    screen_enter 'games.pdf'
    wait_for 'to games.pdf, but as san, not pdf.'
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
