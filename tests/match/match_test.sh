#!/usr/bin/env bash
# The program behind `make match`.
# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

MATCH=$(dirname "$TABIYA")/tests/match/match

test_the_score_is_the_first_engines_with_both_colours() {
    run "$MATCH" 2 1000 "'$TABIYA' uci" Level=7 "'$TABIYA' uci" Level=1
    assert_stdout 'won 2, drawn 0, lost 0: 100.0%'
    run "$MATCH" 2 1000 "'$TABIYA' uci" Level=1 "'$TABIYA' uci" Level=7
    assert_stdout 'won 0, drawn 0, lost 2: 0.0%'
}

test_an_engine_that_fails_ends_the_match() {
    run "$MATCH" 2 10 "'$TABIYA' uci" '' "'$TABIYA' uci" Colour=blue
    assert_status 1
    assert_stderr_has "game 1: the engine tabiya"
}

run_tests
