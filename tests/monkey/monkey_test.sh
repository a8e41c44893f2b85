#!/usr/bin/env bash
# A short run of the monkey, and proof that it sees each kind of fault.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

MONKEY=$(dirname "$TABIYA")/tests/monkey/monkey

# catches MESSAGE SCRIPT: the monkey fails on a stand-in that draws once, and then runs SCRIPT.
catches() {
    cat >stand-in <<END
#!/bin/sh
[ "\$1" != check ] || exec '$TABIYA' "\$@"
printf '\033[H\033[2J'
'$(command -v head)' -c 1 >/dev/null
$2
END
    chmod +x stand-in
    run env DEADLINE="${PATIENCE:-$DEADLINE}" "$MONKEY" stand-in 1 50
    assert_status 1
    assert_stderr_has "$1"
}

test_random_input_does_no_harm() {
    assert "$MONKEY" "$TABIYA" 1 2000 >summary
    assert_matches "$(cat summary)" ': [1-9][0-9]* saved files checked, 0 rounds failed'
}

test_a_crash_is_caught() {
    catches 'it died of signal 9' 'kill -KILL $$'
}

test_a_hang_is_caught() {
    PATIENCE=1 catches 'it hangs' 'while read -r _; do :; done'
}

test_a_sanitizers_report_is_caught() {
    catches 'a leak' 'echo a leak >../report.1'
}

test_a_file_that_does_not_read_back_is_caught() {
    catches 'games.pgn does not read back' "echo '1. Ke2 *' >>games.pgn"
}

run_tests
