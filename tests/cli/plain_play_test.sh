#!/usr/bin/env bash
# Playing in plain mode: moves, refusals, and the ends of games.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

SHUFFLE=(Nf3 Nf6 Ng1 Ng8)

test_a_script_prints_only_what_it_asks_for() {
    play e4 '' '# a remark' $' :e5\r' fen
    assert_stdout 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2'
}

test_typed_moves_are_forgiving() {
    play 5254 '47 45' ed5 g8-f6 nf3 c7c6 dxc6 e6 cb7 Be7 ba8q 0-0 pgn
    assert_moves '1. e4 d5 2. exd5 Nf6 3. Nf3 c6 4. dxc6 e6 5. cxb7 Be7 6. bxa8=Q O-O *'
}

test_index_coordinates_are_row_then_column() {
    play 'set coords=index' '12 22' board
    assert_stdout_has '2  . . P . . . . .'
    assert_stdout_has '   0 1 2 3 4 5 6 7'
}

test_a_refusal_says_why() {
    refused 'your own piece is there' Nd2
    refused 'the path is blocked' Bc4
    refused 'a knight cannot move that way' g1g3
    refused 'off the board' e2e9
    refused 'not your piece' e7e5
    refused 'check' e4 e5 Qh5 f6
    refused 'Nbd2' d4 d5 Nf3 Nf6 Nd2
    refused 'not a move or a command' und
    refused 'takes no arguments' 'undo 2'
    refused 'only on the full screen' select
}

test_a_script_goes_on_after_a_refusal() {
    try e4 e4 e5 pgn
    assert_status 1
    assert_moves '1. e4 e5 *'
}

test_checkmate_ends_the_game() {
    play f3 e5 g4 Qh4 'tag Result'
    assert_stdout $'Black wins by checkmate, 0-1.\n0-1'
    refused 'the game is over' f3 e5 g4 Qh4 a3
    refused 'the game is over' f3 e5 g4 Qh4 resign
}

test_stalemate_and_dead_material_end_the_game() {
    play 'fen 7k/8/8/6Q1/8/8/8/K7 w - - 0 1' Qg6 'tag Result'
    assert_stdout $'Draw by stalemate, 1/2-1/2.\n1/2-1/2'
    play 'fen 7k/8/8/8/8/8/1r6/K7 w - - 0 1' Kb2
    assert_stdout 'Draw by insufficient material, 1/2-1/2.'
}

test_threefold_repetition_must_be_claimed() {
    play "${SHUFFLE[@]}" "${SHUFFLE[@]}" 'tag Result'
    assert_stdout_has 'can claim threefold repetition'
    assert_stdout_lacks '1/2'
    play "${SHUFFLE[@]}" "${SHUFFLE[@]}" draw
    assert_stdout_has 'Draw by threefold repetition, 1/2-1/2.'
}

test_a_claim_may_name_its_move() {
    play "${SHUFFLE[@]}" Nf3 Nf6 Ng1 'draw Ng8'
    assert_stdout 'Draw by threefold repetition, 1/2-1/2.'
    try e4 'draw e5' pgn
    assert_status 1
    assert_moves '1. e4 *'
}

test_fivefold_repetition_ends_the_game() {
    refused 'the game is over' "${SHUFFLE[@]}" "${SHUFFLE[@]}" "${SHUFFLE[@]}" "${SHUFFLE[@]}" e4
    assert_stdout_has 'Draw by fivefold repetition, 1/2-1/2.'
}

test_fifty_moves_are_claimed_and_seventy_five_are_not() {
    play 'fen 7k/8/8/8/8/8/8/KR6 w - - 99 80' Rb2 draw
    assert_stdout_has 'Draw by the fifty-move rule, 1/2-1/2.'
    play 'fen 7k/8/8/8/8/8/8/KR6 w - - 149 80' Rb2
    assert_stdout_has 'Draw by the seventy-five-move rule, 1/2-1/2.'
}

test_resignation_and_agreement() {
    play e4 resign
    assert_stdout 'White wins by resignation, 1-0.'
    play e4 'resign white'
    assert_stdout 'Black wins by resignation, 0-1.'
    refused 'the game is over' e4 draw e5
    assert_stdout 'Draw by agreement, 1/2-1/2.'
}

test_a_lone_king_cannot_win_by_resignation() {
    play 'fen 7k/8/8/8/8/8/8/KR6 w - - 0 1' resign
    assert_stdout 'Draw by resignation, against insufficient material, 1/2-1/2.'
}

test_takeback_withdraws_the_result_of_its_move() {
    play f3 e5 g4 Qh4 takeback pgn
    assert_moves '1. f3 e5 2. g4 *'
    refused 'no move to take back' takeback
}

test_analysis_leaves_a_recorded_result_alone() {
    echo '1. f3 e5 2. g4 1-0' >game.pgn
    open_with game.pgn
    play end Qh4 pgn
    assert_moves '1. f3 e5 2. g4 Qh4# 1-0'
    play end Qh4 takeback d5 pgn
    assert_moves '1. f3 e5 2. g4 d5 1-0'
}

test_a_line_may_hold_several_moves() {
    play 'e4 e5' '2. Nf3 Nc6 3.Bb5 3... a6' '4 Bxc6 dc 5171' pgn
    assert_moves '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *'
    play d4 'd5 c4 e6' undo pgn
    assert_moves '1. d4 *'
    play 'e2 e4' 'Ng8 f6' pgn
    assert_moves '1. e4 Nf6 *'
}

# shellcheck disable=SC2016 # Glyphs.
test_typed_glyphs_and_a_final_result_are_kept() {
    play 'e4! e5?? 2. Qh5 !? +- Nc6$2 1-0' pgn
    assert_moves '1. e4 $1 e5 $4 2. Qh5 $5 $18 Nc6 $2 1-0'
    play 'e2 e4!' back 'e4!' 'd5 Bb5+?!' '½-½' pgn
    assert_moves '1. e4 $1 d5 2. Bb5+ $6 1/2-1/2'
    play 'e4! e5 0-1' undo 'f3 e5 g4 Qh4# 0-1' pgn
    assert_moves '1. f3 e5 2. g4 Qh4# 0-1'
    play 'Nf3, Nf6, Ng1=' pgn
    assert_moves '1. Nf3 Nf6 2. Ng1 $10 *'
    refused '1-0: the result is 0-1' 'f3 e5 g4 Qh4# 1-0'
    refused 'at the end of the main line' e4 back 'd4 1-0'
    refused '1-0: that is not a move' 'e4 1-0 e5'
}

test_one_bad_move_refuses_its_whole_line() {
    refused '2... Nf5: a knight cannot move that way' 'e4 e5 Nf3 Nf5'
    refused '1. Nf4: a knight' 'Nf4 e5 d4'
    refused '2.Ke3: a king' '1.e4 e5 2.Ke3'
    try d4 'd5 c4 oops' pgn
    assert_moves '1. d4 *'
    try e4 resign start 'e4 e5' fen
    assert_stdout_has 'PPPPPPPP/RNBQKBNR w'
}

test_a_mistyped_name_is_answered_with_the_nearest() {
    local slip
    for slip in analyze=analyse udno=undo coment=comment flipp=flip resi=resign Flip=flip; do
        refused "the nearest is \`${slip#*=}\`" "${slip%=*}"
    done
    refused "the nearest is \`takeback\`" 'help takback'
    refused "the nearest is \`theme\`" 'set them=green'
    refused "\`help\` lists them" frobnicate
}

run_tests
