#!/usr/bin/env bash
# tabiya stats, and the `stats` command in a script.
source "$(dirname "$0")/../support/tap.sh"
source "$(dirname "$0")/../support/games.sh"

# Ann has 2 points from 4 games, against an average of 1600.
write_games() {
    tagged_game 'Lee, Ann' 'Roy, Bob' 1-0 '1. e4 c5' Date=2023.05.01 WhiteElo=1500 BlackElo=1500 TimeControl=180+2
    tagged_game 'Roy,Bob' 'Lee,A' 1-0 '1. d4 f5' Date=2024.01.01 WhiteElo=1600 BlackElo=1600 TimeControl=60
    tagged_game 'Lee, Ann' Cy 1/2-1/2 '1. e4 c5 2. Nf3 d6' Date=2024.??.?? WhiteElo=1500 BlackElo=1900 TimeControl=40/7200:3600
    tagged_game Cy 'Ann Lee' 1/2-1/2 '1. e4 c5' WhiteElo=1400 Event='City Rapid'
    tagged_game Cy 'Roy, Bob' 1-0 '1. e4'
} >games.pgn

# rows GROUP FIELDS: those fields of Lee's CSV, without its headings.
rows() { "$TABIYA" stats --player lee --by "$1" --to csv games.pgn | sed 1d | cut -d, -f"$2"; }

test_score_expectation_and_performance_by_colour() {
    write_games
    run "$TABIYA" stats --player lee --by colour --to csv games.pgn
    assert_status 0
    assert_stderr ''
    # 1700 + 400 log10(3) is 1891, and (1/2 + 1/11) / 2 is 29.5%.
    assert_stdout 'group,games,wins,draws,losses,score,expected,performance,rating,opponent_rating,accuracy
white,2,1,1,0,75.0,29.5,1891,1500,1700,
black,2,0,1,1,25.0,50.0,1309,1600,1500,'
}

test_the_other_groups() {
    write_games
    assert_equal "$(rows opening 1,2)" $'white: Sicilian,2\nblack: Dutch,1\nblack: Sicilian,1'
    assert_equal "$(rows speed 1,3)" $'bullet,0\nblitz,1\nrapid,0\nclassical,0'
    assert_equal "$(rows year 1,2)" $'2023,1\n2024,2\nunknown,1'
    assert_equal "$(rows opponent 1-3)" $'Cy,2,0\n"Roy, Bob",2'
}

test_every_spelling_of_a_name_finds_the_same_games() {
    local name
    write_games
    for name in 'Ann Lee' 'Lee, A' 'Lee,Ann'; do
        run "$TABIYA" stats --player "$name" games.pgn
        assert_stderr ''
        assert_matches "$(stdout)" 'all +4 '
        run "$TABIYA" games.pgn <<<"stats $name"
        assert_matches "$(stdout)" 'all +4 '
    done
}

test_one_opening_is_parted_into_its_variations() {
    write_games
    run "$TABIYA" stats --player lee --moves 'e4 c5' --by opening games.pgn
    assert_stdout_has 'by opening (Sicilian)'
    assert_stdout_has 'white: 2...d6 '
    assert_stdout_lacks Dutch
    run "$TABIYA" stats --player lee --moves 'e4 c5' games.pgn
    assert_stdout_has 'Lee, Ann (Sicilian)'
    assert_stdout_has '  2...d6 '
    run "$TABIYA" stats --player lee --moves 'e4 c5' --by opening --to csv games.pgn
    assert_stdout_has 'white: Sicilian: 2...d6,'
}

test_json_has_null_for_what_is_not_known() {
    tagged_game Ann '=cmd|"x"' 1-0 '1. e4' | sed 's/"x"/\\"x\\"/' >games.pgn
    run "$TABIYA" stats --player ann --by opponent --to json games.pgn
    assert_stdout '{"group":"=cmd|\"x\"","games":1,"wins":1,"draws":0,"losses":0,"score":100.0,"expected":null,"performance":null,"rating":null,"opponent_rating":null,"accuracy":null}'
    run "$TABIYA" stats --player ann --by opponent --to csv games.pgn
    assert_stdout_has "\"'=cmd"
}

# repeat N COMMAND...
repeat() {
    local count=$1
    shift
    while ((count-- > 0)); do "$@"; done
}

