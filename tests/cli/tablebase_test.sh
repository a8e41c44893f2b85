#!/usr/bin/env bash
# Tablebases: `probe`, analysis, review and the engines, with sound tables and damaged ones.
source "$(dirname "$0")/../support/script.sh"
source "$(dirname "$0")/../support/engines.sh"
source "$(dirname "$0")/../support/tablebases.sh"

# Among others, Rb3 loses the rook.
ROOK='8/8/8/8/8/2k5/1R6/7K w - -'
SYZYGY_OPTION='SyzygyPath type string'
ENGINE=$(printf '%q ' "$BASH" "$SOURCE_ROOT/tests/support/table_engine.sh" table)

first_line() { stdout | head -n 1; }

uci() {
    printf '%s\n' "$@" | run "$TABIYA" uci
}

# write_game FEN MOVES
write_game() {
    printf '[FEN "%s"]\n\n%s *\n' "$1" "$2" >game.pgn
}

# The moves of the last output that a review has marked.
faults() {
    stdout | tr '\n' ' ' | { grep -oE '[^ ]+ [$][246] ' || true; } | tr -d '\n'
}

test_without_fathom_the_package_is_named() {
    if has_library FATHOM; then
        refused 'set syzygy=DIR' probe
    else
        refused libfathom-dev probe
        refused libfathom-dev 'set syzygy=.'
    fi
}

test_probe_gives_the_result_and_then_each_move_best_first() {
    make_rook_tables tables
    play 'set syzygy=tables' "fen $ROOK 0 1" probe
    assert_equal "$(first_line)" 'White wins.'
    assert_stdout_has 'Rb8     wins: 3 half-moves to a capture or mate'
    assert_equal "$(stdout | awk 'NR > 1 { print $2 }' | uniq | paste -sd' ' -)" 'wins: draws'
    assert_equal "$(stdout | grep -c .)" 18

    play 'set syzygy=tables' 'fen 7k/8/8/8/8/8/r7/7K w - - 0 1' probe
    assert_equal "$(first_line)" 'Black wins.'
    play 'set syzygy=tables' 'fen 8/8/8/8/8/2k5/1R6/7K b - - 0 1' probe
    assert_stdout_has $'Draw.\nKxb2    draws\n'
    play 'set syzygy=tables' 'fen R6k/8/6K1/8/8/8/8/8 b - - 0 1' probe
    assert_stdout_has 'White wins by checkmate.'
}

test_probe_respects_the_fifty_move_count() {
    make_rook_tables tables
    play 'set syzygy=tables' "fen $ROOK 97 80" probe
    assert_equal "$(first_line)" 'White wins.'
    play 'set syzygy=tables' "fen $ROOK 98 80" probe
    assert_equal "$(first_line)" \
        'Draw by the fifty-move rule. White would win without it, but the count has 2 half-moves left.'
}

test_without_distances_probe_says_what_it_cannot_know() {
    make_rook_tables tables
    rm tables/KRvK.rtbz
    play 'set syzygy=tables' "fen $ROOK 50 80" probe
    assert_stdout_has 'White wins, unless the fifty-move rule comes first.'
    assert_stdout_has 'KRvK.rtbz is missing'
    write_table tables/KRvK.rtbz 'Not found'
    play 'set syzygy=tables' "fen $ROOK 0 80" probe
    assert_stdout_has 'White wins. Moves cannot be counted'
    assert_stdout_has 'tables/KRvK.rtbz is damaged'
}

test_probe_says_why_a_position_is_not_there() {
    make_rook_tables tables
    refused 'has 32 men, and the tablebases have at most 3' 'set syzygy=tables' probe
    refused 'right to castle' 'set syzygy=tables' 'fen 7k/8/8/8/8/8/8/R3K3 w Q - 0 1' probe
    refused 'right to castle' 'set syzygy=tables' 'fen 7k/8/8/8/8/8/8/1RK5 w B - 0 1' probe
    refused 'KQvK.rtbw is missing' 'set syzygy=tables' 'fen 7k/q7/8/8/8/8/8/7K w - - 0 1' probe
    refused 'no tablebases' 'set syzygy=tables' 'set syzygy=' probe
}

