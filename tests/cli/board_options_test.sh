#!/usr/bin/env bash
# The command line of the board and of perft, and the settings.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

bad_usage() {
    run "$TABIYA" "$@"
    assert_status 2
    assert_stdout ''
    assert_stderr_has 'tabiya: '
}

test_help_and_version_go_to_standard_output() {
    run "$TABIYA" --help
    assert_status 0
    assert_stdout_has 'Usage: tabiya'
    run "$TABIYA" perft --help
    assert_stdout_has '--divide'
    run "$TABIYA" --version
    assert_matches "$(stdout)" '^tabiya [0-9]+\.[0-9]+'
}

test_bad_usage_has_status_2() {
    bad_usage --colour-of-magic
    bad_usage --fen
    bad_usage --fen nonsense
    bad_usage --game 2
    bad_usage --chess960=960
    bad_usage --set coords
    bad_usage --set coords=polar
    bad_usage one.pgn two
    bad_usage .
    bad_usage perft
    bad_usage perft deep
}

test_the_board_starts_where_it_is_told() {
    printf '1. e4 *\n\n1. d4 *\n' >-games.pgn
    open_with --plain --game 2 -- -games.pgn
    play pgn
    assert_moves '1. d4 *'
    open_with --fen '7k/8/8/8/8/8/8/K7 b - - 0 1' --ascii
    play moves
    assert_stdout_has 'Kg7 Kg8 Kh7'
    open_with --chess960=0
    play pgn
    assert_stdout_has '[Variant "Chess960"]'
    assert_stdout_has 'bbqnnrkr/pppppppp'
}

test_perft_ends_with_the_count_alone() {
    run "$TABIYA" perft 3
    assert_status 0
    assert_equal "$(stdout | tail -n 1)" 8902
    run "$TABIYA" perft 2 --divide --fen '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1'
    assert_equal "$(stdout | grep -c ': ')" 14
    assert_equal "$(stdout | tail -n 1)" 191
}

test_set_changes_and_shows_options() {
    open_with --set lang=de
    play 'set lang' Sf3 'set autoplay = 250' 'set autoplay'
    assert_stdout $'lang=de\nautoplay=250'
    refused 'no option' 'set volume=11'
}

test_a_refused_value_leaves_the_option_as_it_was() {
    try 'set autoplay=1' 'set encoding=klingon' 'set autoplay' 'set encoding'
    assert_status 1
    assert_stdout $'autoplay=1000\nencoding='
}

test_keys_are_bound_shown_and_unbound() {
    play 'bind ctrl-x next 2' 'bind Ctrl-X' 'unbind q' 'bind q' 'set keys=vi' 'bind h'
    assert_stdout $'next 2\n(not bound)\nleft'
    refused 'is not a key' 'bind Hyper flip'
    refused 'is not a command' 'bind z frobnicate'
}

test_help_explains_commands() {
    play help
    assert_stdout_has takeback
    play 'help w'
    assert_stdout_has 'save [FILE]'
    refused 'no command' 'help me'
}

run_tests
