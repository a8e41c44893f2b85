#!/usr/bin/env bash
# Replaying and annotating a file.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

open_two_games() {
    printf '[White "%s"]\n\n%s\n\n' Ada '1. e4 e5 (1... c5 {Sicilian} 2. Nf3) 2. Bc4 *' \
        Bea '1. d4 d5 *' >games.pgn
    screen_start "$@" games.pgn
    wait_for 'game 1 of 2'
}

test_arrows_step_and_choose_variations() {
    open_two_games
    wait_for ' MOVES '
    screen_keys Right Right Down Right
    screen_enter :fen
    wait_for 'rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/'
}

test_annotations_are_shown_and_saved() {
    open_two_games
    screen_keys End '!' 1
    screen_enter ';Aims at f7'
    wait_for 'Bc4!'
    wait_for 's save'
    screen_keys s
    wait_for_gone '[+]'
    assert_file_has games.pgn "2. Bc4 \$1 {Aims at f7}"
    assert_file_has games.pgn '1. d4 d5 *'
}

test_the_next_game_is_offered_only_while_there_is_one() {
    open_two_games
    wait_for '] next game'
    screen_keys ']'
    wait_for Bea
    wait_for_gone 'next game'
}

test_vi_keys_move_in_a_menu_that_has_them_as_shortcuts() {
    open_two_games --set keys=vi
    screen_keys End '!' j Enter
    wait_for 'Bc4?'
}

test_autoplay_runs_to_the_end() {
    open_two_games --set autoplay=50
    screen_keys p
    wait_for_match '^4 +♝'
}

test_the_moves_scroll_with_the_current_one() {
    printf '1. e4 {%s} e5 2. Nf3 *\n' "$(printf 'word %.0s' {1..200})" >long.pgn
    screen_start long.pgn
    wait_for '1. e4'
    screen_keys End
    wait_for 'Nf3'
    wait_for_gone '1. e4'
}

test_a_menu_leaves_no_scraps_of_the_moves_beside_it() {
    printf '1. e4 {%s} *\n' "$(printf 'zzzzzzzzz %.0s' {1..70})" >long.pgn
    screen_start long.pgn
    wait_for zzz
    screen_keys t
    wait_for 'Add a tag'
    wait_for 'Enter choose' # the bottom line is drawn last
    refute screen_matches 'z.*│|│.*z'
}

run_tests