test_a_bad_folder_is_refused_and_the_old_one_stays() {
    make_rook_tables tables
    refused 'nowhere: No such file' 'set syzygy=tables:nowhere'
    refused 'there is no Syzygy table' 'set syzygy=.'
    try 'set syzygy=tables' 'set syzygy=nowhere' "fen $ROOK 0 1" probe
    assert_equal "$(first_line)" 'White wins.'
}

test_folders_may_be_several_and_have_spaces_and_a_tilde() {
    make_rook_tables "$HOME/my tables"
    mkdir more
    mv "$HOME/my tables/KRvK.rtbz" more
    play 'keep syzygy=~/my tables:more'
    cd more
    play "fen $ROOK 0 1" probe
    assert_stdout_has 'wins: 3 half-moves'
}

test_a_damaged_table_is_named_and_nothing_else_is_printed() {
    local how
    for how in cut crashing foreign lying; do
        make_rook_tables tables
        damage_rook_table tables "$how"
        try 'set syzygy=tables' "fen $ROOK 0 1" probe fen
        assert_status 1
        assert_stdout "$ROOK 0 1"
        assert_equal "$(stderr | grep -c .)" 1
        assert_stderr_has '/tables/KRvK.rtbw is damaged'
    done
}

test_analysis_overrules_an_engine_that_knows_no_better() {
    make_rook_tables tables
    SCORE='cp 500' play 'set syzygy=tables' "set engine=$(scripted prompt b2b3)" \
        "fen $ROOK 0 1" analyse
    assert_equal "$(first_line)" 'White wins.'
    assert_stdout_has '1) draw depth 7: 1. Rb3+'
}

test_an_engine_gets_the_path_unless_its_options_have_one() {
    make_rook_tables 'my tables'
    export OPTIONS=$SYZYGY_OPTION
    play 'set syzygy=my tables' "set engine=$(scripted prompt e2e4)" hint
    assert engine_heard "^setoption name SyzygyPath value /.*/my tables$"
    rm engine.log
    play 'set syzygy=my tables' "set engine=$(scripted prompt e2e4)" \
        'set engine-options=syzygypath=/mine' hint
    assert_equal "$(grep Syzygy engine.log)" 'setoption name SyzygyPath value /mine'
}

test_a_running_engine_follows_the_option() {
    make_rook_tables tables
    OPTIONS=$SYZYGY_OPTION play "set engine=$(scripted prompt e7e5 b8c6 g8f6)" 'play white' e4 \
        'set syzygy=tables' Nf3 'set syzygy=' Nc3
    assert_equal "$(grep Syzygy engine.log | sed 's/.*[ /]//' | paste -sd' ' -)" 'tables <empty>'
    assert_equal "$(grep -c . engine.pids)" 1
}

test_an_engine_that_dies_of_a_table_goes_on_without() {
    make_rook_tables tables
    damage_rook_table tables cut
    export OPTIONS=$SYZYGY_OPTION$'\nHash type spin\nSkill Level type spin'
    play 'set syzygy=tables' "set engine=$(scripted fragile e7e5)" 'set engine-options=Hash=8' \
        'set level=1' 'play white' e4 pgn
    assert_stdout_has 'the engine Scripted failed, and goes on without tablebases'
    assert_stdout_has 'KRvK.rtbw is damaged'
    assert_stdout_has '1. e4 e5'
    assert_equal "$(grep -c '^uci$' engine.log) $(grep -c 'Hash value 8' engine.log)" '2 2'
    assert engine_heard 'Skill Level value 0'
}

test_an_engine_that_dies_anyway_is_started_again_only_once() {
    make_rook_tables tables
    OPTIONS=$SYZYGY_OPTION try 'set syzygy=tables' "set engine=$(scripted dies)" hint
    assert_stderr_has 'exited with status 3'
    assert_equal "$(grep -c . engine.pids)" 2
}

