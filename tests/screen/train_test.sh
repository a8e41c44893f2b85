#!/usr/bin/env bash
# Training on the full screen, and at the plain prompt.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

start() {
    echo '1. e4 {Secret [%eval 0.3]} e5 (1... c5 2. c3) 2. Nf3 {Develops} *' >lines.pgn
    screen_start "$@" lines.pgn
}

start_training() {
    start
    wait_for 'Secret'
    screen_enter ':train white'
    wait_for 'Line 1 of 2'
}

test_q_asks_before_it_quits_and_gives_the_score() {
    start_training
    screen_enter e4
    wait_for_match 'e4 +e5'
    screen_enter qg6
    wait_for 'Your move'
    screen_keys q
    wait_for 'Score: 1 of 1 move'
    screen_keys y
    wait_for_exit 0
}

test_a_drill_by_cursor_and_typing_ends_in_a_score() {
    start_training
    wait_for_gone 'Secret'
    wait_for 'H hint'
    screen_keys Enter Up Up Enter
    wait_for_match 'e4 +e5'
    screen_enter d4
    wait_for '2. d4 is not in your repertoire'
    screen_keys H
    wait_for 'move the knight on g1'
    screen_keys '='
    wait_for 'Develops'
    wait_for 'This line will come back.'
    screen_keys Enter
    wait_for 'Line 2 of 2'
    screen_enter c3
    screen_keys Enter
    wait_for 'Line 1 of 2, again'
    screen_enter Nf3
    wait_for 'Score: 2 of 3 moves'
    screen_keys Enter
    wait_for 'Training is over.'
    wait_for 'Secret'
    screen_keys q
    wait_for_exit 0
}

test_a_move_may_be_typed_before_the_reply() {
    start_training
    screen_enter e4
    screen_enter Nf3
    wait_for '2 right'
}

test_the_tree_and_the_analysis_go_away() {
    start
    wait_for 'Secret'
    screen_keys C-t C-e
    wait_for 'Tree'
    screen_enter ':train'
    wait_for 'Line 1 of 2'
    wait_on_screen screen_lacks 'e4'
    screen_keys C-e
    wait_for 'does not work during training'
    screen_keys Escape
    wait_for 'Tree'
}

# click COLUMN ROW
click() {
    screen_type "$(printf '\033[<0;%s;%sM\033[<0;%s;%sm' "$1" "$2" "$1" "$2")"
}

test_the_mouse_plays_and_an_empty_square_does_not_end_it() {
    start_training
    click 25 10
    click 25 16
    click 25 12
    wait_for '1 right'
}

test_a_move_for_an_earlier_position_is_no_guess() {
    start_training
    screen_enter e4
    wait_for_match 'e4 +e5'
    screen_keys Home
    wait_for 'Looking back.'
    screen_enter d4
    wait_for 'That was an earlier position'
    screen_enter Nf3
    wait_for '2 right  0 missed'
}

test_a_listener_hears_the_move_and_its_reply() {
    SCREEN_ROWS=50 start --plain
    wait_for 'White>'
    screen_enter 'set describe=on'
    screen_enter train
    wait_for 'Play your move for White.'
    screen_enter e4
    wait_for_match 'White pawn .*e4'
    wait_for_match 'Black pawn .*e5'
}

test_a_missed_puzzle_comes_back_and_counts_once() {
    echo '6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;' >set.epd
    screen_start set.epd
    wait_for 'set.epd'
    screen_enter ':train'
    wait_for 'Puzzle 1 of 1'
    screen_keys '='
    wait_for 'That is the solution.'
    screen_keys Enter
    wait_for 'Puzzle 1 of 1, again'
    screen_enter Ra8
    wait_for 'Score: 0 of 1 puzzle'
    wait_for '0 right  1 missed'
}

add_repertoire() {
    needs_library SQLITE
    printf '%s\n' '[Orientation "black"]' '1. e4 c6 {Solid} 2. d4 d5 (2... g6?) *' '' \
        '[Orientation "black"]' '1. d4 c6 2. e4 *' >caro.pgn
    echo 'train add' | "$TABIYA" caro.pgn >/dev/null
}

test_the_start_page_leads_to_what_is_due() {
    add_repertoire
    screen_start
    wait_for 'Train: 3 due'
    screen_keys Tab Enter
    wait_for 'Solid'
    wait_for 'Go on when you are ready'
    screen_keys Enter
    wait_for_gone 'Solid'
    screen_enter c6
    wait_for_match 'd4 +d5'
    screen_enter d5
    wait_for 'Position 3 of 3'
    wait_for_match 'd4 +c6'
    screen_enter c6
    wait_for 'Score: 3 of 3'
    screen_keys Enter
    wait_for 'Train: nothing is due'
}

test_a_game_against_the_computer_stays_out_of_a_repertoire() {
    local command
    add_repertoire
    cp caro.pgn before.pgn
    for command in ':new play=white level=1' ':play white'; do
        screen_start caro.pgn
        screen_enter "$command"
        screen_enter f3
        wait_for_match 'f3 +[a-hN]'
        screen_keys s
        wait_for 'Save as'
    done
    assert cmp before.pgn caro.pgn
}

