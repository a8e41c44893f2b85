#!/usr/bin/env bash
# The opening command, and the option that chooses the table of names.
# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

run_lines() {
    printf '%s\n' "$@" >script
    run "$TABIYA" --plain <script
}

test_opening_names_the_position_on_the_board() {
    run_lines opening e4 c5 opening back opening
    assert_status 0
    assert_stdout $'No named opening\nB20 Sicilian Defence\nB00 King\'s Pawn Game'
}

test_a_file_replaces_the_built_in_names_until_the_option_is_emptied() {
    printf 'A10\tMine\t1. c4\n' >"$HOME/names.tsv"
    run_lines c4 'set openings=~/names.tsv' opening 'set openings=' opening
    assert_status 0
    assert_stdout $'A10 Mine\nA10 English Opening'
}

test_a_bad_file_leaves_the_names_as_they_were() {
    printf 'A10\tMine\t1. c4\n' >good.tsv
    printf 'A10\tOther\t1. c4\nA10\tOther\t1. c5\n' >bad.tsv
    run_lines c4 'set openings=good.tsv' 'set openings=bad.tsv' opening
    assert_status 1
    assert_stderr_has 'bad.tsv:2: at move 1'
    assert_stdout 'A10 Mine'
}

run_tests
