#!/usr/bin/env bash
# Engines that misbehave: each gets a clear message, the game is kept, and nothing is left running.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/engines.sh
source "$SOURCE_ROOT/tests/support/engines.sh"

# assert_survives MESSAGE MANNER [MOVE...]
assert_survives() {
    open_with --play white --set "movetime=${MOVETIME:-600000}" --engine "$(scripted "${@:2}")"
    try e4 pgn
    assert_status 1
    assert_stderr_has "$1"
    assert_stderr_has 'The game is kept'
    assert_moves '1. e4 *'
    wait_until engines_have_ended
}

test_a_missing_engine() {
    open_with --play white --engine no-such-engine
    try e4 pgn
    assert_status 1
    assert_stderr_has 'start the engine no-such-engine: there is no such program'
    assert_moves '1. e4 *'
    open_with --engine no-such-engine
    refused 'no such program' analyse
    refused 'no such program' hint
}

test_a_silent_engine() {
    assert_survives 'did not answer within 10 seconds' silent
}

test_an_engine_that_dies() {
    assert_survives 'Scripted exited with status 3' dies
    assert_survives 'Scripted died' crashes
}

test_an_engine_that_floods() {
    assert_survives 'Scripted flooded its output' floods
}

test_an_engine_that_ignores_stop() {
    MOVETIME=10 assert_survives 'Scripted ignored the order to stop' deaf e7e5
}

test_an_engine_that_ignores_a_limit_of_nodes_is_stopped() {
    echo '1. e4 *' >game.pgn
    run "$TABIYA" review --nodes 1000 --engine "$(scripted counts e7e5 e2e4 e2e4)" game.pgn
    assert_status 0
    assert_stdout_has '[%eval -7.77]'
    assert_file_has engine.log 'go nodes 1000'
}

test_an_illegal_move() {
    assert_survives "Scripted played an illegal move, 'e7e4'" prompt e7e4
    assert_survives "illegal move, '0000'" prompt 0000
}

test_the_game_goes_on_with_another_engine() {
    open_with --play white --engine "$(scripted dies)"
    try e4 "set engine=$(scripted prompt c7c5)" 'play white' pgn
    assert_moves '1. e4 c5 *'
}

test_the_clock_of_an_engine_that_has_failed_stands_still() {
    echo '1. e4 e5 *' >game.pgn
    run "$TABIYA" game.pgn --play white --clock 10 --engine ./missing < <(
        printf '%s\n' fen Nf3 clock
        eventually grep -qs Black "$TEST_STATE/stdout"
        sleep 1.1
        echo clock
    )
    assert_stderr_has 'The game is kept'
    assert_has "$(stdout | tail -n 1)" 'Black 10:00'
}

test_but_it_runs_once_a_person_has_taken_over() {
    echo '1. e4 e5 *' >game.pgn
    run "$TABIYA" game.pgn --play white --clock 10 --engine ./missing < <(
        printf '%s\n' fen Nf3 Nc6 Bb5 clock
        eventually grep -qs Black "$TEST_STATE/stdout"
        sleep 1.1
        echo clock
    )
    assert_has "$(stdout | tail -n 1)" 'Black 9:'
}

test_an_option_or_a_variant_that_the_engine_lacks() {
    open_with --engine "$(scripted prompt)"
    try 'set engine-options=Contempt=9' hint
    assert_stderr_has "has no option 'Contempt'"
    try 'new chess960=0' analyse
    assert_stderr_has 'does not play Chess960'
}

test_the_command_is_split_into_words_without_a_shell() {
    cp "$SOURCE_ROOT/tests/support/scripted_engine.sh" 'my engine'
    open_with --engine "'$BASH' \"my engine\" prompt e2e4 ; touch made \$(touch made) > made"
    play hint
    assert_stdout 'Hint: e4.'
    refute test -e made
}

test_no_engine_outlives_the_program() {
    local signal program
    mkfifo lines
    for signal in KILL TERM; do
        rm -f engine.log engine.pids
        "$TABIYA" --play black --set movetime=600000 --engine "$(scripted stubborn)" <>lines &
        program=$!
        wait_until engine_heard '^go'
        refute engines_have_ended
        kill -s "$signal" "$program"
        wait_until engines_have_ended
    done
}

run_tests
