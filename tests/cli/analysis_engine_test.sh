#!/usr/bin/env bash
# Which engine analyses and reviews.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/engines.sh
source "$(dirname "$0")/../support/engines.sh"

configure() {
    mkdir -p "$XDG_CONFIG_HOME/tabiya"
    printf 'set %s\n' "$@" >"$XDG_CONFIG_HOME/tabiya/tabiyarc"
    echo '1. e4 *' >game.pgn
}

test_it_gives_hints_with_its_own_options_and_does_not_play() {
    configure "analysis-engine=$(scripted prompt h2h4)" analysis-options=Hash=7 \
        engine-options=Level=2 movetime=10
    play hint
    assert_stdout_has h4
    assert engine_heard 'Hash value 7'
    rm engine.log
    play 'play white' e4 pgn
    assert_stdout_has '[Black "tabiya level 2"]'
    refute test -e engine.log
}

test_it_can_be_the_built_in_one_beside_another_opponent() {
    configure engine=./missing analysis-engine=built-in
    play e4 'review depth=1'
    assert_stdout_has accuracy
}

test_the_subcommand_follows_it_unless_told_otherwise() {
    configure "analysis-engine=$(scripted prompt e7e5 e2e4)" analysis-options=Hash=7
    run "$TABIYA" review --depth 1 --engine built-in game.pgn
    assert_status 0
    refute test -e engine.log
    run "$TABIYA" review game.pgn
    assert_status 0
    assert engine_heard 'Hash value 7'
}

test_the_subcommand_ignores_the_engine_that_plays() {
    configure engine=./missing engine-options=Odd=1 analysis-options=Odd=2
    run "$TABIYA" review --depth 1 game.pgn
    assert_status 0
    assert_stdout_has '[%eval'
}

run_tests