test_an_opening_is_weak_only_with_enough_games_and_beside_the_others() {
    local even=(WhiteElo=1500 BlackElo=1500)
    {
        repeat 10 tagged_game Ann Bob 1/2-1/2 '1. e4 c5' "${even[@]}"
        repeat 8 tagged_game Ann Bob 0-1 '1. e4 e6' "${even[@]}"
        repeat 3 tagged_game Ann Bob 0-1 '1. e4 c6' "${even[@]}"
        repeat 8 tagged_game Ann Bob 1-0 '1. e4 d5' "${even[@]}"
        repeat 8 tagged_game Bob Ann 1-0 '1. d4 f5' "${even[@]}"
        repeat 8 tagged_game Bob Ann 1-0 '1. c4' "${even[@]}"
    } >games.pgn
    run "$TABIYA" stats --player ann --to csv games.pgn
    assert_equal "$(stdout | cut -d, -f1,12 | paste -sd' ')" \
        'group,note all, white, white: Sicilian, white: French,weak white: Scandinavian,strong white: Caro-Kann, black, black: Dutch, black: English,'
    run "$TABIYA" stats --player ann games.pgn
    assert_stdout_has 'Weakest: French as White, 4.0 points short.'
}

test_the_graph_follows_the_clock_and_keeps_to_one_speed() {
    {
        tagged_game Ann Bob 1-0 '1. e4' Date=2024.01.02 UTCTime=11:00:00 WhiteElo=1600 TimeControl=300
        tagged_game Ann Bob 1-0 '1. e4' Date=2024.01.02 UTCTime=09:00:00 WhiteElo=1700 TimeControl=300
        tagged_game Ann Bob 1-0 '1. e4' Date=2024.01.01 WhiteElo=1500 TimeControl=300
        tagged_game Ann Bob 1-0 '1. e4' Date=2024.01.03 WhiteElo=2200 TimeControl=60
    } >games.pgn
    LC_ALL=C run "$TABIYA" stats --player ann games.pgn
    assert_stdout_has '1700               ##############                Rating in blitz
                   ##############::::::::::::::  from 1500 to 1600
1500 ______________############################  2024.01.01 to 2024.01.02'
}

test_the_graph_puts_the_games_of_a_day_in_the_order_that_sort_does() {
    {
        tagged_game Ann Bob 1-0 '1. e4' Date=2024.01.01 UTCDate=2024.01.02 UTCTime=00:10:00 WhiteElo=1700
        tagged_game Ann Bob 1-0 '1. e4' Date=2024.01.01 UTCDate=2024.01.01 UTCTime=23:50:00 WhiteElo=1600
        tagged_game Ann Bob 1-0 '1. e4' Date=2023.12.31 Time=15:00 WhiteElo=1500
        tagged_game Ann Bob 1-0 '1. e4' Date=2023.12.31 Time=9:00 WhiteElo=1400
    } >games.pgn
    run "$TABIYA" stats --player ann games.pgn
    assert_stdout_has 'from 1400 to 1700'
}

test_time_trouble_needs_clocks_but_no_scores() {
    {
        tagged_game Ann Bob 0-1 '1. e4 {[%clk 0:00:29]} e5 {[%clk 0:05:00]}' TimeControl=300
        tagged_game Ann Bob 1-0 '1. e4 {[%clk 0:00:30]} e5 {[%clk 0:00:01]}' TimeControl=300
        tagged_game Bob Ann 1-0 '1. e4 e5 {[%clk 0:04:00]} 2. d4' TimeControl=300 'Termination=Time forfeit'
        tagged_game Ann Bob 1-0 '1. e4 e5'
    } >games.pgn
    run "$TABIYA" stats --player ann games.pgn
    assert_stdout_has 'Time trouble in 2 of 3 games with clocks; 1 lost on time.'
    assert_matches "$(stdout)" 'time trouble +2 +0 +0 +2 +0%'
    assert_stdout_lacks Accuracy
}

test_accuracy_is_the_mean_of_the_games_that_have_one() {
    local moves='1. e4 {[%eval 0.15]} e5 {[%eval 0.15]}'
    {
        tagged_game Lee Bob 1-0 "$moves" WhiteAccuracy=80.0
        tagged_game Lee Bob 1-0 "$moves"
        tagged_game Lee Bob 1-0 '1. e4 e5'
    } >games.pgn
    assert_equal "$(rows colour 11)" 90.0
    run "$TABIYA" stats --player lee games.pgn
    assert_stdout_has 'Accuracy 90% in 2 games. Opening 90%.'
}