test_only_level_10_uses_the_tables() {
    make_rook_tables tables
    local ask=('setoption name SyzygyPath value tables' "position fen $ROOK 0 1" 'go depth 1')
    uci "${ask[@]}"
    assert_stdout_has 'score cp 19997'
    uci 'setoption name Level value 9' "${ask[@]}"
    assert_stdout_lacks 'score cp 199'
    uci "${ask[@]:0:2}" 'go depth 1 searchmoves b2b3'
    assert_matches "$(stdout)" 'score cp 0 .* pv b2b3'
}

test_the_search_looks_up_an_ending_that_it_reaches() {
    make_rook_tables tables
    uci 'setoption name SyzygyPath value tables' 'position fen 7k/8/8/8/n7/8/8/R6K w - - 0 1' \
        'go depth 3'
    assert_stdout_has 'score cp 19999'
    assert_stdout_has 'bestmove a1a4'
}

test_the_engine_plays_on_without_a_damaged_table() {
    local how
    for how in cut crashing foreign lying; do
        make_rook_tables tables
        damage_rook_table tables "$how"
        uci 'setoption name SyzygyPath value tables' "position fen $ROOK 0 1" 'go depth 3' \
            'go depth 3'
        assert_stderr ''
        assert_equal "$(stdout | grep -c '^bestmove')" 2
        assert_equal "$(stdout | grep -cvE '^(bestmove|info depth)')" 1
        assert_matches "$(stdout)" '^info string warning: .*KRvK.rtbw is damaged'
    done
}

test_a_game_goes_on_with_a_warning() {
    make_rook_tables tables
    damage_rook_table tables crashing
    play 'set syzygy=tables' 'set level=10' 'set nodes=500' "fen $ROOK 0 1" 'play black' fen
    assert_matches "$(stdout)" '^Warning: .*KRvK.rtbw is damaged'
    assert_stdout_has ' b - - 1 1'
}

# Writes a game in which only 3. Rd3 changes the result, and an engine that has it all wrong.
write_misjudged_game() {
    write_game "$ROOK 0 1" '1. Rb8 Kd4 2. Rb3 Kc4 3. Rd3 Kxd3'
    printf '%s\n' 'mate 9 pv b2h2' 'cp 0 pv c3d3' 'cp 900 pv b8e8' 'cp 0 pv d4d5' \
        'cp 0 pv b3c3' 'cp -900 pv c4c5' >table
}

test_review_faults_only_a_move_that_changes_the_result() {
    make_rook_tables tables
    write_misjudged_game
    open_with game.pgn
    play 'set syzygy=tables' "set engine=$ENGINE" review pgn
    assert_equal "$(faults)" "Rd3 \$4 "
    assert_stdout_lacks Rc3
    play "set engine=$ENGINE" review pgn
    assert_has "$(faults)" 'Rb8 $'
}

# review_missed_capture ANSWER: Black could take the rook, and ANSWER is what the engine has White do.
review_missed_capture() {
    make_rook_tables tables
    write_game "${ROOK/w/b} 0 1" '1... Kd4 2. Rb8'
    printf '%s\n' '' 'cp 0 pv c3b2' "$1" 'cp -900 pv d4d5' >table
    open_with game.pgn
    play 'set syzygy=tables' "set engine=$ENGINE" review next-mistake
}

test_a_mate_is_not_said_to_start_with_the_slower_win_that_was_played() {
    review_missed_capture 'mate 9 pv b2h2'
    assert_stdout_has 'Playing Kd4 allows mate in 9, starting with Rh2.'
    assert_stdout_has 'White: 100.0% accuracy. Black'
}

test_a_mate_that_the_tables_disprove_is_not_claimed() {
    review_missed_capture 'mate 9 pv b2b3 d4c4 b3c3'
    assert_stdout_has 'Playing Kd4 misses Kxb2'
}

test_a_review_speaks_of_results_and_not_of_their_scores() {
    make_rook_tables tables
    write_misjudged_game
    open_with game.pgn
    play 'set syzygy=tables' "set engine=$ENGINE" review next-mistake
    assert_stdout_has 'blunder, from win to draw.'
}

