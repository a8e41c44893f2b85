#!/usr/bin/env bash
# Training, typed.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

open_repertoire() {
    echo '1. e4 {then Nf3 [%cal Gg1f3]} e5 (1... c5 2. c3 {Alapin}) 2. Nf3 Nc6 3. Bb5 *' >lines.pgn
    open_with lines.pgn
}

open_puzzles() {
    printf '%s\n' '6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - - bm Ra8#; id "One";' \
        '4k3/8/8/8/8/8/8/4K2R w - - id "No solution";' \
        '4k3/p6p/8/8/8/8/8/4K3 b - - bm a5 h5; id "Three";' >set.epd
    open_with set.epd
}

open_reviewed_game() {
    printf '%s\n' '[White "Ann"]' '[Black "Bob"]' '' \
        '1. f3?! (1. e4 e5) e6? (1... e5) 2. g4!? {[%review blunder,,b1c3,2]} (2. Nc3 d5) Qh4# 0-1' \
        >game.pgn
    open_with game.pgn
}

test_a_repertoire_is_drilled_to_a_score() {
    open_repertoire
    play 'train white' e4 Nf3 Bb5 c3
    assert_stdout_has $'1. e4 is right.\nBlack plays 1... e5.'
    assert_stdout_has 'Line 2 of 2, after 1. e4 c5. Play your move for White.'
    assert_stdout_has '2. c3 {Alapin}'
    assert_stdout_has 'Score: 4 of 4 moves right first time (100%).'
}

test_a_wrong_move_is_refused_and_help_costs_the_point() {
    open_repertoire
    try 'train black' d5 fen hint hint e5 show cancel
    assert_stderr_has '1... d5 is not in your repertoire; try again'
    assert_stdout_has 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b'
    assert_stdout_has $'Hint: move the pawn on e7.\nHint: e5.'
    assert_stdout_has '2... Nc6 is the move.'
    assert_stdout_has 'Score: 0 of 2 moves right first time (0%), 1 wrong try, 1 hint, 1 shown.'
}

test_an_illegal_move_is_no_guess() {
    open_repertoire
    try train e5 e4 'train stop'
    assert_stdout_has 'Score: 1 of 1 move right first time (100%).'
}

test_nothing_gives_the_answer_away() {
    open_repertoire
    play train e4 pgn end describe board opening
    assert_equal "$(stdout | grep -c 'Nf3\|g1f3\|c5')" 0
    for command in tree analyse review list 'search Nf3' 'export pgn out.pgn' undo 'comment x' setup; do
        refused 'does not work during training' train "$command"
    done
    refused 'the moves ahead are hidden' train next
    open_puzzles
    play train pgn
    assert_equal "$(stdout | grep -c Ra8)" 0
}

test_the_file_and_the_unsaved_work_stay_as_they_are() {
    open_repertoire
    play train e4 'save copy.pgn'
    assert_equal "$(cat copy.pgn)" "$(cat lines.pgn)"
    refused 'nothing to undo' train e4 Nf3 Bb5 c3 undo
    open_with
    play d4 d5 'train black' d5 undo pgn
    assert_stdout_has '1. d4 *'
}

test_it_starts_at_the_move_on_the_board() {
    open_repertoire
    play e4 c5 train c3 fen
    assert_stdout_has 'Line 1 of 1, after 1. e4 c5.'
    assert_stdout_has 'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w'
    play flip train
    assert_stdout_has 'Play your move for Black.'
}

test_a_game_is_taken_up_where_it_was_left() {
    open_reviewed_game
    play 'train black' e6 cancel train Qh4
    assert_stdout_has 'Move 2 of 2, after 1. f3 e6 2. g4. Find the move that Black played.'
    assert_stdout_has 'That is the end of the game.'
}

test_puzzles_go_from_game_to_game() {
    open_puzzles
    play train Re8 Kd7 h5
    assert_stdout_has '1... Kd7 is as good, but the puzzle has another move.'
    assert_stdout_has '2 of 2 puzzles right first time (100%).'
    try train Kf1 Re8 h5
    assert_stdout_has $'will come back.\nPuzzle 3 of 3. Find the best move for Black.'
    assert_stderr_has '1. Kf1 is not the solution'
    assert_stdout_has '1 of 2 puzzles right first time (50%), 1 wrong try. Missed: puzzle 1.'
    assert_stdout_has 'Games without a solution: 1.'
    play train next-game cancel fen
    assert_stdout_has '4k3/p6p/8/8/8/8/8/4K3 b'
}

test_mistakes_are_replayed() {
    open_reviewed_game
    try 'train mistakes' f3 e4 e5 e4 Nc3
    assert_stdout_has 'Mistake 1 of 3. 1. f3 was an inaccuracy. Find a better move for White.'
    assert_stderr_has '1. f3 is an inaccuracy; try again'
    assert_stdout_has 'Mistake 1 of 3, again.'
    assert_stdout_has $'2. Nc3 is right.\nIt goes on 2... d5.'
    assert_stdout_has 'Score: 2 of 3 moves'
    play 'set name=Bob' 'train mistakes'
    assert_stdout_has 'Mistake 1 of 1, after 1. f3. 1... e6 was a mistake.'
}

