#!/usr/bin/env bash
# Duplicates: `export --dedupe`, and the `dedupe` command in a script.

# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

CUT='e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6'
SHORT="$CUT O-O Be7"
LONG="$SHORT $(printf 'Nc3 Nb8 Nb1 Nc6 %.0s' {1..13})"
DRAW=1/2-1/2

# game ID MOVES [TAG=VALUE...]: a draw between two players, unless the tags say otherwise.
game() {
    local pair name
    local -A tags=([Id]=$1 [Event]=Open [Date]=2020.05.06 [Round]=3 [White]='Alder, Ann'
        [Black]='Birch, Bo' [Result]=$DRAW)
    for pair in "${@:3}"; do
        tags[${pair%%=*}]=${pair#*=}
    done
    for name in "${!tags[@]}"; do
        printf '[%s "%s"]\n' "$name" "${tags[$name]}"
    done
    printf '\n%s %s\n\n' "$2" "${tags[Result]}"
}

ids() {
    sed -n 's/^\[Id "\(.*\)"\]/\1/p' "$@" | xargs
}

# assert_keeps 'IDS' GAMES...
assert_keeps() {
    printf '%s\n\n' "${@:2}" | run "$TABIYA" export --dedupe
    assert_equal "$(stdout | ids)" "$1"
}

write_games() {
    {
        game a "$SHORT" White=Alder,A
        game b 'd4 d5'
        game c "$SHORT"
        game d "$CUT"
        game e 'd4 d5'
    } >games.pgn
}

test_it_keeps_the_fullest_copies_and_says_how_many_went() {
    write_games
    run "$TABIYA" export --dedupe --duplicates dropped.pgn games.pgn
    assert_status 0
    assert_equal "$(stdout | ids)" 'b c'
    assert_equal "$(ids dropped.pgn)" 'a d e'
    assert_stderr 'tabiya: dropped 3 duplicates, and kept 2 games'
    run "$TABIYA" export --dedupe --count games.pgn
    assert_stdout 2
    run "$TABIYA" export --unique --count games.pgn
    assert_stdout 4
}

test_annotations_count_before_moves_and_moves_before_clocks() {
    assert_keeps b "$(game a "$SHORT")" "$(game b "$CUT {good}")"
    assert_keeps b "$(game a "$SHORT")" "$(game b "$CUT (d6)")"
    assert_keeps b "$(game a "$SHORT")" "$(game b "$CUT!")"
    assert_keeps a "$(game a "$SHORT")" "$(game b "$CUT {[%clk 0:01:00]}")"
    assert_keeps b "$(game a "$SHORT")" "$(game b "$SHORT {[%clk 0:01:00]}")"
    assert_keeps b "$(game a "$SHORT" 'Result=*' Annotator=Somebody)" "$(game b "$SHORT")"
}

test_annotations_count_even_if_they_are_not_written() {
    { game a "$SHORT" && game b "$CUT {good}"; } | run "$TABIYA" export --dedupe --to san
    assert_stdout "$CUT"
}

test_it_warns_of_annotations_that_are_lost() {
    assert_keeps b "$(game a "$SHORT {dull}")" "$(game b "$SHORT {very dull}")" \
        "$(game c "$SHORT {very dull}")"
    assert_stderr_has 'warning: 1 of the duplicates had other annotations'
}

test_the_same_moves_on_another_occasion_are_another_game() {
    local moves change known=(UTCTime=10:00:00 Link=https://example.org/1)
    for moves in "$SHORT" "$LONG"; do
        for change in Round=4 Date=2021.05.06 Date=2020.05.07 Result=1-0 UTCTime=11:00:00 \
            Link=https://example.org/2 'White=Alder, Zoe' 'Black=Cedar, Bo'; do
            assert_keeps 'a b' "$(game a "$moves" "${known[@]}")" \
                "$(game b "$moves" "${known[@]}" "$change")"
        done
    done
}

test_vaguer_tags_do_not_make_another_game() {
    local change
    for change in 'Round=?' 'Date=2020.??.??' 'Event=?' 'Result=*'; do
        assert_keeps b "$(game a "$SHORT" "$change")" "$(game b "$SHORT")"
    done
    assert_keeps b "$(game a "$SHORT")" "$(game b "$SHORT" Round=3.12)"
}

test_a_short_game_needs_closer_tags_than_a_long_one() {
    local change
    for change in Event=Cup 'Date=????.??.??' 'White=Aldr, Ann' 'White=Older, Ann' TimeControl=60; do
        assert_keeps 'a b' "$(game a "$SHORT" TimeControl=600)" "$(game b "$SHORT" "$change")"
    done
    for change in Event=Cup 'Date=????.??.??' 'White=Older, Ann' TimeControl=60; do
        assert_keeps a "$(game a "$LONG" TimeControl=600)" "$(game b "$LONG" "$change")"
    done
}

test_a_short_game_on_another_board_or_an_odd_date_is_another_game() {
    assert_keeps 'a b' "$(game a "$SHORT" Board=1)" "$(game b "$SHORT" Board=2)"
    assert_keeps 'a b' "$(game a "$SHORT" Date=01/05/1993)" "$(game b "$SHORT" Date=02/05/1993)"
    assert_keeps a "$(game a "$SHORT" Date=01/05/1993 Board=1)" "$(game b "$SHORT" Date=01/05/1993)"
}

test_a_short_draw_is_not_a_cut_copy_without_a_round() {
    assert_keeps 'a b' "$(game a "$SHORT" 'Round=?')" "$(game b "$CUT" 'Round=?')"
    assert_keeps a "$(game a "$SHORT" 'Round=?')" "$(game b "$CUT" 'Round=?' 'Result=*')"
}

test_only_a_long_game_may_be_cut_far() {
    assert_keeps 'a b' "$(game a "$SHORT")" "$(game b 'e4 e5')"
    assert_keeps 'a b' "$(game a "$LONG")" "$(game b "$SHORT")"
    assert_keeps a "$(game a "$LONG ${LONG#"$SHORT"}")" "$(game b "$LONG")"
}

test_a_vague_copy_does_not_join_two_games() {
    {
        game a "$SHORT {notes}" 'Round=?'
        game b "$SHORT" Round=1
        game c "$SHORT" Round=2
        game d 'd4 d5 c4 {notes}'
        game e 'd4 d5 c4 e6'
        game f 'd4 d5 c4 c6'
    } | run "$TABIYA" export --dedupe --count
    assert_stdout 4
}

test_the_lines_of_a_study_are_different_games() {
    assert_keeps 'a b' "$(game a "$SHORT" 'White=?' 'Black=?')" "$(game b "$CUT" 'White=?' 'Black=?')"
    assert_keeps 'a b' "$(game a "$CUT (d6)" 'Result=*')" "$(game b "$CUT (b5)" 'Result=*')"
    assert_keeps 'a b' "$(game a Kd1 'FEN=4k3/8/8/8/8/8/4P3/4K3 w - - 0 1')" \
        "$(game b Kd1 'FEN=4k3/8/8/8/8/8/3P4/4K3 w - - 0 1')"
}

test_games_that_were_not_played_or_not_read_match_only_exact_copies() {
    assert_keeps 'a b' "$(game a '')" "$(game b '')" "$(game a '')"
    assert_keeps 'a b c' "$(game a "$CUT Qh8 d6")" "$(game b "$CUT Qh8 b5")" "$(game c "$SHORT")" \
        "$(game a "$CUT Qh8 d6")"
    assert_keeps 'a b' "$(game a e4 Variant=Atomic)" "$(game b d4 Variant=Atomic)" \
        "$(game a e4 Variant=Atomic)"
    assert_status 1
}

test_copies_are_found_among_thousands_of_one_draw() {
    awk 'BEGIN { for (i = 0; i < 6000; i++)
        printf "[Round \"%d\"] [White \"%s\"] [Black \"Bo\"] [Date \"2020\"] e4 e5 %s 1/2-1/2\n\n",
            i % 2000, i < 2000 ? "Alder, Ann" : "Alder Ann", i < 4000 ? "Nf3" : "" }' >games.pgn
    run "$TABIYA" export --dedupe --count games.pgn
    assert_stdout 2000
}

test_it_looks_across_files_pipes_and_archives() {
    needs_library ZLIB
    game a "$CUT" >a.pgn
    game b "$SHORT" | gzip >b.pgn.gz
    game c "$SHORT" White=Alder | run "$TABIYA" export --dedupe a.pgn - b.pgn.gz
    assert_equal "$(stdout | ids)" b
}

test_different_games_that_edits_make_alike_both_stay() {
    { game a "$SHORT" && game b "$CUT d3"; } | run "$TABIYA" export --dedupe --max-plies 4
    assert_equal "$(stdout | ids)" 'a b'
}

test_an_input_that_loses_games_is_backed_up() {
    write_games
    run "$TABIYA" export --dedupe --duplicates dropped.pgn -o games.pgn games.pgn
    assert_equal "$(ids games.pgn), $(ids dropped.pgn), $(ids games.pgn.bak)" 'b c, a d e, a b c d e'
    run "$TABIYA" export --dedupe -o games.pgn games.pgn
    assert_stderr 'tabiya: dropped 0 duplicates, and kept 2 games'
}

test_the_duplicates_are_pgn_whatever_the_output() {
    write_games
    run "$TABIYA" export --dedupe --duplicates dropped.pgn --to san --split 1 -o part.txt games.pgn
    assert_equal "$(cat part-*.txt)" "d4 d5"$'\n'"$SHORT"
    assert_equal "$(ids dropped.pgn)" 'a d e'
}

test_a_file_for_the_duplicates_may_not_destroy_another() {
    write_games
    local name
    for name in ./games.pgn ./out.pgn - no/such.pgn .; do
        run "$TABIYA" export --dedupe --duplicates "$name" -o out.pgn games.pgn
        assert_status 2
        assert_equal "$(echo *) $(ids games.pgn)" 'games.pgn a b c d e'
    done
    run "$TABIYA" export --duplicates dropped.pgn games.pgn
    assert_stderr_has '--duplicates needs --dedupe'
    run "$TABIYA" export --dedupe --duplicates rest.pgn --unmatched ./rest.pgn games.pgn
    assert_status 2
    assert_stderr_has 'cannot both write to rest.pgn'
}

test_a_forgotten_name_does_not_cost_the_first_input() {
    write_games
    local flag
    for flag in --duplicates --unmatched; do
        game mine e4 >first.pgn
        run "$TABIYA" export --dedupe "$flag" first.pgn games.pgn
        assert_stderr_has 'what first.pgn held is kept in first.pgn.bak'
        assert_equal "$(ids first.pgn.bak)" mine
        rm first.pgn.bak
    done
}

test_no_two_results_may_share_a_file() {
    write_games
    local flag
    for flag in --duplicates --unmatched; do
        run "$TABIYA" export --dedupe --split 1 -o my-2.pgn "$flag" ./my-2-0001.pgn games.pgn
        assert_stderr_has "my-2-0001.pgn is a name that --split uses, so $flag cannot"
        run "$TABIYA" export --dedupe --split 1 "$flag" games-0002.pgn games.pgn
        assert_stderr_has 'games-0002.pgn is a name that --split uses'
    done
    assert_equal "$(echo *)" games.pgn

    assert "$TABIYA" export --dedupe --duplicates /dev/null --unmatched /dev/null games.pgn
    assert "$TABIYA" export --dedupe --split 1 -o part.pgn --duplicates part-1.pgn games.pgn
    assert_equal "$(ids part-000?.pgn), $(ids part-1.pgn)" 'b c, a d e'
}

test_a_second_file_that_cannot_be_written_leaves_the_output_alone() {
    local rest=rest.pgn.gz
    if has_library LIBARCHIVE; then
        [[ -w /dev/full ]] || skip 'there is no /dev/full'
        rest=/dev/full
    fi
    write_games
    echo old >out.pgn
    run "$TABIYA" export --games 2.. --sort white --unmatched "$rest" -o out.pgn games.pgn
    assert_status 2
    assert_stderr_has "cannot write $rest"
    assert_equal "$(echo *) $(cat out.pgn)" 'games.pgn out.pgn old'
}

# script LINE...
script() {
    write_games
    printf '%s\n' "$@" | run "$TABIYA" games.pgn
}

test_a_script_steps_through_the_pairs() {
    script dedupe 'dedupe keep' 'dedupe drop' 'dedupe keep' save
    assert_status 0
    assert_stdout_has $'Duplicate 1 of 3\nGame: 1 | 3\nWhite: Alder,A | Alder, Ann\nId: a | c\n'
    assert_stdout_has $'Duplicate 2 of 3\nGame: 4 | 3\nEnds: 4... Nf6 | 5... Be7\n'
    assert_stdout_has 'Dropped 1 of 3 duplicates.'
    assert_equal "$(ids games.pgn)" 'a b c e'
}

test_dropping_the_rest_spares_what_was_kept_and_is_one_step_of_undo() {
    script dedupe 'dedupe keep' 'dedupe all' save
    assert_equal "$(ids games.pgn)" 'a b c'
    script 'dedupe all' undo save
    assert_equal "$(ids games.pgn)" 'a b c d e'
    script 'dedupe all' undo redo save dedupe
    assert_equal "$(ids games.pgn)" 'b c'
    assert_stdout_has 'The file has no duplicates.'
}

test_dropping_many_games_takes_little_memory() {
    ! grep -q '__[at]san_init' "$TABIYA" || skip 'a sanitizer cannot run under a limit'
    awk 'BEGIN { for (i = 0; i < 100000; i++) print "[Id \"a\"]\n\n1. e4 *\n" }' >games.pgn
    printf '%s\n' 'dedupe all' undo redo save | (ulimit -d 60000 && run "$TABIYA" games.pgn)
    assert_status 0
    assert_equal "$(ids games.pgn)" a
}

test_unsaved_changes_count() {
    script 'delete-game 2' 'game 1' 'comment Mine' 'dedupe all' save
    assert_equal "$(ids games.pgn)" 'a e'
}

test_an_answer_needs_a_pair_that_still_holds() {
    script 'dedupe drop'
    assert_stderr_has 'no duplicate is shown'
    script dedupe 'delete-game 3' 'dedupe drop' save
    assert_stderr_has 'the file has changed'
    assert_equal "$(ids games.pgn)" 'a b d e'
}

run_tests
