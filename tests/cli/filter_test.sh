#!/usr/bin/env bash
# The filters of export and list.

# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

write_games() {
    cat >games.pgn <<'END'
[Event "Zürich Open"] [Site "Hall A"] [Date "1993.??.??"] [Round "2"] [White "Müller"] [Black "Peña"]
[Result "1-0"] [WhiteElo "2650"] [BlackElo "2590"] [ECO "B90a"]
1. e4 c5 2. Nf3 d6 (2... Nc6 {Très solide}) 1-0

[Event "Club"] [Date "2001.05.17"] [Round "10"] [White "Peña"] [Black "Иванов"] [Result "0-1"]
[WhiteElo "2700"] [BlackElo "2610"] [ECO "A04"]
1. Nf3 d6 2. e4 c5 0-1

[White "Mate"] [WhiteElo "?"]
1. f3 e5 2. g4 Qh4# 0-1

[White "Shuffle"]
1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *

[FEN "4k3/4p2r/8/8/8/8/3q4/R3K3 w - - 0 1"]
1. Kxd2 *

[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"]
1. Qf7 *

[FEN "7k/8/8/8/8/8/r7/KN6 w - - 0 1"]
1. Kxa2 *

[FEN "7k/8/8/8/8/8/8/KR6 w - - 99 80"]
80. Rb2 *

[White "MULLER"] [Black "Pena"]
1. e4 c5 2. Nf3 d6 *
END
}

# assert_picks 'NUMBERS' FILTER...
assert_picks() {
    [[ -e games.pgn ]] || write_games
    run "$TABIYA" list "${@:2}" games.pgn
    assert_status 0
    assert_equal "$(stdout | cut -f1 | xargs)" "$1"
}

# Tags as programs write them, whose text is searched before it is parsed.
write_plain_games() {
    local name
    for name in 'Van Wely' 'VAN   WELY' 'Van Wély' 'Van Weely' $'Van\tWely' $'Van We\1ly' \
        'x"]\n[White "Van Wely' 'Van Wely"]\n[White "x' 'x"]\n[Black "Van Wely' x x; do
        printf '[Event "Match"]\n[Site "Wijk aan Zee"]\n[White "%b"]\n\n1. e4 e5 *\n\n' "$name"
    done >games.pgn
}

test_a_name_is_found_however_a_plain_game_spells_it() {
    needs_library UTF8PROC
    write_plain_games
    assert_picks '1 2 3 5 7' --white 'van wely'
    assert_picks '1 2 3 5 7 9' --player WELY --site zee
    assert_picks 6 --white 'we␁ly'
}

test_names_match_whatever_their_case_and_accents() {
    needs_library UTF8PROC
    assert_picks '1 9' --white muller
    assert_picks '1 2 9' --player PEÑA
    assert_picks 2 --black иван
    assert_picks 1 --event zurich --site 'hall a'
}

test_names_fold_in_any_script_or_else_the_package_is_named() {
    printf '[White "Lǐ Chāo"] [Black "Ґудзь"]\n\n1. e4 *\n' >names.pgn
    run "$TABIYA" list --count --white 'li chao' --black ґудзь names.pgn
    if has_library UTF8PROC; then
        assert_stdout 1
    else
        assert_stderr_has libutf8proc-dev
    fi
}

test_a_result_after_the_moves_counts_without_its_tag() {
    assert_picks '2 3' --result 0-1
}

test_ranges_include_both_ends() {
    assert_picks 1 --eco B90..B99
    assert_picks '1 2' --eco A..B9
    assert_picks 1 --date 1990..1999
    assert_picks 2 --date 2001.05.17..
    assert_picks '' --date 1993.06..1993.12
    assert_picks 2 --elo 2600..
    assert_picks 4 --plies 8
    assert_picks '3 7 8 9' --games 3,7..9
}

test_tags_compare_as_numbers_where_they_can() {
    assert_picks 2 --tag 'Round>=3'
    assert_picks 1 --tag 'WhiteElo<2700'
    assert_picks 2 --tag 'Date>2000'
    assert_picks 1 --tag 'event~open'
    assert_picks '2 3' --tag 'Event!=Zürich Open' --games ..3
}

test_a_position_is_found_by_any_order_of_moves() {
    assert_picks '1 2 9' --moves '1. e4 c5 2. Nf3 d6'
    assert_picks '1 2 9' --fen 'rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3'
    assert_picks '1 9' --fen 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR'
    assert_picks '' --moves 'e4 c5 Nf3 Nc6'
}

test_material_may_be_either_sides() {
    assert_picks 5 --material 'KRP v KR'
    assert_picks 5 --material 'KR v KRP'
}

test_each_ending_is_told_apart() {
    assert_picks 3 --ends checkmate
    assert_picks 4 --ends repetition
    assert_picks 6 --ends stalemate
    assert_picks 7 --ends material
    assert_picks 8 --ends fifty
}

test_comments_are_searched_in_variations_too() {
    needs_library UTF8PROC
    assert_picks 1 --comment 'tres SOLIDE'
}

# write_tags NAME VALUE...: a game for each value.
write_tags() {
    local value
    for value in "${@:2}"; do
        printf '[%s "%s"]\n\n1. e4 *\n\n' "$1" "$value"
    done >games.pgn
}

test_time_controls_compare_by_their_seconds() {
    write_tags TimeControl 60+0 180+2 600 600+0 600+5 1800+20 40/7200:3600 - '?'
    assert_picks '3 4 5 6 7' --tag 'TimeControl>=600'
    assert_picks '1 2' --tag 'TimeControl<600+0'
    assert_picks '3 4' --tag 'TimeControl=600'
    assert_picks '7' --tag 'TimeControl>=7200'
    assert_picks '' --tag 'TimeControl=7200'
    assert_picks '7' --tag 'TimeControl=40/7200:3600'
    assert_picks '8' --tag 'TimeControl=-'
}

test_rounds_compare_part_by_part() {
    write_tags Round 1.1 1.2 1.10 2 2.3 10 '?' Final
    assert_picks '3 4 5 6' --tag 'Round>1.9'
    assert_picks '1' --tag 'Round=1.1'
    assert_picks '4 5' --tag 'Round=2'
    assert_picks '1 2 3 4 5' --tag 'Round<=2'
    assert_picks '1 2 3 6 7 8' --tag 'Round!=2'
    assert_picks '8' --tag 'round=final'
}

test_a_year_holds_all_its_days() {
    write_tags EventDate 1999.12.31 '2000.??.??' 2000.06.15 2001.01.01 '????.??.??'
    assert_picks '4' --tag 'EventDate>2000'
    assert_picks '1 2 3' --tag 'EventDate<=2000'
    assert_picks '2 3' --tag 'EventDate=2000'
    assert_picks '3 4' --tag 'EventDate>=2000-06-01'
    write_tags Date 15.06.2000 06/15/2000 06/05/2000 05.06.2000
    assert_picks '1 2 4' --date 2000.06
    write_tags UTCTime 9:05:00 10:00:30 23:00:00
    assert_picks '1 2' --tag 'UTCTime<=10:00'
}

test_a_bound_that_has_no_meaning_is_refused() {
    run "$TABIYA" list --tag 'Date>03/09/2024' /dev/null
    assert_status 2
    assert_stderr_has 'such as 2024 or 2024.03.09'
    run "$TABIYA" list --tag 'TimeControl<blitz' /dev/null
    assert_status 2
    run "$TABIYA" list --tag 'Date<2024.13.01' /dev/null
    assert_status 2
}

test_fractions_count_and_a_name_is_no_date_by_accident() {
    write_tags MoveTime 1.2 1.7
    assert_picks 2 --tag 'MoveTime>=1.5'
    write_tags Candidate 2 10
    assert_picks 2 --tag 'Candidate>2'
    write_tags TimeControl 0.5+0.05 60+0.5 60
    assert_picks '2 3' --tag 'TimeControl>=0.9'
    assert_picks '1 3' --tag 'TimeControl<=60'
    write_tags Date 2024.03.09 '2024.??.??'
    assert_picks '' --tag Date=2024.13.01
    assert_picks '1 2' --tag 'Date>=2024.??.??'
}

test_a_year_is_sorted_before_its_days() {
    write_tags Date 2000.01.01 '2000.01.??' '2000.??.??' 1999.12.31
    run "$TABIYA" games.pgn <<<$'sort date\nlist'
    assert_equal "$(stdout | cut -f1 | xargs)" '4 3 2 1'
}

test_unique_tells_games_without_moves_apart() {
    printf '[Round "%s"] [White "A"] [Black "B"] %s\n\n' 1 1-0 2 1-0 2 0-1 2 '{Late} 0-1' 1 1-0 >games.pgn
    assert_picks '1 2 3 4' --unique
    printf '1. e4 Ke3 %s *\n\n' Nf3 Nc3 Nf3 >games.pgn
    run "$TABIYA" export --unique --count games.pgn
    assert_stdout 2
}

test_unique_keeps_the_first_of_a_kind() {
    needs_library UTF8PROC
    assert_picks '1 2 3 4 5 6 7 8' --unique
    run "$TABIYA" export --unique --count games.pgn games.pgn
    assert_stdout 8
}

test_a_game_that_its_tags_rule_out_is_not_validated() {
    printf '[White "A"]\n\n1. e5 *\n\n[White "B"]\n\n1. e4 *\n' >games.pgn
    assert_picks 2 --white b
    assert_stderr ''
}

test_a_bad_filter_is_bad_usage() {
    local filter
    for filter in --eco=Z1 --date=1993.13 --elo=9..1 --tag=Round --moves=e5 --fen=8/8 \
        --material=KRP --ends=mate --result=2-0 --games=x; do
        run "$TABIYA" list "$filter" /dev/null
        assert_status 2
        assert_stderr_has "${filter%%=*}: "
    done
}

test_a_bad_range_gets_examples_that_work() {
    local filter example
    for filter in --eco --date --plies; do
        run "$TABIYA" list "$filter" Z99 /dev/null
        assert_stderr_has "'Z99' is not a range of"
        for example in $(stderr | sed -n 's/.*such as //p' | sed 's/,//g; s/ or / /'); do
            assert "$TABIYA" list "$filter" "$example" /dev/null
        done
        assert_stderr_has 'such as'
    done
}

test_no_part_of_a_filter_is_dropped_in_silence() {
    local codes test moves
    for codes in B20-B99 'B20 B21' B205 B20..B99x; do
        run "$TABIYA" list --eco "$codes" /dev/null
        assert_status 2
        assert_stderr_has "'$codes' is not a range"
    done
    for test in 'Round=>5' 'Round<>5' 'White=~Tal'; do
        run "$TABIYA" list --tag "$test" /dev/null
        assert_status 2
        assert_stderr_has "'$test' is not a name, one of"
    done
    for moves in 44 'e4 55' 'e4 ) e5' 'e4 {c5'; do
        run "$TABIYA" list --moves "$moves" /dev/null
        assert_status 2
        assert_stderr_has 'that is not a move'
    done
    assert_picks '1 2 9' --moves '1 e4! c5 {Sicilian} 2 Nf3 2... d6 *'
}

run_tests
