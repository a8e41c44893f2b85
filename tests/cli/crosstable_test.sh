#!/usr/bin/env bash
# tabiya crosstable, and the `crosstable` command in a script.
source "$(dirname "$0")/../support/tap.sh"
source "$(dirname "$0")/../support/games.sh"

# Dan and Ann have two points each, and Dan's came from better opponents.
round_robin() {
    pairings "$@" <<'END'
1 Ann Dan 0-1
1 Bob Cy 1/2-1/2
2 Dan Cy 1/2-1/2
2 Ann Bob 1-0
3 Bob Dan 1/2-1/2
3 Cy Ann 0-1
END
}

# fields LIST [ARGUMENT...]: those fields of the CSV, with its rows on one line.
fields() {
    "$TABIYA" crosstable --to csv "${@:2}" 2>/dev/null | sed 1d | cut -d, -f"$1" | paste -sd'|'
}

test_a_round_robin_is_a_grid_in_order_of_sonneborn_berger() {
    round_robin Event=Club Site=Hull Date=2024.03.09 >games.pgn
    run "$TABIYA" crosstable games.pgn
    assert_status 0
    assert_stdout 'Club, Hull, 2024.03.09

no name pts   sb 1 2 3 4
 1 Dan  2.0 3.00 x 1 ½ ½
 2 Ann  2.0 2.00 0 x 1 1
 3 Bob  1.0 1.50 ½ 0 x ½
 4 Cy   1.0 1.50 ½ 0 ½ x

4 players, 6 games. Tie-breaks: Sonneborn-Berger, wins.'
    run "$TABIYA" crosstable --to json games.pgn
    assert_stdout_has '{"rank":1,"name":"Dan","rating":null,"points":2,"games":3,"wins":1,"draws":2,"losses":0,"buchholz":4,"sonneborn_berger":3,"performance":null,"results":"2b1 4w= 3b=","event":"Club","site":"Hull","date":"2024.03.09"}'
}

test_a_second_meeting_shares_the_cell_in_order_of_round() {
    pairings <<<$'10 Bob Ann 1/2-1/2\n9 ann bob 1-0' >games.pgn
    LC_ALL=C run "$TABIYA" crosstable games.pgn
    assert_stdout_has ' 1 Ann  1.5 0.75  x 1='
}

test_a_swiss_has_a_column_for_each_round() {
    pairings >games.pgn <<'END'
1.1 Ann Dan 1-0
1.2 Eve Bob 0-1
1.3 Cy Fay 1/2-1/2
2.1 Bob Ann 1/2-1/2
2.2 Dan Cy 1-0
2.3 Fay Eve *
3.1 Ann Cy 0-1
END
    run "$TABIYA" crosstable games.pgn
    assert_stdout_has 'no name pts buch   sb  R1  R2  R3
 1 Ann  1.5  4.0 1.75 4w1 3b½ 2w0
 2 Cy   1.5  3.0 1.75 5w½ 4b0 1b1
 3 Bob  1.5  1.5 0.75 6b1 1w½   .
 4 Dan  1.0  3.0 1.50 1b0 2w1   .
 5 Fay  0.5  1.5 0.75 2b½ 6w*   .
 6 Eve  0.0  1.5 0.00 3w0 5b*   .'
    assert_has "$(stdout | paste -sd' ')" 'Unfinished: 1.'
}

test_in_a_swiss_a_bye_or_forfeit_counts_as_an_opponent_with_ones_own_points() {
    pairings >games.pgn <<'END'
1 Ann Bob +/-
1 Cy Dan 1-0
1 Eve BYE 1-0
2 Cy Ann 0-1
2 bye Dan 1/2-1/2
2 Eve Bob 0-0
END
    assert_equal "$(fields 2,4,5,9,10,12 games.pgn)" \
        'Ann,2,1,3,3,5w+ 2b1|Cy,1,2,2.5,0.5,4w1 1w0|Eve,1,0,2,1,bye1 5w-|Dan,0.5,1,1.5,0.25,2b0 bye=|Bob,0,0,0,0,1b- 3b-'
}

