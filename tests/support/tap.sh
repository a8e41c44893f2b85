# shellcheck shell=bash
# Tests in bash that print TAP. A script sources this file, defines functions named test_*, and
# ends with run_tests:
#
#     test_an_unknown_option_is_refused() {
#         run "$TABIYA" --colour-of-magic
#         assert_status 2
#         assert_stderr_has 'unknown option'
#     }
#
# Each test runs in an empty folder with a HOME of its own. It fails at the first assertion or
# command that fails, if a sanitizer reports anything, or if it asserts nothing.
# To run some of a script's tests: ONLY=unknown_option bash tests/cli/NAME_test.sh

# Under nohup or after `&`, some signals are ignored. The program under test would inherit that, and
# a shell cannot undo it.
if [[ -n $(trap -p HUP INT QUIT PIPE) ]]; then
    exec env --default-signal "$BASH" "$0" "$@"
fi

SOURCE_ROOT=${SOURCE_ROOT:-$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)}
TABIYA=${TABIYA:-$SOURCE_ROOT/build/tabiya}

# Seconds before a wait or a command counts as hung. Only a failing test ever waits this long.
DEADLINE=${DEADLINE:-60}

# fail LINE...: ends the test. The mark on disk makes that hold inside a pipeline or $(...) too.
fail() {
    printf '%s\n' "$@" >>"$TEST_STATE/failure"
    exit 1
}

# has_library NAME: whether the build has that optional library, such as ZLIB.
has_library() {
    grep -q "^#define HAVE_$1" "${TABIYA%/*}/config.h"
}

# skip REASON: ends the test without failing it.
skip() {
    echo " # SKIP $1" >"$TEST_STATE/skipped"
    count_assertion
    exit 0
}

# These skip the rest of the test in a build, or on a machine, without NAME.
needs_library() { has_library "$1" || skip "built without $1"; }
needs_program() { command -v "$1" >/dev/null || skip "$1 is not installed"; }

# ThreadSanitizer takes over a crash, and cannot start under a tight ulimit.
needs_no_tsan() { ! grep -q __tsan_init "$TABIYA" || skip 'built with ThreadSanitizer'; }

count_assertion() {
    : >"$TEST_STATE/asserted"
}

# run COMMAND...: keeps the exit status and both outputs for the assertions. Input may be piped in.
run() {
    local status=0 limit=()
    if command -v timeout >/dev/null; then
        limit=(timeout -k 5 "$DEADLINE")
    fi
    "${limit[@]}" "$@" >"$TEST_STATE/stdout" 2>"$TEST_STATE/stderr" || status=$?
    echo "$status" >"$TEST_STATE/status"
}

# What the last `run` printed.
stdout() { cat "$TEST_STATE/stdout"; }
stderr() { cat "$TEST_STATE/stderr"; }

# assert_equal ACTUAL EXPECTED
assert_equal() {
    count_assertion
    [[ $1 == "$2" ]] || fail 'expected:' "$2" 'but saw:' "$1"
}

# assert_has TEXT PART, and its opposite. PART is plain text, and may span lines.
assert_has() {
    count_assertion
    [[ -n $2 && $1 == *"$2"* ]] || fail 'expected to find:' "$2" 'but saw:' "$1"
}

assert_lacks() {
    count_assertion
    [[ $1 != *"$2"* ]] || fail 'expected not to find:' "$2" 'but saw:' "$1"
}

# assert_matches TEXT PATTERN: some line matches the extended regular expression.
assert_matches() {
    count_assertion
    grep -Eq -- "$2" <<<"$1" || fail 'expected a line to match:' "$2" 'but saw:' "$1"
}

# assert COMMAND..., as in `assert test -L link.pgn`; and its opposite.
assert() {
    count_assertion
    "$@" || fail "expected to succeed: $*"
}

refute() {
    count_assertion
    local status=0
    "$@" || status=$?
    ((status > 0 && status < 126)) || fail "expected to fail, but the status is $status: $*"
}

assert_status() {
    count_assertion
    local status
    status=$(cat "$TEST_STATE/status")
    [[ $status == "$1" ]] ||
        fail "expected status $1, but saw $status" 'stdout:' "$(stdout)" 'stderr:' "$(stderr)"
}

contents() {
    [[ -f $1 ]] || fail "there is no file $1"
    cat -- "$1"
}

