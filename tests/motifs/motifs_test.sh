#!/usr/bin/env bash
# The program behind `make motifs`.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

MOTIFS=$(dirname "$TABIYA")/tests/motifs/motifs
FORK='6k1/5ppp/8/8/1n6/8/5PPP/R3K3 w - - 0 1,h2h3 b4c2 e1d2 c2a1'
MATE='3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1,a1a7 d8d1'

test_precision_and_recall_are_counted_for_each_motif() {
    printf '%s\n' PuzzleId,FEN,Moves,Rating,Themes "a,$FORK,900,fork short" "b,$FORK,900,pin" \
        "c,$MATE,900,fork mate" "d,$MATE,900,fork mate" >puzzles.csv
    run "$MOTIFS" -v puzzles.csv
    assert_status 0
    assert_equal "$(stdout | grep -E '^(fork|mate|skewer)' | tr -s ' ')" 'mate 2 2 2 100.0% 100.0%
fork 2 3 1 50.0% 33.3%
skewer 0 0 0 - -'
    assert_equal "$(stdout | grep -c 'forking king and rook')" 1
}

test_a_file_without_themes_is_refused() {
    echo "a,$FORK,900" >puzzles.csv
    run "$MOTIFS" puzzles.csv
    assert_status 1
    assert_stderr_has 'puzzles.csv has no puzzle with themes'
}

run_tests