test_each_way_of_marking_a_forfeit_is_known_even_after_an_export() {
    local result
    for result in +/- +:- +-- 1F-0F '1-0 ff'; do
        tagged_game Ann Bob "$result" ''
    done >games.pgn
    {
        tagged_game Ann Bob 1-0 '' Termination=Unplayed
        tagged_game Ann Bob 1-0 '1. e4 {Black lost by default}'
        tagged_game Ann Bob 1-0 '1. e4 e5' 'Termination=Time forfeit'
        tagged_game Ann Bob 1-0 ''
    } >>games.pgn
    local expected='9,2w+ 2w+ 2w+ 2w+ 2w+ 2w+ 2w+ 2w1 2w1|0,1b- 1b- 1b- 1b- 1b- 1b- 1b- 1b0 1b0'
    assert_equal "$(fields 4,12 games.pgn)" "$expected"
    "$TABIYA" export games.pgn >again.pgn 2>/dev/null
    assert_equal "$(fields 4,12 again.pgn)" "$expected"
}

test_events_part_by_name_section_year_and_unlinked_site() {
    {
        pairings Event=Open Site=Hull Date=2022.12.30 <<<'1 Ann Bob 1-0'
        pairings Event=Open Site=York Date=2023.01.02 <<<'2 Bob Ann 1-0'
        pairings Event=Open Site=Bath Date=2023.01.02 <<<'1 Cy Dan 1-0'
        pairings Event=Open Site=Hull Date=2023.12.30 <<<'1 Ann Bob 1-0'
        pairings Event=Open Site=Hull Date=2023.12.30 Section=B <<<'1 Eve Fay 1-0'
        pairings Event=Old 'Date=1950.??.??' <<<'1 Ann Bob 1-0'
        pairings Event=Old 'Date=1951.??.??' <<<'1 Ann Bob 1-0'
        pairings Event=Old 'Date=1952.??.??' <<<'2 Ann Bob 1-0'
        pairings Event=Arena Site=https://example.org/1 <<<'1 Ann Bob 1-0'
        pairings Event=Arena Site=https://example.org/2 <<<'1 Cy Dan 1-0'
    } >games.pgn
    assert_equal "$("$TABIYA" crosstable games.pgn | grep -E '^(Open|Old|Arena)')" \
        'Open, Hull, 2022.12.30 to 2023.01.02
Open, Bath, 2023.01.02
Open, Hull, 2023.12.30
Open, B, Hull, 2023.12.30
Old, 1950
Old, 1951 to 1952
Arena'
    assert_equal "$("$TABIYA" crosstable --to csv games.pgn | grep -c ^rank)" 1
    assert_equal "$(fields 2 --event arena games.pgn)" 'Ann|Cy|Bob|Dan'
}

test_copies_and_nameless_games_are_left_out_and_told_of() {
    {
        tagged_game Ann Bob 1-0 '1. e4' Round=1
        tagged_game Ann Bob 1-0 '1. e4 {again}' Round=1
        tagged_game Ann Bob 1-0 '1. e4' Round=3
        tagged_game Ann '?' 1-0 '1. e4' Round=4
    } >games.pgn
    run "$TABIYA" crosstable games.pgn
    assert_stdout_has ' 1 Ann  2.0'
    assert_stdout_has 'Left out: 1 copy'
    assert_stderr_has 'games that do not name two players are left out: 1'
}

test_too_many_games_for_columns_leave_the_standings() {
    seq -f '%g Ann Bob 1-0' 61 | pairings >games.pgn
    run "$TABIYA" crosstable games.pgn
    assert_stdout_has $'no name  pts   sb\n 1 Ann  61.0 0.00'
    assert_stdout_has 'only the standings'
}

test_a_filter_that_skews_the_standings_gets_a_warning() {
    round_robin Event=Club >games.pgn
    run "$TABIYA" crosstable --player Ann games.pgn
    assert_stderr_has 'the standings count only the games that pass --player Ann'
    run "$TABIYA" crosstable --event Club games.pgn
    assert_stderr ''
}

test_an_empty_file_has_no_table() {
    run "$TABIYA" crosstable </dev/null
    assert_status 0
    assert_stdout ''
    assert_stderr_has 'there is no game'
}

test_a_script_chooses_an_event_and_then_a_player() {
    {
        pairings Event=Match <<<'1 Ann Bob 1-0'
        round_robin Event=Club
    } >games.pgn
    run "$TABIYA" games.pgn <<<$'crosstable\ncrosstable 2\ncrosstable 2'
    assert_status 0
    assert_stdout_has 'There are 2 events.'
    assert_equal "$(stdout | grep $'\t' | cut -f1 | paste -sd' ')" '2 5 7'
    run "$TABIYA" games.pgn <<<$'filter --event club\ncrosstable\ncrosstable 5'
    assert_stdout_has ' 1 Dan  2.0'
    assert_stderr_has 'has no such row'
}

run_tests