# These ignore line ends at the very end. For exact bytes use `assert cmp A B`.
assert_file() { assert_equal "$(contents "$1")" "$2"; }
assert_file_has() { assert_has "$(contents "$1")" "$2"; }
assert_file_lacks() { assert_lacks "$(contents "$1")" "$2"; }
assert_stdout() { assert_file "$TEST_STATE/stdout" "$1"; }
assert_stdout_has() { assert_file_has "$TEST_STATE/stdout" "$1"; }
assert_stdout_lacks() { assert_file_lacks "$TEST_STATE/stdout" "$1"; }
assert_stderr() { assert_file "$TEST_STATE/stderr" "$1"; }
assert_stderr_has() { assert_file_has "$TEST_STATE/stderr" "$1"; }
assert_stderr_lacks() { assert_file_lacks "$TEST_STATE/stderr" "$1"; }

# eventually COMMAND...: tries it until it succeeds, and returns 1 at the deadline.
eventually() {
    local deadline=$((SECONDS + DEADLINE))
    until "$@"; do
        ((SECONDS <= deadline)) || return 1
        sleep 0.02
    done
}

# wait_until COMMAND..., as in `wait_until test -f game.pgn`.
wait_until() {
    count_assertion
    eventually "$@" || fail "waited in vain for: $*"
}

isolate_test() {
    export HOME=$TEST_STATE/home TMPDIR=$TEST_STATE/tmp INPUTRC=$TEST_STATE/inputrc
    export XDG_CONFIG_HOME=$HOME/.config XDG_DATA_HOME=$HOME/.local/share
    export XDG_STATE_HOME=$HOME/.local/state XDG_CACHE_HOME=$HOME/.cache
    export LC_ALL=C.UTF-8
    # Games are dated and cards fall due by the day, so midnight must be far off.
    export TZ=NOON$((10#$(date -u +%H) - 12))
    unset NO_COLOR COLORTERM LINES COLUMNS ESCDELAY TMUX TMUX_PANE VISUAL EDITOR
    unset DISPLAY WAYLAND_DISPLAY
    # shellcheck source=tests/support/offline.sh
    source "$SOURCE_ROOT/tests/support/offline.sh"

    # In files, reports survive a cleared screen and a test that expects a failing status.
    export ASAN_OPTIONS=${ASAN_OPTIONS:+$ASAN_OPTIONS:}log_path=$TEST_STATE/sanitizer
    export UBSAN_OPTIONS=${UBSAN_OPTIONS:+$UBSAN_OPTIONS:}log_path=$TEST_STATE/sanitizer
    export TSAN_OPTIONS=${TSAN_OPTIONS:+$TSAN_OPTIONS:}log_path=$TEST_STATE/sanitizer
    TSAN_OPTIONS+=:suppressions=$SOURCE_ROOT/tests/support/races.supp
    export LSAN_OPTIONS=suppressions=$SOURCE_ROOT/tests/support/leaks.supp:print_suppressions=0

    mkdir "$HOME" "$TMPDIR" "$TEST_STATE/work"
    : >"$INPUTRC"
    cd "$TEST_STATE/work" || exit
}

# Runs one test and says what went wrong. It must not be called as a condition, where bash would
# switch `set -e` off.
run_test() {
    (
        set -eE
        trap 'echo "line $LINENO failed: $BASH_COMMAND" >&2' ERR
        isolate_test
        "$1"
    ) </dev/null
    local status=$? report

    for report in "$TEST_STATE/failure" "$TEST_STATE"/sanitizer.*; do
        if [[ -f $report ]]; then
            cat "$report"
            status=1
        fi
    done
    if ((status == 0)) && [[ ! -f $TEST_STATE/asserted ]]; then
        echo 'the test asserts nothing'
        status=1
    fi
    return "$status"
}

# The test functions, in the order of the script.
list_tests() (
    shopt -s extdebug
    for name in $(compgen -A function test_ | grep -e "${ONLY:-.}"); do
        declare -F "$name"
    done | sort -k2,2n | cut -d' ' -f1
)

run_tests() {
    local name title status count=0 failures=0
    for name in $(list_tests); do
        count=$((count + 1))
        title=${name#test_}
        TEST_STATE=$(mktemp -d "${TMPDIR:-/tmp}/tabiya.XXXXXX") || return

        run_test "$name" >"$TEST_STATE/log" 2>&1
        status=$?
        if ((status == 0)); then
            echo "ok $count - ${title//_/ }$(cat "$TEST_STATE/skipped" 2>/dev/null)"
        else
            failures=$((failures + 1))
            echo "not ok $count - ${title//_/ }"
            awk '{ print "# " $0 }' "$TEST_STATE/log"
        fi
        chmod -R u+rwx "$TEST_STATE"
        rm -rf "$TEST_STATE"
    done
    echo "1..$count"
    ((count > 0 && failures == 0))
}
