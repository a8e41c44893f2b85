#!/usr/bin/env bash
# The fields of a new game, and turning the board.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

test_every_field_is_an_argument() {
    play 'new white="Vera  Menchik" side=black clock=3+2 chess960=0 black=Euwe' pgn board
    assert_stdout_has $'[White "Vera Menchik"]\n[Black "Euwe"]'
    assert_stdout_has '[TimeControl "180+2"]'
    assert_stdout_has '[FEN "bbqnnrkr/'
    assert_stdout_has 'h g f e d c b a'
}

test_a_bad_field_is_named() {
    refused "not 'colour'" 'new colour=red'
    refused 'white, black or random' 'new side=red'
    refused 'not closed' 'new white="Ann'
    refused 'clock=VALUE' 'new clock'
}

test_autoflip_follows_moves_and_undo_but_not_browsing() {
    play 'set autoflip=on' e4 back board
    assert_stdout_has 'h g f e d c b a'
    play 'set autoflip=on' e4 undo board
    assert_stdout_has 'a b c d e f g h'
}

run_tests
