#!/usr/bin/env bash
# The program behind `make match`.
# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

MATCH=$(dirname "$TABIYA")/tests/match/match
ENGINE="'$TABIYA' uci"

# At a fixed depth or count of nodes, the engine plays the same game every time.
test_the_score_is_the_first_engines_with_both_colours() {
    run "$MATCH" 2 "$ENGINE" '' 'depth 6' "$ENGINE" '' 'depth 1'
    assert_stdout 'won 2, drawn 0, lost 0: 100.0%'
    run "$MATCH" 2 "$ENGINE" '' 'nodes 50' "$ENGINE" '' 'depth 6'
    assert_stdout 'won 0, drawn 0, lost 2: 0.0%'
}

test_a_limit_needs_a_kind_and_a_number() {
    local limit
    for limit in '' 50 depth 'depth 0' 'plies 4'; do
        run "$MATCH" 2 "$ENGINE" '' 'depth 1' "$ENGINE" '' "$limit"
        assert_status 2
        assert_stderr_has "A LIMIT is 'movetime MS'"
    done
}

test_an_engine_that_fails_ends_the_match() {
    run "$MATCH" 2 "$ENGINE" '' 'movetime 10' "$ENGINE" Colour=blue 'movetime 10'
    assert_status 1
    assert_stderr_has "game 1: the engine tabiya"
}

run_tests
