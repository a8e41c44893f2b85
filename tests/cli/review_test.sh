#!/usr/bin/env bash
# Reviewing games, with the subcommand and in plain mode.
# shellcheck disable=SC2016 # The dollar signs are PGN's.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

ENGINE="bash '$SOURCE_ROOT/tests/support/table_engine.sh' table"

REVIEWED='1. f3 $6 {[%eval -0.60] [%review inaccuracy,$6,e2e4,2]} (1. e4 e5)'
REVIEWED+=' 1... e5 {[%eval -0.70]} 2. g4 $4 {[%eval #-1] [%review blunder,$4,b1c3,1]} (2. Nc3)'
REVIEWED+=' 2... Qh4# {[%eval #0]} 0-1'

# fools_mate [PGN]: the game, and what the engine thinks of it.
fools_mate() {
    echo "${1:-1. f3 e5 2. g4 Qh4# 0-1}" >game.pgn
    printf '%s\n' 'cp 20 pv e2e4 e7e5' 'cp 60 pv e7e5' 'cp -70 pv b1c3' 'mate 1 pv d8h4' >table
    open_with --engine "$ENGINE" game.pgn
}

# The same as assert_moves, but for the reasons, which reasons_test.sh looks at.
assert_marks() {
    local moves
    moves=$(stdout | sed '1,/^$/d' | grep . | paste -sd' ' - | sed 's/ \[%reason [^}]*//g')
    assert_equal "$moves" "$1"
}

review() {
    run "$TABIYA" review --engine "$ENGINE" "$@"
}

test_moves_get_scores_and_faults_get_glyphs_and_lines() {
    fools_mate
    review game.pgn
    assert_status 0
    assert_stderr ''
    assert_marks "$REVIEWED"
    assert_stdout_has '[WhiteAccuracy "'
    assert_stdout_has '[BlackAccuracy "100.0"]'
}

test_the_users_annotations_stay() {
    fools_mate '1. f3!? {Odd [%clk 0:01:00]} (1. d4) e5 2. g4 $19 (2. Nc3 {Sane}) Qh4# 0-1'
    review game.pgn
    local expected='1. f3 $5 {Odd [%clk 0:01:00] [%eval -0.60] [%review inaccuracy,,e2e4,2]}'
    expected+=' (1. d4) (1. e4 e5) 1... e5 {[%eval -0.70]} 2. g4 $4 $19'
    expected+=' {[%eval #-1] [%review blunder,$4,b1c3,0]} (2. Nc3 {Sane}) 2... Qh4# {[%eval #0]} 0-1'
    assert_marks "$expected"

    stdout >once.pgn
    review once.pgn
    assert_stdout "$(cat once.pgn)"
}

test_another_review_replaces_only_its_own_marks() {
    fools_mate
    play review 'goto 1...' Nc3 'comment Mine' save
    printf '%s\n' 'cp 20 pv e2e4' 'cp 0 pv e7e5' 'cp 0 pv d2d4' 'mate 1 pv d8h4' >table
    review game.pgn
    local expected='1. f3 {[%eval 0.00]} 1... e5 {[%eval 0.00]} 2. g4 $4'
    expected+=' {[%eval #-1] [%review blunder,$4,d2d4,1]} (2. Nc3 {Mine}) (2. d4)'
    assert_marks "$expected 2... Qh4# {[%eval #0]} 0-1"
}

test_the_engines_own_choice_and_an_unscored_move_are_no_faults() {
    echo '1. e4 e5 2. Nf3 *' >game.pgn
    printf '%s\n' 'cp 20 pv e2e4' 'cp 900 pv d7d5' 'pv d2d4' 'cp 900 pv b8c6' >table
    review game.pgn
    assert_moves '1. e4 {[%eval -9.00]} 1... e5 2. Nf3 {[%eval -9.00]} *'
}

test_a_blunder_that_the_engine_would_have_played_is_not_blamed_on_the_move_before() {
    fools_mate
    printf '%s\n' 'cp 20 pv f2f3' 'cp 0 pv d7d5' 'cp 200 pv g2g4 | cp -10 pv b1c3' \
        'mate 1 pv d8h4' >table
    review game.pgn
    local expected='1. f3 {[%eval 0.00]} 1... e5 {[%eval -0.10]} 2. g4 $4'
    expected+=' {[%eval #-1] [%review blunder,$4,b1c3,1]} (2. Nc3)'
    assert_marks "$expected 2... Qh4# {[%eval #0]} 0-1"

    sed -i.old 's/|.*//' table
    review game.pgn
    assert_stdout_has '1. f3 {[%eval #-2]} 1... e5 {[%eval #-1]} 2. g4 {[%eval #-1]}'
}

test_a_better_move_without_a_line_is_searched_again() {
    fools_mate
    sed -i.old '3s/$/ d7d5/' table
    echo "$ENGINE | sed -u '0,/b1c3 d7d5/s/b1c3 d7d5/b1c3/'" >hasty
    ENGINE='bash hasty' review game.pgn
    assert_has "$(stdout | paste -sd' ' -)" '(2. Nc3 d5)'
}

