#!/usr/bin/env bash
# The name of the opening in the title bar.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

test_the_title_shows_the_opening_or_else_the_event() {
    printf '[Event "Club night"]\n\n1. e4 c5 2. c3 *\n' >game.pgn
    screen_start game.pgn
    wait_for_match 'game.pgn +Club night'
    screen_keys End
    wait_for_match 'game.pgn +B22 Sicilian: Alapin'
    screen_keys Left
    wait_for_match 'game.pgn +B20 Sicilian Defence'
    screen_keys Home
    wait_for_match 'game.pgn +Club night'
}

run_tests
