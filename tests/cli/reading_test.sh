#!/usr/bin/env bash
# Files that are not text, and settling the reader's guesses.

# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

test_a_file_that_is_not_text_costs_no_other() {
    run "$TABIYA" export --to san "$TABIYA" - <<<'1. e4 *'
    assert_status 2
    assert_stderr_has 'it is not a text file'
    assert_stdout e4
}

test_a_guess_is_reported_once() {
    printf '[White "H\374bner"]\n\n1. Sf3 *\n\n%.0s' 1 2 3 >games.pgn
    run "$TABIYA" check games.pgn
    assert_stdout '3 games, 0 errors, 2 warnings'
    run "$TABIYA" check --encoding latin1 --lang de games.pgn
    assert_stdout '3 games, 0 errors, 0 warnings'
}

test_set_lang_settles_a_doubt_on_the_board() {
    printf '1. Nf3 *\n\n1. e4 e5 2. Re2 *\n' >games.pgn
    open_with games.pgn
    try 'game 2' 'set lang=fr' pgn
    assert_stderr_has 'settle it with set lang=en or set lang=fr'
    assert_moves '1. e4 e5 2. Ke2 *'

    open_with --set lang=fr games.pgn
    play pgn
    assert_moves '1. Nf3 *'
    try 'game 2' pgn
    assert_moves '1. e4 e5 2. Ke2 *'
}

test_set_encoding_reads_the_open_file_again() {
    printf '1. d4 *\n\n[White "R\351ti"]\n\n1. e4 *\n' >games.pgn
    open_with games.pgn
    try 'game 2' 'set encoding=cp1251' pgn
    assert_stdout_has '[White "Rйti"]'
    try 'game 2' 'comment Mine' 'set encoding=cp1251' pgn
    assert_stderr_has 'save or undo'
    assert_stdout_has '[White "Réti"]'
    assert_stdout_has '{Mine}'
}

test_the_moves_fill_in_a_short_fen() {
    run "$TABIYA" export <<<'[FEN "r3k2r/8/8/8/8/8/8/R3K1R1"] {Black} 23... 0-0-0 24. Kf1 *'
    assert_status 0
    assert_stdout_has '[FEN "r3k2r/8/8/8/8/8/8/R3K1R1 b Qkq - 0 23"]'
    assert_stdout_has '23... O-O-O 24. Kf1'
    assert_stderr_has 'does not say who may castle'
    run "$TABIYA" export --to san <<<'[Variant "Chess960"] [FEN "4rkr1/8/8/8/8/8/8/1RK5 w"] 1. O-O-O *'
    assert_stdout O-O-O
    run "$TABIYA" export --to fen <<<'[FEN "r3k3/8/8/8/8/8/8/4K3 w"] 1. Kf1 *'
    assert_stdout 'r3k3/8/8/8/8/8/8/5K2 b - - 1 1'
    run "$TABIYA" check <<<'[FEN "4k3/8/8/8/8/8/8/4K2R w -"] 1. O-O *'
    assert_status 1
}

test_a_bracket_before_the_first_move_does_not_cost_the_game() {
    run "$TABIYA" export --no-tags <<<'[White "A"] (1. d4 (1. c4) d5) 1. e4 e5 *'
    assert_status 1
    assert_stdout_has '{Unread: 1. (1. d4 (1. c4) d5)} 1. e4 e5 *'
}

test_moves_lost_to_a_semicolon_are_reported() {
    run "$TABIYA" check <<<'1. e4, e5; 2. Nf3, Nc6; 3. Bb5 1-0'
    assert_stderr_has "1:10: warning: game 1: a ';' starts a comment"
    run "$TABIYA" check <<<$'1. e4 e5 ; 2. f4 is bolder\n2. Nf3 ; 1 point\n*'
    assert_stderr ''
}

test_moves_after_a_blank_line_are_not_taken_for_text() {
    run "$TABIYA" export --to san <<<$'1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. OO\n\nOO 5. d3 1-0'
    assert_stdout 'e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O d3'
    run "$TABIYA" export --to san <<<$'1. e4\n\ne5 -- *'
    assert_stdout 'e4 e5 --'
}

test_an_ending_that_is_legal_both_ways_is_in_doubt_only_beside_foreign_games() {
    printf '[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Rd1 *\n\n' >games.pgn
    run "$TABIYA" export --to uci games.pgn
    assert_stdout a1d1
    assert_stderr ''

    printf '[Event "Paris"]\n\n1. Cf3 Cf6 *\n' >>games.pgn
    run "$TABIYA" export --to uci games.pgn
    assert_stderr_has 'in game 1 of games.pgn, R is read as a rook'
    run "$TABIYA" export --to uci --lang fr games.pgn
    assert_stdout $'e1d1\ng1f3 g8f6'
    assert_stderr ''
}

test_an_english_letter_in_another_language_is_explained() {
    run "$TABIYA" check --lang de <<<'1. Nf3 *'
    assert_stderr_has '1. Nf3: not a move with German piece letters'
}

test_dashes_after_a_move_number_are_part_of_it() {
    run "$TABIYA" export --to san <<<'1.- e4 e5 2.-Cf3 Cf6 3.- Ae2 Ae7 4.-0-0 *'
    assert_stdout 'e4 e5 Nf3 Nf6 Be2 Be7 O-O'
    run "$TABIYA" export --no-tags <<<'1. e4 {Best} 1. -- e5 (1. - c5) (1. — e6) (1... -- 2. d4) 2. -- d5 *'
    assert_status 0
    assert_stdout_has '1. e4 {Best} 1... e5 (1... c5) (1... e6) (1... -- 2. d4) 2. -- d5 *'
}

run_tests