test_a_win_that_the_engine_overlooks_still_marks_the_move_that_allowed_it() {
    fools_mate
    sed -i.old '4s/.*/cp 80 pv d7d5/' table
    review game.pgn
    assert_marks "$REVIEWED"
}

test_a_game_from_a_position_is_judged_from_that_position() {
    printf '[FEN "4k3/8/8/8/8/8/r7/4K3 b - - 0 1"]\n\n1... Re2+ *\n' >game.pgn
    printf '%s\n' '' 'cp 500 pv e8e7' 'cp 0 pv e1e2' >table
    review game.pgn
    assert_marks '1... Re2+ $4 {[%eval 0.00] [%review blunder,$4,e8e7,1]} (1... Ke7) *'
    assert_stdout_has BlackAccuracy
    assert_stdout_lacks WhiteAccuracy
}

test_broken_games_are_not_lost() {
    fools_mate $'1. f3 e5 2. Ke4 Nc6 *\n\n[Variant "Crazyhouse"]\n\n1. P@e4 *\n\n[Event "Bye"]\n\n1-0'
    review -o game.pgn game.pgn
    assert_status 1
    assert_has "$(paste -sd' ' game.pgn)" 'e5 {[%eval -0.70]} {Unread: 2. Ke4 Nc6}'
    assert_file_has game.pgn '1. P@e4 *'
    assert_file_has game.pgn '[Event "Bye"]'
}

test_a_failing_engine_costs_no_game() {
    fools_mate $'1. f3 *\n\n1. f3 e5 *\n\n1. d4 *'
    printf '%s\n' 'cp 20 pv f2f3' 'cp 60 pv e7e5' die >table
    review -o game.pgn game.pgn
    assert_status 2
    assert_stderr_has 'exited with status 3; the review stops at game 2 of game.pgn'
    assert_equal "$(grep '^1\.' game.pgn)" $'1. f3 {[%eval -0.60]} *\n1. f3 e5 *\n1. d4 *'
}

test_an_engine_that_is_of_no_use_writes_no_file() {
    fools_mate '1. f3 *'
    printf '%s\n' 'pv e2e4' 'pv e7e5' >table
    review -o out.pgn game.pgn
    assert_status 2
    assert_stderr_has 'gives no evaluations'
    run "$TABIYA" review --engine ./missing -o out.pgn game.pgn
    assert_status 2
    assert_stderr_has 'cannot start the engine'
    refute test -e out.pgn
}

test_a_filter_cannot_cost_the_input_its_other_games() {
    fools_mate $'1. d4 *\n\n1. f3 *'
    review --games 2 -o game.pgn game.pgn
    assert_status 2
    assert_file_has game.pgn '1. d4'
    review --games 2 game.pgn
    assert_stdout_has '1. f3 $6'
    assert_stdout_lacks d4
}

test_limits_are_checked_and_reach_the_engine() {
    fools_mate
    review --depth 0 game.pgn
    assert_status 2
    refused 'not a number of milliseconds' 'review movetime=soon'
    refused 'not depth, nodes or movetime' 'review hard'

    echo "tee -a heard | $ENGINE" >spy
    ENGINE='bash spy' review --depth 7 game.pgn
    open_with --engine 'bash spy' game.pgn
    play review 'review movetime=9'
    wait_until grep -q 'movetime 9' heard
    assert_equal "$(grep '^go' heard | uniq | paste -sd, -)" 'go depth 7,go movetime 120,go movetime 9'
}

test_the_built_in_engine_finds_a_blunder_repeatably() {
    echo '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0' >game.pgn
    run "$TABIYA" review --depth 3 -o once.pgn game.pgn
    assert_status 0
    assert_file_has once.pgn 'Nf6 $4'
    run "$TABIYA" review --depth 3 once.pgn
    assert_stdout "$(cat once.pgn)"
}

test_a_script_waits_for_the_review_and_one_undo_removes_it() {
    fools_mate
    play review pgn
    assert_marks "$REVIEWED"
    assert_stdout_has '% accuracy, 1 inaccuracy, 1 blunder. Black: 100.0% accuracy.'
    play review review undo pgn
    assert_moves '1. f3 e5 2. g4 Qh4# 0-1'
    assert_stdout_lacks '[WhiteAccuracy'
    refused 'no moves to review' new review
    refused 'no review is running' 'review stop'
}

test_the_board_leaves_a_line_that_a_review_removes() {
    fools_mate
    play review save
    sed -i.old '1s/.*/cp 20 pv d2d4/' table
    play e4 e5 review 'comment Start' pgn
    assert_stdout_has '{Start} 1. f3'
}

test_mistakes_are_visited_in_turn() {
    fools_mate
    refused '`review` finds them' next-mistake
    refused 'no earlier move' review next-mistake next-mistake previous-mistake previous-mistake
    assert_equal "$(stdout | sed 1d)" '1. f3: inaccuracy. Better was 1. e4. Black can answer f3 with 1... e5 2. Nc3.
2. g4: blunder, from -0.70 to #-1. Better was 2. Nc3. Playing g4 allows mate with Qh4#.
1. f3: inaccuracy. Better was 1. e4. Black can answer f3 with 1... e5 2. Nc3.'
}

run_tests
