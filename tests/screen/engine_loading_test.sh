#!/usr/bin/env bash
# An engine that is slow to load: the wait is shown, costs no time on the clock, and can be ended.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"
# shellcheck source=../support/engines.sh
source "$SOURCE_ROOT/tests/support/engines.sh"

# At the second move, since the first is never timed. The message comes after a whole second.
test_loading_is_off_the_clock() {
    echo '1. e4 e5 *' >game.pgn
    screen_start --play black --clock 1+0 --engine "$(scripted loads g1f3)" game.pgn
    wait_for 'The engine is loading; Esc gives up.'
    assert_equal "$(screen_text | grep -oE '[0-9]:[0-9]{2}')" $'1:00\n1:00'
    : >release
    wait_for_match '2\. .*f3'
    assert_file_has engine.log 'go wtime 60000 btime 60000'
    assert_lacks "$(screen_text)" loading
}

test_escape_gives_up_and_keeps_the_game() {
    screen_start --play white --engine "$(scripted loads e7e5)"
    wait_for 'White to move'
    screen_enter e4
    wait_for 'Black to move. The engine is loading; Esc gives up.'
    screen_keys Escape
    wait_for 'was stopped before it had loaded'
    wait_until engines_have_ended
    : >release
    screen_enter ':play white'
    wait_for_match '1\. e4 +e5'
}

test_a_hint_analysis_and_a_review_show_the_wait_too() {
    local key
    echo '1. e4 *' >game.pgn
    screen_start --engine "$(scripted loads)" game.pgn
    wait_for 'White to move'
    for key in H C-e V; do
        screen_keys "$key"
        wait_for 'The engine is loading; Esc gives up.'
        screen_keys Escape
        wait_for 'was stopped before it had loaded'
        wait_until engines_have_ended
    done
}

test_an_engine_that_was_slow_to_load_is_kept_for_the_next_hint() {
    screen_start --engine "$(scripted loads e2e4 d2d4)"
    wait_for 'White to move'
    screen_keys H
    wait_for 'The engine is loading'
    : >release
    wait_for 'Hint: e4.'
    screen_keys H
    wait_for 'Hint: d4.'
}

test_plain_mode_tells_of_the_wait_and_can_give_up() {
    screen_start --plain --engine "$(scripted loads)"
    wait_for 'White>'
    screen_enter hint
    wait_for "The engine is loading; \`cancel\` gives up."
    screen_keys C-c
    wait_for 'was stopped before it had loaded'
    wait_until engines_have_ended
}

test_a_review_from_the_shell_tells_of_the_wait() {
    echo '1. e4 *' >game.pgn
    screen_start review --engine "$(scripted loads e7e5 e2e4)" -o out.pgn game.pgn
    wait_for 'The engine is loading; Ctrl-C gives up.'
    : >release
    wait_for_exit 0
    assert_file_has out.pgn '[%eval'
}

test_a_script_tells_of_the_wait() {
    echo hint >script
    # shellcheck disable=SC2016 # The inner shell expands these.
    screen_start_command sh -c 'exec "$0" --engine "$1" <script' "$TABIYA" "$(scripted loads e2e4)"
    wait_for 'The engine is loading; Ctrl-C gives up.'
    : >release
    wait_for 'Hint: e4.'
    wait_for_exit 0
}

run_tests
