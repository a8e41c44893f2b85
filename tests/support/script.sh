# shellcheck shell=bash
# Driving plain mode through standard input. This includes tap.sh.
#
#     open_with game.pgn --game 2    # the arguments of every later `play`
#     play e4 e5 'comment Solid' pgn # a line for each argument; none may be refused
#     assert_moves '1. e4 e5 {Solid} *'

# shellcheck source=tests/support/tap.sh
source "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

board_arguments=()

open_with() {
    board_arguments=("$@")
}

# try LINE...: runs the lines, whatever comes of them.
try() {
    run "$TABIYA" "${board_arguments[@]}" < <(printf '%s\n' "$@")
}

play() {
    try "$@"
    assert_stderr ''
    assert_status 0
}

# refused REASON LINE...: the last line, and no other, is refused.
refused() {
    local reason=$1
    shift
    try "$@"
    assert_status 1
    assert_equal "$(stderr | cut -d' ' -f1-2)" "<stdin>:$#:1: error:"
    assert_stderr_has "$reason"
}

# assert_moves MOVETEXT: of the game that a last line `pgn` printed.
assert_moves() {
    assert_equal "$(stdout | sed '1,/^$/d' | grep . | paste -sd' ' -)" "$1"
}