# The game on the board has its time, and the repertoire behind it is unchanged.
assert_timed_game_is_apart() {
    wait_for_match '(White|Player) .*(10:00|9:[0-5][0-9])'
    screen_keys C-f
    wait_for 'game 1 of 2'
    assert_lacks "$(screen_row 1)" 'caro.pgn [+]'
}

test_a_timed_game_stays_out_of_a_repertoire() {
    local command
    add_repertoire
    for command in ':new clock=10' ':clock 10'; do
        screen_start caro.pgn
        screen_enter "$command"
        wait_for_match 'White .*9:[0-5][0-9]'
        assert_timed_game_is_apart
    done
}

test_a_timed_game_from_the_command_line_stays_out_too() {
    add_repertoire
    screen_start --clock 10 caro.pgn
    assert_timed_game_is_apart
    screen_start --clock 10 --fen '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' caro.pgn
    assert_timed_game_is_apart
    screen_start --clock 10 --play white caro.pgn
    assert_timed_game_is_apart
}

test_a_game_from_a_reference_game_stays_out_of_a_repertoire() {
    add_repertoire
    echo '1. e4 e5 1-0' >masters.pgn
    screen_start --set reference=masters.pgn --level 1 caro.pgn
    screen_enter ':reference-game 1'
    screen_enter :rematch
    wait_for 'No game is played in this file'
    screen_enter :start
    screen_enter ':play white'
    screen_enter f3
    wait_for_match 'f3 +[a-hN]'
    screen_keys s
    wait_for 'Save as'
}

test_a_game_is_not_recovered_into_a_repertoire() {
    add_repertoire
    screen_start
    screen_enter a4
    wait_until grep -rqs '1. a4' "$HOME" --include='recovery-*.pgn'
    screen_signal KILL
    wait_for_exit 137
    screen_start caro.pgn
    screen_enter :recover
    wait_for '1. a4'
    screen_keys s
    wait_for 'Save as'
}

test_a_chapter_has_no_rematch() {
    add_repertoire
    screen_start caro.pgn
    screen_enter :rematch
    wait_for 'No game is played in this file'
    wait_for 'game 1 of 2'
}

test_a_chapter_from_a_position_does_not_get_the_clock_of_the_last_game() {
    add_repertoire
    screen_start --clock 5
    screen_enter ':open caro.pgn'
    screen_enter ':fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1'
    screen_enter e3
    screen_keys s
    wait_until grep -q 'e3' caro.pgn
    assert_file_lacks caro.pgn TimeControl
    assert_file_lacks caro.pgn %clk
}

test_a_repertoire_shows_its_side_its_progress_and_its_transpositions() {
    add_repertoire
    screen_start --game 2 caro.pgn
    wait_for '1 new'
    wait_for 'transposes'
    wait_for_match 'h +g +f +e'
    screen_keys End Right
    wait_for 'The line transposes to game 1.'
    wait_for 'game 1 of 2'
}

test_deviations_and_gaps_lead_to_their_places() {
    add_repertoire
    printf '%s\n' '[White "Bob"]' '[Black "Ann"]' '1. e4 c6 2. Nc3 d5 *' >games.pgn
    screen_start --set name=Ann --set reference=games.pgn games.pgn caro.pgn
    wait_for 'Nc3'
    screen_enter :deviations
    wait_for_match 'opponent +Nc3 +d4'
    screen_keys Enter
    wait_for 'Your opponent played 2. Nc3'
    screen_enter ':file 2'
    screen_enter :gaps
    wait_for_match '100.00 .* Nc3 +1. e4 c6'
    screen_keys Enter
    wait_for 'Tree: 1 game'
    screen_keys Enter
    wait_for 'caro.pgn [+]'
}

test_deviations_and_gaps_find_their_files_from_an_empty_board() {
    add_repertoire
    printf '%s\n' '[White "Bob"]' '[Black "Ann"]' '1. e4 c6 2. Nc3 d5 1-0' |
        tee games.pgn >"$XDG_DATA_HOME/tabiya/my-games.pgn"
    screen_start --set name=Ann --set reference=games.pgn
    wait_for 'My games'
    screen_enter :deviations
    wait_for_match 'opponent +Nc3 +d4'
    screen_keys Enter
    wait_for 'Your opponent played 2. Nc3'
    screen_enter :gaps
    wait_for 'Gaps in which repertoire?'
    screen_keys Enter
    wait_for 'Gaps in caro.pgn'
    wait_for_match '100.00 .* Nc3 +1. e4 c6'
}

test_an_ending_is_chosen_and_a_slip_is_refuted() {
    screen_start
    wait_for 'Practise endings'
    screen_enter ':train endgames'
    wait_for 'Basic mates'
    screen_enter lucena
    wait_for 'Win with White.'
    screen_enter Rd1
    wait_for_match 'Rd1\+ +K'
    screen_enter Rd7
    wait_for 'lets the win slip'
    wait_for 'The engine answers'
}

run_tests
