#!/usr/bin/env bash
# Playing against the computer from a script, with engines that are told what to play.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/engines.sh
source "$SOURCE_ROOT/tests/support/engines.sh"

ROOK_ENDING='4k3/8/8/8/8/8/r7/4K2R w K - 0 40'

# against SIDE MOVE...
against() {
    open_with --play "$1" --engine "$(scripted prompt "${@:2}")"
}

test_new_takes_play_as_the_command_line_does() {
    open_with --engine "$(scripted prompt d2d4)"
    play 'new play=black'
    assert_stdout_has 'White plays 1. d4.'
}

test_a_script_waits_for_each_reply() {
    against white e7e5 b8c6
    play e4 Nf3 fen
    assert_stdout 'Black plays 1... e5.
Black plays 2... Nc6.
r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3'
}

test_the_computer_opens_against_black_and_the_players_are_named() {
    against black d2d4 c2c4
    play 'set name=Vera Menchik' d5 pgn 'new side=white' pgn
    assert_stdout_has '1. d4 d5 2. c4 *'
    assert_stdout_has $'[White "Scripted"]\n[Black "Player"]'
    assert_stdout_has '[White "Vera Menchik"]'
}

test_a_name_that_the_user_gave_stays() {
    against white e7e5
    play 'tag Black The Turk' e4 pgn
    assert_stdout_has '[Black "The Turk"]'
}

test_a_game_between_people_keeps_no_engine_name() {
    against white
    play 'new opponent=human' e4 e5 pgn
    assert_stdout_has $'[White "?"]\n[Black "?"]'
    assert_moves '1. e4 e5 *'
}

test_the_computer_can_mate() {
    against white e7e5 d8h4
    play f3 g4
    assert_stdout_has $'Black plays 2... Qh4#.\nBlack wins by checkmate, 0-1.'
}

test_takeback_returns_to_your_turn() {
    against white e7e5 b8c6 g8f6
    play e4 Nf3 takeback Bc4 pgn
    assert_moves '1. e4 e5 2. Bc4 Nf6 *'
    against black e2e4
    refused 'no move to take back' takeback
}

test_takeback_does_not_let_a_variation_become_the_game() {
    against white e7e5 c7c5
    play e4 start d4 start end takeback pgn
    assert_moves '*'
    play e4 start d4 start end takeback undo pgn
    assert_moves '1. e4 (1. d4) 1... e5 *'
}

test_undo_and_redo_take_a_move_with_its_reply() {
    against white e7e5 b8c6
    play e4 Nf3 undo pgn
    assert_moves '1. e4 e5 *'
    play e4 Nf3 undo undo redo redo pgn
    assert_moves '1. e4 e5 2. Nf3 Nc6 *'
}

test_the_computer_does_not_answer_in_a_variation() {
    against white e7e5
    play e4 start d4 d5 pgn
    assert_moves '1. e4 (1. d4 d5) 1... e5 *'
}

test_play_goes_on_from_the_end_and_adds_a_game_elsewhere() {
    open_with --engine "$(scripted prompt g1f3)"
    play e4 e5 'play black' pgn
    assert_moves '1. e4 e5 2. Nf3 *'
    play e4 e5 Bc4 back 'play black' pgn
    assert_stdout_has '[FEN "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"]'
    assert_moves '2. Nf3 *'
}

test_an_unfinished_game_in_a_file_is_resumed() {
    echo '1. e4 e5 *' >game.pgn
    open_with game.pgn --play black --engine "$(scripted prompt g1f3)"
    play pgn
    assert_moves '1. e4 e5 2. Nf3 *'
}

test_play_off_and_opening_a_file_dismiss_the_computer() {
    against white e7e5
    play 'play off' e4 c5 pgn
    assert_moves '1. e4 c5 *'
    play 'open! other.pgn' e4 c5 pgn
    assert_moves '1. e4 c5 *'
}

test_the_engine_is_told_the_clocks_or_else_the_time_for_a_move() {
    against white e7e5
    play 'clock 5+3' e4 pgn
    assert_matches "$(cat engine.log)" '^go wtime [0-9]+ btime [0-9]+ winc 3000 binc 3000$'
    assert_matches "$(stdout)" 'e5 \{ ?\[%clk'
    play 'set movetime=70' e4
    assert_file_has engine.log 'go movetime 70'
}

