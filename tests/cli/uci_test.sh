#!/usr/bin/env bash
# The built-in engine, as another chess program sees it.
source "$(dirname "$0")/../support/tap.sh"

uci() {
    printf '%s\n' "$@" | run "$TABIYA" uci
}

test_it_introduces_itself() {
    uci uci isready quit
    assert_status 0
    assert_stdout_has 'id name tabiya'
    assert_stdout_has 'option name Level type spin default 10 min 1 max 10'
    assert_stdout_has $'uciok\nreadyok'
}

test_it_reports_a_mate_in_moves() {
    uci 'position startpos moves f2f3 e7e5 g2g4' 'go depth 3'
    assert_stdout_has 'score mate 1'
    assert_stdout_has 'bestmove d8h4'
}

test_a_finished_game_has_no_move() {
    uci 'position startpos moves f2f3 e7e5 g2g4 d8h4' 'go depth 3'
    assert_stdout $'info depth 0 score mate 0\nbestmove 0000'
}

test_stop_ends_an_endless_search_with_a_move() {
    uci 'position fen 7k/8/8/8/8/8/6q1/7K w - - 0 1' 'go infinite' isready stop
    assert_stdout_has readyok
    assert_stdout_has 'bestmove h1g2'
}

test_it_moves_with_its_flag_about_to_fall() {
    uci 'position fen 7k/8/8/8/8/8/1q6/K7 w - - 0 1' 'go wtime 1 btime 1'
    assert_stdout_has 'bestmove a1b2'
}

# An endless search would answer `isready` at once, so its `readyok` would come before its move.
test_a_limit_of_zero_is_still_a_limit() {
    local limit
    for limit in 'movetime 0' 'depth 0' 'nodes 0' 'movetime -5'; do
        uci 'position fen 7k/8/8/8/8/8/1q6/K7 w - - 0 1' "go $limit" ucinewgame isready
        assert_stdout_has $'bestmove a1b2\nreadyok'
    done
}

test_an_endless_search_keeps_its_move_until_it_is_stopped() {
    uci 'position fen 7k/8/8/8/8/8/1q6/K7 w - - 0 1' 'go infinite depth 1' ucinewgame isready stop
    assert_stdout_has $'readyok\nbestmove a1b2'
}

test_a_huge_clock_is_not_taken_for_an_empty_one() {
    uci 'go wtime 3000000000 btime 3000000000 depth 6'
    assert_stdout_has 'info depth 6'
}

test_a_garbled_position_is_not_taken_for_the_first() {
    local position
    for position in 'startpos e2e4' 'start moves e2e4' ''; do
        uci "position $position" 'go depth 1'
        assert_stdout_has "a position is 'startpos' or 'fen FEN'"
        assert_stdout_has 'bestmove 0000'
    done
}

test_it_castles_as_chess960_writes_it() {
    local position='position fen 2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1'
    uci "$position" 'go depth 2 searchmoves e1c1'
    assert_stdout_has 'bestmove e1c1'
    uci 'setoption name UCI_Chess960 value true' "$position" 'go depth 2 searchmoves e1a1'
    assert_stdout_has 'bestmove e1a1'
}

test_bad_input_is_named_and_the_engine_carries_on() {
    uci 'position startpos moves e2e5' 'go depth 1' 'position fen 8/8/8/8/8/8/8/8 w - -' \
        'setoption name Level value 11' 'setoption name BookFile value missing.bin' isready
    assert_stdout_has $'info string \'e2e5\' is not a legal move\nbestmove 0000'
    assert_stdout_has 'info string bad FEN'
    assert_stdout_has "'11' is not a number from 1 to 10"
    assert_stdout_has missing.bin
    assert_stdout_has readyok
}

# `readyok` comes before the move only if the search is still open.
test_pondering_keeps_its_move_until_ponderhit_or_stop() {
    local limit ending
    for limit in 'depth 1' 'movetime 1' 'wtime 1 btime 1'; do
        for ending in ponderhit stop; do
            uci 'position fen 7k/8/8/8/8/8/1q6/K7 w - - 0 1' "go ponder $limit" ucinewgame \
                isready "$ending" isready
            assert_equal "$(stdout | grep -v ^info)" $'readyok\nbestmove a1b2\nreadyok'
        done
    done
}

test_the_expected_reply_is_given_to_a_program_that_ponders() {
    uci 'setoption name Ponder value true' 'position fen k7/8/1K6/8/8/8/8/7R b - - 0 1' 'go depth 4'
    assert_stdout_has 'bestmove a8b8 ponder h1h8'
}

test_a_polyglot_book_is_followed() {
    # The first position's key, the move a2a3, a weight, and four bytes that are not used.
    printf '\x46\x3b\x96\x18\x16\x91\xfc\x9c\x02\x10\x00\x01\x00\x00\x00\x00' >book.bin
    uci 'setoption name OwnBook value true' 'setoption name BookFile value book.bin' \
        'position startpos' 'go depth 2'
    assert_stdout 'bestmove a2a3'
}

run_tests
