#!/usr/bin/env bash
# Going on with a saved game against the computer.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/engines.sh
source "$(dirname "$0")/../support/engines.sh"

# saved BLACK [CONTROL]: adds a game to game.pgn, with White to move.
saved() {
    printf '%s\n' '[White "Ann"]' "[Black \"$1\"]" "[TimeControl \"${2:-300+3}\"]" '' \
        '1. e4 {[%clk 0:04:11]} e5 {[%clk 0:03:22]} *' '' >>game.pgn
    open_with --set nodes=200 game.pgn
}

test_auto_is_the_level_of_each_saved_game() {
    saved 'tabiya level 9'
    saved 'tabiya level 2'
    play end play rematch pgn
    assert_stdout_has '[White "tabiya level 9"]'
    play end play next-game end play Nf3 new pgn 'set level'
    assert_stdout_has '[Black "tabiya level 2"]'
    assert_stdout_has level=auto
}

test_another_engine_goes_on_at_its_level_too() {
    saved 'Scripted level 4'
    play "set engine=$(scripted prompt b8c6)" end play Nf3
    assert engine_heard '^go.* depth 4'
}

test_the_name_follows_a_level_that_was_chosen() {
    saved 'tabiya level 9'
    play 'set level=2' end play pgn
    assert_stdout_has '[Black "tabiya level 2"]'
}

test_play_after_a_move_keeps_the_clocks() {
    saved 'tabiya level 1'
    play end Nf3 'play white' pause clock pgn
    assert_stdout_has 'Black plays 2...'
    assert_matches "$(stdout)" 'White 4:(0.|1[01]), Black 3:[12]., paused'
    assert_equal "$(stdout | grep -o %clk | grep -c .)" 3
}

test_play_gives_a_script_the_side_to_move() {
    saved 'tabiya level 1'
    play end Nf3 play Nc6
    assert_stdout_has 'White plays 3.'
}

test_a_correspondence_control_stays_out_of_new_games() {
    saved 'tabiya level 1' 1/259200
    play rematch pgn
    assert_stdout_lacks TimeControl
    play end play new pgn
    assert_stdout_lacks TimeControl
}

test_built_in_names_the_engine() {
    open_with --play white --level 1 --engine built-in
    play e4 hint pgn
    assert_stdout_has '[Black "tabiya level 1"]'
}

run_tests
