#!/usr/bin/env bash
# --sort, in `list` and `export`, and the same orders in the game list.

# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

write_games() {
    cat >games.pgn <<'END'
[White "bo"] [Date "2024.05.01"] [Round "1.10"] [UTCTime "21:10:00"] [WhiteElo "950"] 1. a3 1-0

[White "Al"] [Date "2024.05.01"] [Round "10"] [Time "8:05"] [WhiteElo "2400"] 1. b3 a6 0-1

[White "Bo"] [Date "2024.??.??"] [Round "1.2"] 1. c3 *

[White "Cy"] [Date "2024.05.01"] [Round "2"] [UTCDate "2024.05.02"] [UTCTime "01:00:00"] 1. d3 *

[White "Al"] [Date "2024.05.01"] [Round "?"] [Time "2:30 PM"] 1. e3 *
END
}

# assert_order KEYS 'NUMBERS': in the shell and in the game list.
assert_order() {
    write_games
    run "$TABIYA" list --sort "$1" games.pgn
    assert_equal "$(stdout | cut -f1 | xargs)" "$2"
    printf 'sort %s\nlist\n' "$1" | run "$TABIYA" games.pgn
    assert_equal "$(stdout | cut -f1 | xargs)" "$2"
}

test_rounds_sort_by_their_numbers() {
    assert_order round '5 3 1 4 2'
}

test_games_of_one_day_sort_by_their_time() {
    assert_order date '3 2 5 1 4'
    assert_order -date '4 1 5 2 3'
}

test_ties_go_to_the_next_key_and_then_stay_in_order() {
    assert_order white '2 5 1 3 4'
    assert_order -white '4 1 3 2 5'
    assert_order white,round '5 2 3 1 4'
    assert_order 'White, -number' '5 2 3 1 4'
    assert_order -plies,elo '2 3 4 5 1'
}

test_a_bad_order_is_refused() {
    local order
    for order in mood date,mood '' -; do
        run "$TABIYA" list --sort "$order" /dev/null
        assert_status 2
        assert_stderr_has 'games sort by number, white'
    done
    run "$TABIYA" export --sort date,-date /dev/null
    assert_stderr_has 'the order has date twice'
    run "$TABIYA" export --sort date --merge /dev/null
    assert_stderr_has 'do not go with --sort'
    run "$TABIYA" export --dedupe --split-variations /dev/null
    assert_stderr_has 'do not go with --sort'
}

test_an_export_is_that_of_a_sorted_file() {
    write_games
    local number format
    for number in 5 3 1 4 2; do
        sed -n "$((2 * number - 1))p" games.pgn
    done >sorted.pgn
    for format in pgn epd csv json html text svg; do
        run "$TABIYA" export --sort round --to "$format" games.pgn
        assert_stdout "$("$TABIYA" export --to "$format" sorted.pgn 2>/dev/null)"
    done
    run "$TABIYA" export --sort round -o games.pgn games.pgn
    assert_equal "$(<games.pgn)" "$("$TABIYA" export sorted.pgn)"
    assert_equal "$(echo *)" 'games.pgn sorted.pgn'
}

test_several_inputs_are_sorted_together_and_may_be_split() {
    write_games
    echo '[Round "3"] 1. f3 *' | run "$TABIYA" export --sort -round --to san --split 4 -o part.txt games.pgn -
    assert_file part-0001.txt $'b3 a6\nf3\nd3\na3'
    assert_file part-0002.txt $'c3\ne3'
}

test_a_tag_that_the_export_sets_counts() {
    printf '1. d4 d5 *\n\n1. e4 c5 *\n' | run "$TABIYA" export --add-eco --sort eco --to san
    assert_stdout $'e4 c5\nd4 d5'
}

test_puzzles_sort_by_their_rating() {
    printf '%s,4k3/8/8/8/8/8/4P3/4K3 w - - 0 1,e2e3 e8e7,%s,80,90,100,short,,\n' a 1500 b 900 c 2000 |
        run "$TABIYA" list --sort elo
    assert_equal "$(stdout | cut -f1 | xargs)" '2 1 3'
}

test_more_games_than_one_pass_counts_are_sorted() {
    awk 'BEGIN { for (i = 0; i < 70000; i++) printf "[Round \"%d\"]\n*\n\n", i * 7919 % 70000 }' >games.pgn
    "$TABIYA" export --sort round --to csv games.pgn | cut -d, -f4 | tail -n +2 >rounds
    assert_equal "$(cksum <rounds)" "$(seq 0 69999 | cksum)"
}

test_games_wait_on_disk_and_without_room_there_none_is_written() {
    local round note
    note=$(printf '%0900000d' 0)
    for round in {20..1}; do
        printf '[Round "%d"]\n{%s} *\n\n' "$round" "$note"
    done >games.pgn
    "$TABIYA" export --sort round games.pgn >sorted.pgn
    assert_equal "$(sed -n 's/^.Round "\(.*\)".$/\1/p' sorted.pgn)" "$(seq 20)"
    TMPDIR=$PWD/missing run "$TABIYA" export --sort round games.pgn
    assert_status 2
    assert_stderr_has 'no working copy can be kept'
    assert_stdout ''
}

test_an_empty_input_gives_no_games() {
    run "$TABIYA" export --sort date --dedupe /dev/null
    assert_status 0
    assert_stdout ''
}

run_tests
