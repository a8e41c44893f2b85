#!/usr/bin/env bash
# The script libraries themselves: a test that should fail does, and tmux behaves as promised.
source "$(dirname "$0")/../support/screen.sh"

# Runs BODY as the only test of a new script.
run_as_test() {
    printf 'source %q\ntest_it() {\n%s\n}\nrun_tests\n' \
        "$SOURCE_ROOT/tests/support/screen.sh" "$1" >inner.sh
    run env -u ONLY TMPDIR="${TEST_STATE%/*}" bash inner.sh
}

# assert_test_fails BODY REASON
assert_test_fails() {
    run_as_test "$1"
    assert_status 1
    assert_stdout_has 'not ok 1 - it'
    assert_stdout_has "$2"
}

test_a_true_assertion_passes() {
    run_as_test 'echo piped | run cat; assert_status 0; assert_stdout piped'
    assert_stdout $'ok 1 - it\n1..1'
}

test_a_signal_that_the_caller_ignores_still_reaches_a_program() {
    printf 'source %q\ntest_it() {\n%s\n}\nrun_tests\n' "$SOURCE_ROOT/tests/support/tap.sh" \
        "sh -c 'kill -HUP \$\$' || assert_equal \$? 129" >inner.sh
    run env -u ONLY nohup bash inner.sh
    assert_stdout $'ok 1 - it\n1..1'
}

test_a_false_assertion_fails_and_shows_what_it_saw() {
    assert_test_fails 'assert_equal seen wanted' '# seen'
    assert_test_fails 'assert_has seen wanted' '# seen'
    assert_test_fails 'assert_lacks seen ee' '# seen'
    assert_test_fails 'assert_matches seen ^e' '# seen'
    assert_test_fails 'run false; assert_status 0' 'but saw 1'
    assert_test_fails 'assert_file_lacks missing text' 'there is no file missing'
    assert_test_fails 'refute true' 'expected to fail'
    assert_test_fails 'refute no-such-command' 'the status is 127'
}

test_a_failure_cannot_be_lost() {
    assert_test_fails 'assert false | cat; assert true' 'expected to succeed'
    assert_test_fails 'false; assert true' 'failed: false'
    assert_test_fails 'true' 'asserts nothing'
}

test_a_sanitizer_report_fails_the_test() {
    # shellcheck disable=SC2016 # The inner test expands it.
    assert_test_fails 'assert true; echo overflow >"${ASAN_OPTIONS##*log_path=}.1"' '# overflow'
}

test_a_wait_ends_at_its_deadline() {
    assert_test_fails 'screen_start_command cat; DEADLINE=0 wait_for absent' 'waited in vain'
}

test_a_crash_on_the_screen_fails_the_test() {
    assert_test_fails 'screen_start_command cat; screen_signal KILL; wait_until screen_has_exited' \
        'died with status 137'
}

test_a_terminal_left_changed_is_noticed() {
    assert_test_fails 'screen_start_command stty -echo; wait_for_exit 0; assert_terminal_restored' \
        '# modes'
}

# What a program needs in its environment to stay away from real services.
OFFLINE=(
    TABIYA_{LICHESS,CHESSCOM}_URL=http://127.0.0.1:0 BROWSER=true {no_proxy,NO_PROXY}'=127.0.0.1'
    {http_proxy,https_proxy,all_proxy,HTTP_PROXY,HTTPS_PROXY,ALL_PROXY}'=none://none'
)

test_commands_and_panes_are_offline_whatever_the_caller_has_set() {
    local file setting
    export "${OFFLINE[@]/=*/=callers}" LICHESS_TOKEN=callers
    run_as_test "env >'$PWD/command'; screen_start_command sh -c 'env >\"$PWD/pane\"'
        wait_for_exit 0"
    assert_status 0
    for file in command pane; do
        refute grep -q ^LICHESS_TOKEN= "$file"
        for setting in "${OFFLINE[@]}"; do
            assert grep -qxF "$setting" "$file"
        done
    done
}

test_the_monkey_is_offline_in_the_same_way() {
    local setting
    for setting in "${OFFLINE[@]}"; do
        assert grep -qF "\"$setting\"" "$SOURCE_ROOT/tests/monkey/sandbox.c"
    done
}

test_typed_text_reaches_the_program_unchanged() {
    screen_start_command sh -c 'cat >typed; exit 3'
    screen_enter '-l Enter ♞;'
    wait_for '♞;'
    screen_keys ';' Enter C-d
    wait_for_exit 3
    assert_file typed $'-l Enter ♞;\n;'
    assert_terminal_restored
}

test_the_screen_has_a_fixed_size_until_it_is_resized() {
    screen_start_command sh -c 'trap "stty size" WINCH; stty size; while :; do sleep 0.05; done'
    wait_for '24 80'
    screen_resize 100 30
    wait_for '30 100'
}

test_colors_are_captured_only_on_request() {
    screen_start_command printf '\033[31mred'
    wait_for_colors $'\033[31mred'
    assert_equal "$(screen_row 1)" red
}

test_a_hang_up_ends_the_input() {
    screen_start_command sh -c 'cat; exit 4'
    screen_hang_up
    wait_for_exit 4
}

run_tests
