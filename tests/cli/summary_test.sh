#!/usr/bin/env bash
# The summary of a game, from its annotations alone.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

# sum_up PGN: with an engine that would fail if it were wanted.
sum_up() {
    echo "$1" >game.pgn
    open_with --engine ./missing game.pgn
    play 'review summary'
}

# The rows' labels, and their counts of inaccuracies, mistakes and blunders.
faults() {
    stdout | awk '$2 ~ /%$/ { print $1, $3 $4 $5 }' | paste -sd, -
}

# scored MOVE:SCORE[:SECONDS]...: the moves, with their comments.
scored() {
    local word move score seconds
    for word in "$@"; do
        IFS=: read -r move score seconds <<<"$word"
        printf '%s {[%%eval %s]' "$move" "$score"
        [[ -z $seconds ]] || printf ' [%%clk 0:%02d:%02d]' $((seconds / 60)) $((seconds % 60))
        printf '} '
    done
}

# By Lichess's formula, the drop from 0.15 to -3.00 is a move of 30.4% accuracy.
test_the_table() {
    sum_up "[TimeControl \"60\"] $(scored 'f3??:-3.00:5' e5:-3.00:59) *"
    assert_stdout '            Accuracy  ?!  ?  ??
White          30.4%   -  -   1
  Opening      30.4%   -  -   1
Black         100.0%   -  -   -
  Opening     100.0%   -  -   -
Turning point 1. f3??
Time trouble  1. f3??      0:05'
}

test_a_move_counts_in_the_phase_that_it_was_played_in_and_phases_never_go_back() {
    # Seven pieces, then six after the capture, then seven again after the promotion.
    sum_up "[FEN \"r2qk2r/8/8/8/8/8/p7/3QKBNR w - - 0 1\"]
        $(scored 'Qxd8+?!:0' 'Kxd8?:0' Kf2:0 a1=Q:0 'Nf3??:0' Kc8:0) *"
    assert_equal "$(faults)" 'White 1-1,Ending --1,Black -1-,Ending -1-'
    assert_stdout_has '  Middlegame       -   1  -   -'
}

test_the_opening_ends_with_development_or_at_move_sixteen() {
    sum_up "[FEN \"rnbqkbnr/8/8/8/2B2B2/2NQ4/8/R3K1NR w - - 0 9\"]
        {[%eval 0]} $(scored 'Nf3?:0' 'Nc6??:0') *"
    assert_equal "$(faults)" 'White -1-,Opening -1-,Black --1,Middlegame --1'
    sum_up "[FEN \"rnbqkbnr/8/8/8/8/8/8/RNBQKBNR b - - 0 15\"]
        {[%eval 0]} $(scored Nc6:0 Nc3:0) *"
    assert_equal "$(faults)" 'White ---,Middlegame ---,Black ---,Opening ---'
}

test_a_blunder_that_was_handed_back_is_not_the_turning_point() {
    sum_up "$(scored 'e4??:-9' 'e5??:0' Nf3:0 'Nc6?:1.5' Bc4:1.5 Bc5:1.6) *"
    assert_stdout_has 'Turning point 1... e5??'
    sum_up "$(scored 'e4??:-3' e5:0.2 Nf3:0.2 'Nc6?:1.5' Bc4:1.5 Bc5:1.6) *"
    assert_stdout_has $'Turning point 2... Nc6?\n              +0.20 to +1.50'
    sum_up "$(scored e4:0.2 e5:0.3) *"
    assert_stdout_has 'Turning point none'
    assert_stdout_lacks 'Time trouble'
}

test_scores_without_glyphs_are_judged_and_a_mate_needs_no_score() {
    sum_up "$(scored f3:-0.6 e5:-0.7 'g4:#-1') Qh4# 0-1"
    assert_equal "$(faults)" 'White 1-1,Opening 1-1,Black ---,Opening ---'
    assert_stdout_has 'Black         100.0%'
}

test_time_trouble_is_under_a_tenth_of_the_starting_time() {
    local moves
    moves="$(scored e4:0:300 e5:0:100 'Nf3?:0:30' 'Nc6?:0:29' 'Bc4?!:0:5' 'Bc5??:0:9') *"
    sum_up "[TimeControl \"300+2\"] $moves"
    assert_equal "$(stdout | sed -n '/^Time/,$p')" 'Time trouble  2... Nc6?    0:29
              3... Bc5??   0:09'
    sum_up "$moves"
    assert_equal "$(stdout | sed -n '/^Time/,$p')" 'Time trouble  3... Bc5??   0:09'
    sum_up "[TimeControl \"40/400:30\"] $moves"
    assert_stdout_has 'Time trouble  2. Nf3? '
    sum_up "[TimeControl \"1/259200\"] $moves"
    assert_stdout_lacks 'Time trouble'
}

test_the_last_ten_seconds_are_always_time_trouble() {
    sum_up "[TimeControl \"60+0\"] $(scored e4:0:60 e5:0:60 'Nf3?:0:11' 'Nc6??:0:9') *"
    assert_equal "$(stdout | sed -n '/^Time/,$p')" 'Time trouble  2... Nc6??   0:09'
    sum_up "[TimeControl \"60+0\"] $(scored e4:0:60 e5:0:60 'Nf3?:0:11' Nc6:0:9) *"
    assert_stdout_has 'Time trouble  no mistakes'
}

test_a_score_from_the_tablebases_is_a_result() {
    sum_up '[FEN "8/8/3k4/8/3K4/8/3P4/8 b - - 0 1"] [WhiteAccuracy "17.0"]
        1... Ke6 {[%eval 200.00]} 2. Kc3?? {[%eval 0.00]} Kd5 {[%eval 0.00]} *'
    assert_stdout_has ' win to draw'
    assert_equal "$(stdout | grep -A1 ^White | grep -c ' 17.0%')" 2
}

test_it_agrees_with_the_review_which_prints_no_table_in_a_script() {
    local accuracy
    echo '[FEN "4k3/8/8/8/8/8/r7/4K3 b - - 0 1"] 1... Re2+!? 2. Kxe2 *' >game.pgn
    printf '%s\n' '' 'cp 500 pv e8e7' 'cp 0 pv e1e2' >table
    open_with --engine "bash '$SOURCE_ROOT/tests/support/table_engine.sh' table" game.pgn
    play review save
    assert_stdout_lacks Opening
    accuracy=$(sed -n 's/^\[BlackAccuracy "\(.*\)"\]/\1/p' game.pgn)
    sum_up "$(cat game.pgn)"
    assert_matches "$(stdout | grep ^Black)" "^Black +$accuracy% +- +- +1$"
}

test_a_game_without_scores_is_refused() {
    refused 'too few moves have scores' 'review summary'
    refused 'too few moves have scores' e4 'comment [%eval 0.3]' e5 'review summary'
}

run_tests
