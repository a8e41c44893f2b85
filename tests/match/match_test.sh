#!/usr/bin/env bash
# The program behind `make match`.
# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

MATCH=$(dirname "$TABIYA")/tests/match/match

# The engine at a fixed depth, where it plays the same game every time. Its levels err at random.
write_engine() {
    cat >engine.sh <<'END'
while read -r line; do
    [[ $line != go* ]] || line="go depth $2"
    echo "$line"
done | "$1" uci
END
}

test_the_score_is_the_first_engines_with_both_colours() {
    local strong="bash engine.sh '$TABIYA' 6" weak="bash engine.sh '$TABIYA' 1"
    write_engine
    run "$MATCH" 2 1000 "$strong" '' "$weak" ''
    assert_stdout 'won 2, drawn 0, lost 0: 100.0%'
    run "$MATCH" 2 1000 "$weak" '' "$strong" ''
    assert_stdout 'won 0, drawn 0, lost 2: 0.0%'
}

test_an_engine_that_fails_ends_the_match() {
    run "$MATCH" 2 10 "'$TABIYA' uci" '' "'$TABIYA' uci" Colour=blue
    assert_status 1
    assert_stderr_has "game 1: the engine tabiya"
}

run_tests
