#!/usr/bin/env bash
# Real games, with the built-in engine and with Stockfish, which `quickstart test` installs.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

MATE_IN_ONE='6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'
MATE_BY_CASTLING='2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1'
EVERY_LINE_MATES='7k/1R6/8/8/8/8/8/R3K3 w - - 0 1'

# A search ends by itself once its mates are certain. Cut short, Stockfish may give any move.
AMPLE_TIME=movetime=600000

test_the_built_in_engine_replies_at_its_level() {
    open_with --play white --level 2
    play e4 pgn
    assert_stdout_has '[Black "tabiya level 2"]'
    assert_matches "$(stdout)" '^1\. e4 [a-hN][a-h1-8]+ \*$'
}

test_each_side_may_have_its_own_level() {
    open_with --watch --level 1 --set black-engine-options=Level=2 --fen "$MATE_IN_ONE"
    play pgn
    assert_stdout_has $'[White "tabiya level 1"]\n[Black "tabiya level 2"]'
}

test_the_built_in_engine_is_found_without_a_path() {
    ln -s "$TABIYA" chess
    run "$BASH" -c "PATH=/nowhere; exec -a other ./chess --fen '$MATE_IN_ONE'" <<<hint
    assert_stdout 'Hint: Ra8#.'
}

test_stockfish_plays_a_whole_game_against_the_built_in_engine() {
    open_with --watch --level 1 --set white-engine=stockfish --set movetime=20
    play 'save game.pgn'
    assert_matches "$(cat game.pgn)" '^\[White "Stockfish .* level 1"\]$'
    assert_matches "$(cat game.pgn)" '^\[Result "(1-0|0-1|1/2-1/2)"\]$'
    run "$TABIYA" check game.pgn
    assert_status 0
}

test_stockfish_analyses_several_lines() {
    open_with --engine stockfish --set "$AMPLE_TIME" --fen "$EVERY_LINE_MATES"
    play analyse
    assert_matches "$(stdout)" '^1\) #1 depth [0-9]+: 1\. Ra8#$'
    assert_equal "$(stdout | cut -c1-2 | paste -sd' ' -)" '1) 2) 3)'
}

test_both_engines_castle_in_chess960() {
    local engine
    for engine in '' stockfish; do
        open_with --engine "$engine" --level 10 --set "$AMPLE_TIME" --play black --chess960 \
            --fen "$MATE_BY_CASTLING"
        play pgn
        assert_moves '1. O-O-O# 1-0'
    done
}

run_tests