test_the_computer_waits() {
    play e4 e5 Nf3 Nc6 'play white' 'train black' pgn
    assert_equal "$(stdout | grep '^1\. ')" '1. e4 *'
}

test_it_says_why_it_cannot_start() {
    refused 'this game has no moves to ask' train
    refused 'no move by Black' e4 'train black'
    refused 'no mistake is marked' e4 'train mistakes'
    refused 'takes white or black' 'train green'
    refused 'gives the answer in training' show
    echo '4k3/8/8/8/8/8/8/4K2R w - - bm Qh5;' >bad.epd
    open_with bad.epd
    refused 'bm Qh5: ' train
}

test_a_missed_puzzle_comes_back_until_it_is_solved() {
    open_puzzles
    play train show h5 show Ra8 fen
    assert_stdout_has 'This puzzle will come back.'
    assert_equal "$(stdout | grep -o '^Puzzle [^.]*' | tr '\n' '|')" \
        'Puzzle 1 of 3|Puzzle 3 of 3|Puzzle 1 of 3, again|Puzzle 1 of 3, again|'
    assert_stdout_has '1 of 2 puzzles right first time (50%), 2 shown. Missed: puzzle 1. Games without a solution: 1.'
    play train show h5 next-game
    assert_equal "$(stdout | grep -c again)" 1
}

test_a_missed_puzzle_comes_back_within_a_long_set() {
    printf '6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;\n%.0s' {1..8} >set.epd
    open_with set.epd
    play train show Ra8 Ra8 Ra8 Ra8 Ra8 Ra8
    assert_equal "$(stdout | grep '^Puzzle' | cut -d' ' -f2 | tr -d '\n')" 12345617
}

test_a_script_that_ends_early_still_gets_its_score() {
    open_repertoire
    play 'train white' e4
    assert_stdout_has 'Score: 1 of 1 move right'
}

test_a_puzzle_may_open_with_the_losers_move() {
    open_with "$SOURCE_ROOT/tests/data/faults/puzzle-opponent-first.pgn"
    play train Re8 Rd1
    assert_stdout_has $'Puzzle 1 of 2, after 1... Rxc5. Find the best move for White.\n2. Re8# is right.'
    assert_stdout_has '2 of 2 puzzles right'
}

test_a_solution_that_ends_with_a_reply_is_still_the_first_sides() {
    printf '%s\n' '[FEN "3r2k1/5ppp/8/8/1b6/8/5PPP/1R4K1 w - - 0 1"]' '1. h3 Bc5 *' >quiet.pgn
    open_with quiet.pgn
    play train
    assert_stdout_has 'Puzzle 1 of 1. Find the best move for White.'
}

test_the_orientation_tag_gives_the_side() {
    open_with "$SOURCE_ROOT/tests/data/faults/study-orientation.pgn"
    play train c6
    assert_stdout_has '1... c6 is right.'
    play 'train white' e4
    assert_stdout_has '1. e4 is right.'
}

test_a_mate_is_played_out_against_the_engine() {
    local operation
    for operation in 'dm 2' 'bm #2'; do
        echo "2k5/8/8/8/8/8/R7/1R2K3 w - - $operation;" >mate.epd
        open_with mate.epd
        play train Ra7 Rb8
        assert_stdout_has $'White mates in 2.\nBlack plays 1... Kd8.\nSolved.'
    done
    refused '1. Ra3 does not mate in time' train Ra3
    play train show show
    assert_stdout_has '2. Rb8# is the move.'
}

test_a_bad_move_gets_its_refutation() {
    echo '3r2k1/5ppp/8/8/1b6/8/5PPP/1R4K1 w - - bm h3;' >back-rank.epd
    open_with back-rank.epd
    refused '1. Rxb4 is not the solution' train Rxb4
    assert_stderr_has 'The engine answers 1... Rd1# (#-1)'
}

test_any_good_move_mends_a_mistake() {
    open_reviewed_game
    play 'train mistakes white' d4 cancel
    assert_stdout_has $'1. d4 is as good.\nSolved.'
    assert_stdout_has 'Score: 1 of 1 move right'
}

test_a_repertoire_asks_no_engine() {
    open_repertoire
    refused '1. d4 is not in your repertoire' 'train white' d4
    assert_stderr_lacks engine
}

test_without_an_engine_the_file_judges_and_a_goal_ends() {
    open_puzzles
    refused '1. Kf1 is not the solution' 'set engine=false' train Kf1
    refused 'the engine false' 'set engine=false' 'train endgames' hint
}

test_an_ending_is_played_out_and_a_slip_is_refused() {
    refused '2. Rd7+ lets the win slip' 'train endgames lucena' Rd1+ Rd7+
    assert_stdout_has 'Lucena position. '
    assert_stdout_has 'Win with White.'
    play 'train endgames 1' show show show show show show show show
    assert_stdout_has $'# is the move.\nWon.\nEnding 2 of'
    refused 'a number from 1 to' 'train endgames nonesuch'
}

run_tests