test_the_computer_can_lose_on_time() {
    open_with --engine "$(scripted slow g1f3)"
    play e4 e5 'clock 0.02' 'play black' pgn # the first moves are not timed
    assert_stdout_has 'Black wins on time, 0-1.'
}

test_options_level_and_book_reach_the_engine() {
    printf '%016d' 0 >book.bin
    against white e7e5
    play 'set engine-options=hash = 64' 'set level=4' 'set book=book.bin' e4
    assert_file_has engine.log 'setoption name Hash value 64'
    assert_file_has engine.log 'setoption name Skill Level value 6'
    assert_file_has engine.log 'setoption name BookFile value book.bin'
    assert_file_has engine.log 'depth 4'
}

test_a_new_game_is_announced_before_the_first_search() {
    against white e7e5
    play e4
    assert_equal "$(head -5 engine.log | cut -d' ' -f1 | paste -sd' ' -)" \
        'uci ucinewgame isready position go'
}

test_a_limit_of_nodes_holds_for_moves_hints_and_analysis() {
    local command
    open_with --engine "$(scripted prompt e2e4)" --set nodes=500
    for command in 'play black' hint analyse; do
        rm -f engine.log
        play "$command"
        assert_equal "$(grep ^go engine.log)" 'go movetime 1000 nodes 500'
    done
}

test_a_side_may_have_its_own_limit_of_nodes() {
    open_with --play white --engine "$(scripted prompt e7e5)" --set black-nodes=1
    play e4 "set engine=$(scripted prompt g1f3)" hint
    assert_equal "$(grep ^go engine.log)" $'go movetime 1000 nodes 1\ngo movetime 1000'
}

test_a_review_takes_only_the_limit_of_nodes_that_it_is_given() {
    open_with --engine "$(scripted prompt e7e5 e2e4)" --set nodes=1
    play e4 review 'review nodes=900'
    assert_equal "$(grep ^go engine.log | uniq)" $'go movetime 120\ngo nodes 900'
}

test_the_book_is_played_for_an_engine_that_cannot_read_it() {
    # The key after 1. e4, the move a7a6, a weight, and four bytes that are not used.
    printf '\x82\x3c\x9b\x50\xfd\x11\x41\x96\x0c\x28\x00\x01\x00\x00\x00\x00' >book.bin
    against white e7e5
    OPTIONS='Hash type spin' play 'set book=book.bin' e4 d4 pgn
    assert_moves '1. e4 a6 2. d4 e5 *'
    OPTIONS='Hash type spin' play 'set book=book.bin' e4 takeback e4 pgn
    assert_moves '1. e4 a6 *'

    printf '%016d' 0 >>book.bin
    OPTIONS='Hash type spin' try 'set book=book.bin' e4
    assert_stderr_has 'book.bin is not a Polyglot book'
}

test_a_book_counts_an_en_passant_capture_that_is_illegal() {
    local engine
    # The key after 1. e4, with the e-file counted, and the move a4a3.
    printf '\x29\x63\x5d\xdc\x07\x44\x34\x90\x06\x10\x00\x01\x00\x00\x00\x00' >book.bin
    for engine in '' "$(scripted prompt a4a5)"; do
        open_with --play white --engine "$engine" --fen '8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1'
        OPTIONS='Hash type spin' play 'set book=book.bin' e4 pgn
        assert_moves '1. e4 Ka3 *'
    done
}

test_a_value_may_hold_commas_and_a_button_needs_none() {
    export OPTIONS=$'Backend type string\nName type string\nClear Hash type button\nHash type spin'
    against white e7e5
    play 'set engine-options=Backend="gpu=0, threads=2" , clear hash, Name="x",Clear Hash=,' e4
    assert_equal "$(grep setoption engine.log | tail -4)" 'setoption name Backend value gpu=0, threads=2
setoption name Clear Hash
setoption name Name value "x"
setoption name Clear Hash'
    try 'set engine-options=Hash' e4
    assert_stderr_has "needs a value for its option 'Hash'"
    try 'set engine-options=Backend=gpu=0,threads=2' e4
    assert_stderr_has "no option 'threads'; a value with a comma goes in double quotes"
}

test_the_engine_is_told_whether_it_plays_or_analyses() {
    local command
    export OPTIONS='UCI_AnalyseMode type check'
    against white e7e5
    play e4
    assert_equal "$(grep Mode engine.log)" 'setoption name UCI_AnalyseMode value false'
    open_with --engine "$(scripted prompt e7e5 e2e4)"
    for command in hint analyse review; do
        rm engine.log
        play e4 "$command"
        assert_equal "$(grep Mode engine.log | uniq)" 'setoption name UCI_AnalyseMode value true'
    done
}