test_unfinished_games_forfeits_and_byes_do_not_count() {
    {
        tagged_game Ann Bob 1-0 ''
        tagged_game Ann Bob '*' '1. e4'
        tagged_game Ann Bob 1-0 '' Termination=Unplayed
        tagged_game Ann BYE 1-0 ''
    } >games.pgn
    run "$TABIYA" stats --player ann --by colour games.pgn
    assert_matches "$(stdout)" 'white +1 +1 +0 +0'
    assert_stdout_has 'Left out: 1 unfinished game. Left out: 2 forfeits or byes.'
}

test_a_name_that_fits_several_people_is_pointed_out() {
    {
        repeat 2 tagged_game 'Polgar, Judit' Bob 1-0 '1. e4'
        tagged_game 'Polgar,Ju' Bob 1-0 '1. e4'
        tagged_game 'Polgar, Sofia' Bob 1-0 '1. e4'
        tagged_game 'Polgar, Sofia' 'Polgar, Judit' 1-0 '1. e4'
    } >games.pgn
    run "$TABIYA" stats --player polgar games.pgn
    assert_status 0
    assert_stderr_has 'warning: the name fits several people, so give more of it; also counted: Polgar, Sofia (1)'
    assert_stdout_has 'Polgar, Judit; Polgar,Ju and others'
    assert_matches "$(stdout)" 'all +4 '
    assert_stdout_has 'Left out: 1 game in which both have the name.'
}

test_a_whole_name_or_word_leaves_the_others_out() {
    {
        tagged_game 'Tal, Mikhail' Talvik 1-0 '1. e4'
        repeat 2 tagged_game Talvik Roy,Bob 1-0 '1. e4'
        tagged_game Roy,B Cy 0-1 '1. e4'
        tagged_game Roy,Ben Cy 1-0 '1. e4'
    } >games.pgn
    run "$TABIYA" stats --player tal games.pgn
    assert_stderr_has 'who are left out: Talvik (2)'
    assert_matches "$(stdout)" 'all +1 +1 '
    run "$TABIYA" stats --player Roy,B games.pgn
    assert_stderr_has 'who are left out: Roy,Ben (1)'
    assert_matches "$(stdout)" 'all +3 +0 '
}

test_without_a_player_it_is_the_user_under_each_name() {
    write_games
    run "$TABIYA" stats games.pgn
    assert_status 2
    assert_stderr_has 'name one player with --player'
    printf '%s\n' 'keep name=Ann Lee' 'keep lichess-name=roy' | "$TABIYA" >/dev/null
    run "$TABIYA" stats games.pgn
    assert_matches "$(stdout)" 'all +5 '
}

test_no_games_and_bad_usage() {
    write_games
    run "$TABIYA" stats --player zed --by year --to csv games.pgn
    assert_status 0
    assert_equal "$(stdout | cut -d, -f1,2)" group,games
    assert_stderr_has "'zed' has played no finished game"
    run "$TABIYA" stats --player lee --by month games.pgn
    assert_status 2
    assert_stderr_has "or opponent, not 'month'"
    run "$TABIYA" stats --player lee missing.pgn
    assert_status 2
    assert_stdout ''
}

test_a_script_lists_the_games_of_a_row_within_the_filter() {
    write_games
    run "$TABIYA" games.pgn <<<$'filter --moves e4\nstats lee --by year\nstats 2'
    assert_status 0
    assert_equal "$(stdout | grep $'\t' | cut -f1)" 3
    run "$TABIYA" games.pgn <<<$'stats lee\nstats --by colour\nstats 2\nlist'
    assert_equal "$(stdout | grep $'\t' | cut -f1 | paste -sd' ')" '2 4 1 2 3 4 5'
}

test_a_page_is_made_anew_after_an_edit() {
    write_games
    run "$TABIYA" games.pgn <<<$'stats lee\ndelete-game 1\nstats --by year\nundo'
    assert_stdout_has ', by year'
    refute grep -Eq '^ +[0-9]+ +2023 ' <(stdout)
}

test_the_command_refuses_what_it_cannot_do() {
    write_games
    run "$TABIYA" games.pgn <<<'stats 1'
    assert_stderr_has 'has no such row'
    run "$TABIYA" games.pgn <<<'stats lee --date 2024'
    assert_stderr_has 'chooses the games'
    run "$TABIYA" games.pgn <<<$'filter --result 0-1\nstats lee'
    assert_stderr_has 'no finished game among those that the filter lets through'
}

run_tests
