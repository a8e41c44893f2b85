#!/usr/bin/env bash
# The position editor, typed.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

test_one_line_sets_up_a_game() {
    play 'setup clear Ke1 Rh1 Pa2,b2 ke8 bb8 turn=black move=20 done' fen Kd7 pgn
    assert_stdout_has '[FEN "1b2k3/8/8/8/8/8/PP6/4K2R b K - 0 20"]'
    assert_stdout_has '20... Kd7 *'
}

test_the_editor_starts_from_the_board_and_adds_a_game() {
    play e4 setup -d8 -h1 'done' fen 'game 1' pgn
    assert_stdout_has 'rnb1kbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBN1 b Qkq - 0 1'
    assert_stdout_has '1. e4 *'
}

test_it_says_what_is_still_wrong() {
    refused 'not legal yet: White has no king' 'setup clear' 'done'
    refused 'Black has no king' 'setup clear' Ke1 'done'
    refused 'the kings stand next to each other' 'setup clear Ke1 ke2 done'
    refused 'a pawn cannot stand on a8' 'setup -a2 Pa8' fen
    refused "Black is in check, but it is White's move" 'setup clear Ke1 ke8 Re4 done'
    play 'setup clear Ke1' board describe
    assert_stdout_has $'1  . . . . K . . .'
    assert_stdout_has $'Black: nothing.\nturn=white castling=- ep=- move=1\nNot legal yet: Black has no'
}

test_castling_and_en_passant_follow_the_pieces() {
    play setup castling=Kq -a8 fen ra8 fen
    assert_equal "$(stdout | cut -d' ' -f3 | paste -sd' ' -)" 'K Kq'
    play 'setup clear Ke1 ke8 Pe5 pd5 ep=d6' fen turn=black turn=white fen
    assert_equal "$(stdout | cut -d' ' -f4 | paste -sd' ' -)" 'd6 -'
    refused 'not in place to castle kingside' 'setup -h1 castling=K'
    refused 'no pawn can just have passed e6' 'setup ep=e6'
}

test_chess960_keeps_its_castling() {
    play 'new chess960=0' 'setup -a2 done' pgn
    assert_stdout_has '[Variant "Chess960"]'
    assert_stdout_has '1PPPPPPP/BBQNNRKR w KQkq'
}

test_an_impossible_fen_can_be_mended() {
    play 'setup 8/8/8/8/8/8/8/4K3 b' ke8 Pa2 'done' fen
    assert_stdout '4k3/8/8/8/8/8/P7/4K3 b - - 0 1'
}

test_a_bad_word_changes_nothing() {
    try setup '-a2 Ke9' fen
    assert_stderr_has "'Ke9' is none of"
    assert_stdout_has /PPPPPPPP/
}

test_undo_and_cancel() {
    play setup -a2 -b2 undo fen cancel fen
    assert_equal "$(stdout | cut -d/ -f7 | paste -sd' ' -)" '1PPPPPPP PPPPPPPP'
    refused 'nothing to undo' e4 setup undo
}

test_the_game_behind_cannot_be_touched() {
    refused 'a position is being set up' e4 setup takeback
    refused "'e4' is none of" setup e4
}

test_piece_letters_follow_the_language() {
    play 'set lang=de' 'setup clear Ke1 ke8 Dd1 sb8 done' fen
    assert_stdout '1n2k3/8/8/8/8/8/8/3QK3 w - - 0 1'
}

run_tests