test_chess960_follows_the_game_whatever_the_user_sets() {
    export OPTIONS='UCI_Chess960 type check'
    open_with --engine "$(scripted prompt e2e4)"
    play 'set engine-options=uci_chess960=true' hint
    assert_equal "$(grep 960 engine.log)" 'setoption name UCI_Chess960 value false'
    play 'set engine-options=UCI_Chess960=false' 'new chess960=0' hint
    assert_equal "$(grep 960 engine.log | tail -1)" 'setoption name UCI_Chess960 value true'
}

# Set from the start, since `set` replaces the engine, and the old one may have logged the option.
test_the_users_option_wins_over_the_level() {
    open_with --play white --engine "$(scripted prompt e7e5)" --level 4 \
        --set 'engine-options=Skill Level=17'
    play e4
    assert_equal "$(grep Skill engine.log)" 'setoption name Skill Level value 17'
}

test_bad_settings_are_refused() {
    echo 'not a book' >notes.txt
    refused 'notes.txt is not a Polyglot book' 'set book=notes.txt'
    refused 'cannot read none.bin' 'set book=none.bin'
    refused "has no name in '=64'" 'set engine-options==64'
    refused "level cannot be '11'" 'set level=11'
    refused 'takes white, black' 'play green'
    run "$TABIYA" --play white --watch
    assert_status 2
}

test_a_draw_is_accepted_when_the_computer_stands_worse() {
    against white e2e4
    SCORE='cp 300' play draw
    assert_stdout_has 'Draw by agreement, 1/2-1/2.'
    SCORE='mate -2' play draw
    assert_stdout 'The computer declines the draw.'
}

test_a_level_position_is_drawn_only_after_the_opening() {
    against white e2e4
    play draw
    assert_stdout 'The computer declines the draw.'
    against white h1h8
    play "fen $ROOK_ENDING" draw
    assert_stdout_has 'Draw by agreement'
}

test_a_hint_changes_nothing() {
    open_with --engine "$(scripted prompt g1f3)"
    refused 'nothing to undo' hint undo
    assert_stdout 'Hint: Nf3.'
}

test_each_side_may_have_its_own_engine() {
    open_with --watch --set "white-engine=$(scripted prompt f2f3 g2g4)" \
        --set "black-engine=$(scripted prompt e7e5 d8h4)" --set black-engine-options=Hash=2
    play pgn
    assert_moves '1. f3 e5 2. g4 Qh4# 0-1'
    assert_equal "$(grep -c 'Hash value 2' engine.log)" 1
}

test_engines_claim_a_repetition() {
    open_with --watch --set "white-engine=$(scripted prompt g1f3 f3g1 g1f3 f3g1)" \
        --set "black-engine=$(scripted prompt g8f6 f6g8 g8f6 f6g8)"
    play pgn
    assert_moves '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2'
}

test_analysis_is_scored_from_whites_side() {
    open_with --engine "$(scripted prompt 'c7c5 g1f3 d7d6')"
    SCORE='cp 31' play e4 analyse
    assert_stdout '1) -0.31 depth 7: 1... c5 2. Nf3 d6'
}

test_analysis_that_is_on_follows_the_position() {
    open_with --engine "$(scripted prompt d2d4 e7e5)"
    play 'analyse on' e4 'analyse off' e5
    assert_equal "$(stdout | cut -d: -f2)" $' 1. d4\n 1... e5'
}

test_a_line_is_added_as_a_variation() {
    open_with --engine "$(scripted prompt 'c7c5 g1f3')"
    play e4 e5 back analyse add-line pgn
    assert_moves '1. e4 e5 (1... c5 2. Nf3) *'
    refused 'has that line already' e4 analyse add-line add-line
    refused 'numbered 1 to 1' e4 analyse 'add-line 2'
    refused 'no line to add' e4 analyse e5 add-line
}

test_a_line_does_not_lengthen_a_finished_game() {
    open_with --engine "$(scripted prompt 'c7c5 g1f3')"
    play e4 resign analyse add-line pgn
    assert_moves '1. e4 (1. e4 c5 2. Nf3) 1-0'
}

run_tests