test_the_subcommand_takes_the_folder_from_a_flag_or_tabiyarc() {
    make_rook_tables tables
    write_misjudged_game
    run "$TABIYA" review --engine "$ENGINE" --syzygy tables game.pgn
    assert_equal "$(faults)" "Rd3 \$4 "
    play 'keep syzygy=tables'
    run "$TABIYA" review --engine "$ENGINE" game.pgn
    assert_equal "$(faults)" "Rd3 \$4 "
    run "$TABIYA" review --syzygy nowhere game.pgn
    assert_status 2
    assert_stderr_has 'nowhere: No such file'

    damage_rook_table tables crashing
    run "$TABIYA" review --nodes 500 --threads 3 game.pgn game.pgn game.pgn game.pgn
    assert_status 0
    assert_matches "$(stderr)" 'warning: .*KRvK.rtbw is damaged'
    assert_equal "$(stderr | grep -c .)" 1
    assert_stdout_has WhiteAccuracy
}

test_real_tables_agree_with_their_test_positions() {
    needs_real_tables
    local list=$TABIYA_TEST_SYZYGY/endgame.epd lines
    mapfile -t lines < <(awk '{ print "fen", $1, $2, $3, $4, 0, 1; print "probe" }' "$list")
    play "set syzygy=$TABIYA_TEST_SYZYGY" "${lines[@]}"
    assert_equal "$(stdout | grep -E '^(White wins|Black wins|Draw)[.]' | grep -oE '^[A-Za-z]+')" "$(sed 's/wdl_table[^;]*;//' "$list" |
        awk '{ wdl = $6 + 0; white = (wdl > 0) == ($2 == "w")
               print wdl * wdl < 4 ? "Draw" : white ? "White" : "Black" }')"
}

test_a_real_table_that_is_cut_while_in_use_is_named() {
    needs_real_tables
    mkdir tables
    cat "$TABIYA_TEST_SYZYGY/KRvK.rtbw" >tables/KRvK.rtbw
    # shellcheck disable=SC2094 # The second probe waits for the first one's answer.
    {
        printf '%s\n' 'set syzygy=tables' "fen $ROOK 0 1" probe
        wait_until grep -qs 'White wins' said
        : >tables/KRvK.rtbw
        printf '%s\n' probe fen
    } | { "$TABIYA" >said 2>&1 || true; }
    assert_file_has said $'KRvK.rtbw is damaged\n'"$ROOK 0 1"
}

test_real_damage_is_blamed_on_the_smaller_table_that_has_it() {
    needs_real_tables
    mkdir tables
    head -c 80 "$TABIYA_TEST_SYZYGY/KPvK.rtbw" >tables/KPvK.rtbw
    write_game '4k3/8/4K3/4P3/8/8/8/7R w - - 0 1' '1. Rh7 Kd8 2. Rd7+ Ke8 3. Rd6 Kf8 4. Rd8+ Kg7'
    run "$TABIYA" review --nodes 500 --syzygy "tables:$TABIYA_TEST_SYZYGY" game.pgn
    assert_equal "$(stderr | grep -o 'K[^ /]*rtb.*')" 'KPvK.rtbw is damaged'
}

test_real_tables_know_en_passant_and_underpromotion() {
    needs_real_tables
    play "set syzygy=$TABIYA_TEST_SYZYGY" 'fen 8/8/8/8/pP6/8/7K/k7 b - b3 0 1' probe
    assert_stdout_has $'Black wins.\naxb3    wins'
    play "set syzygy=$TABIYA_TEST_SYZYGY" 'fen 8/6P1/7k/8/6K1/8/8/8 w - - 0 1' probe
    assert_stdout_has 'g8=N+   draws'
}

test_level_10_wins_hard_endings_against_the_real_tables() {
    needs_real_tables
    local fen
    for fen in '8/8/8/4k3/8/8/8/KBN5 w - - 0 1' '8/8/8/3k4/8/2r5/8/4K1Q1 w - - 0 1'; do
        play "set syzygy=$TABIYA_TEST_SYZYGY" 'set level=10' 'set nodes=200' "fen $fen" \
            watch pgn
        assert_stdout_has '# 1-0'
    done
}

run_tests
