#!/usr/bin/env bash
# Reviewing a file of games with several engines.
# shellcheck disable=SC2016 # The engines' shells expand these.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/engines.sh
source "$(dirname "$0")/../support/engines.sh"

# games MOVES...: adds to games.pgn a game for each, with its number as the round.
games() {
    local moves
    for moves in "$@"; do
        printf '[Round "%d"]\n\n%s *\n\n' $((++round)) "$moves" >>games.pgn
    done
}

# engine [SHELL]: writes ./engine, which runs SHELL first, and knows the moves of 1. f3 e5 2. g4.
engine() {
    printf '%s\n' 'cp 20 pv e2e4' 'cp 60 pv e7e5' 'cp -70 pv b1c3' 'mate 1 pv d8h4' >table
    cat >engine <<END
echo \$\$ >>engine.pids
${1-}
printf 'option name %s type spin\n' Threads Hash
exec bash '$SOURCE_ROOT/tests/support/table_engine.sh' table
END
}

review() {
    run "$TABIYA" review --engine 'bash engine' "$@"
}

engines_started_are() {
    [[ -f engine.pids && $(wc -l <engine.pids) -eq $1 ]]
}

rounds() {
    sed -n 's/^\[Round "\(.*\)"\]/\1/p' | paste -sd' ' -
}

test_the_output_is_the_same_for_any_number_of_engines_and_for_a_game_alone() {
    local italian='1. e4 e5 2. Nf3 Nc6 3. Bc4' limit
    games "$italian Bc5 4. c3 Nf6 5. d4 exd4" "$italian" '' "$italian Nf6 4. Ng5" "$italian Bc5"
    for limit in --depth=5 --nodes=2000; do
        run "$TABIYA" review "$limit" --threads 1 -o one.pgn games.pgn
        assert_status 0
        run "$TABIYA" review "$limit" --threads 3 games.pgn
        assert_stdout "$(cat one.pgn)"
        run "$TABIYA" review "$limit" --games 5 games.pgn
        assert_file_has one.pgn "$(stdout)"
    done
}

test_another_engine_is_told_of_each_new_game() {
    games '1. f3' '1. f3'
    engine 'exec < <(while read -r line; do echo "$line" >>heard; echo "$line"; done)'
    review --threads 1 games.pgn
    assert_matches "$(grep -Eo '^(ucinewgame|isready|go)' heard | uniq | paste -sd' ' -)" \
        '^ucinewgame isready go .*go ucinewgame isready go '
}

test_games_that_overtake_a_slow_one_wait_for_it() {
    games '1. f3 e5 2. g4' '' '1. f3' '1. f3' '1. f3 e5'
    # The first game goes on only once an engine has reached the last.
    cat >gate <<'END'
while read -r line; do
    case $line in
    *g2g4) until [[ -f release ]]; do sleep 0.02; done ;;
    *e7e5) : >release ;;
    esac
    echo "$line"
done
END
    engine 'exec < <(bash gate)'
    review --threads 2 games.pgn
    assert_status 0
    assert_equal "$(stdout | rounds)" '1 2 3 4 5'
    assert_equal "$(stdout | grep -c WhiteAccuracy)" 4
    assert engines_started_are 2
}

test_more_games_than_the_queue_holds_keep_their_order_across_files() {
    games '1. f3 e5 2. g4' '1. f3' '' '1. f3 e5' '1. f3' '1. f3 e5 2. g4' '1. f3'
    engine
    review --threads 2 games.pgn games.pgn
    assert_equal "$(stdout | rounds)" '1 2 3 4 5 6 7 1 2 3 4 5 6 7'
    assert_equal "$(stdout | grep -c WhiteAccuracy)" 12
}

test_one_game_starts_one_engine() {
    games '1. f3 e5' ''
    engine
    review --threads 4 games.pgn
    assert_status 0
    assert engines_started_are 1
}

test_an_engine_that_takes_the_whole_machine_runs_alone_unless_asked() {
    local options
    games '1. f3 e5' '1. f3 e5'
    engine
    for options in "threads=$(getconf _NPROCESSORS_ONLN)" Threads=0 Hash=2000000000; do
        review --engine-options "$options" games.pgn
        assert_status 0
        assert engines_started_are 1
        rm engine.pids
    done

    engine 'sleep 1.2'
    review games.pgn
    assert_status 0
    assert engines_started_are 1
}

test_a_second_engine_that_cannot_start_only_warns() {
    games '1. f3' '1. f3'
    # The first holds its answers until the second has been reaped.
    cat >gate <<'END'
while read -r line; do
    while [[ $line == go* ]] && { [[ ! -s second ]] || kill -0 "$(<second)"; }; do sleep 0.02; done
    echo "$line"
done
END
    engine 'mkdir lock || { echo $$ >second; exit 7; }; exec < <(bash gate)'
    review --threads 2 games.pgn
    assert_status 0
    assert_stderr_has 'exited with status 7; the review goes on with fewer engines'
    assert_equal "$(stdout | grep -c WhiteAccuracy)" 2
}

test_a_failure_stops_the_review_at_the_same_game_for_any_number_of_engines() {
    local threads
    games '1. f3 e5' '1. f3' '1. f3 e5 2. g4' '1. f3' '' '1. f3' '1. f3' '1. f3'
    engine
    sed -i.old '4s/.*/die/' table
    for threads in 1 3; do
        cp games.pgn "$threads.pgn"
        review --threads "$threads" -o "$threads.pgn" "$threads.pgn"
        assert_status 2
        assert_stderr_has 'the review stops at game 3'
    done
    assert_equal "$(rounds <3.pgn)" '1 2 3 4 5 6 7 8'
    assert_equal "$(grep -c WhiteAccuracy 3.pgn)" 2
    assert cmp 1.pgn 3.pgn
}

test_being_killed_leaves_no_engine_and_the_input_whole() {
    games '1. f3' '1. f3' '1. f3'
    cp games.pgn before.pgn
    "$TABIYA" review --engine "$(scripted stubborn)" --movetime 600000 --threads 3 \
        -o games.pgn games.pgn &
    wait_until engines_started_are 6 # each has a child
    kill $!
    wait_until engines_have_ended
    assert cmp before.pgn games.pgn
}

test_an_output_that_fails_is_reported_once() {
    games '1. f3' '1. f3' '1. f3' '1. f3' '1. f3' '1. f3'
    engine
    run sh -c '"$0" review --engine "bash engine" --threads 1 games.pgn >/dev/full' "$TABIYA"
    assert_status 2
    assert_equal "$(stderr | grep -c 'cannot write')" 1
}

test_reviewed_games_can_be_skipped_and_then_stay_as_written() {
    local reviewed=$'[WhiteAccuracy "12.5"]\n[Round "9"]\n\n1.f3?   e5 {Mine}\n*'
    games '1. f3 {[%eval 9.00]}'
    printf '%s\n\n' "$reviewed" >>games.pgn
    games '1. f3 e5'
    engine
    review --skip-reviewed -o games.pgn games.pgn
    assert_status 0
    assert_file_has games.pgn "$reviewed"
    assert_file_lacks games.pgn 9.00
    assert_equal "$(rounds <games.pgn)" '1 9 2'

    printf '%s\n' die die die >table
    review --skip-reviewed games.pgn
    assert_status 0
    assert_stdout "$(cat games.pgn)"
}

# interrupt_review SIGNAL ARGUMENT...: signals a review once it hangs in a game of three plies.
interrupt_review() {
    engine 'exec < <(tee -a engine.log)'
    sed -i '4s/.*/hang/' table
    rm -f engine.log
    set -m # or the job would ignore SIGINT
    "$TABIYA" review --engine 'bash engine' --threads 1 --movetime 600000 "${@:2}" 2>said &
    set +m
    wait_until engine_heard 'g2g4\| b .* 2$'
    kill "-$1" $!
    ended_with=0
    wait $! 2>/dev/null || ended_with=$?
}

test_a_signal_keeps_the_finished_reviews_and_leaves_the_rest_as_written() {
    local signal
    for signal in INT TERM; do
        rm -f games.pgn
        round=0
        games 1.f3 '1.f3   e5' '1.f3   e5 2.g4' 1.f3 1.f3 1.f3 1.f3 1.f3 1.f3
        sed -n '/Round "3"/,$p' games.pgn >rest
        interrupt_review "$signal" -o games.pgn games.pgn
        assert_equal "$ended_with" $((128 + $(kill -l "$signal")))
        assert_file_has said '2 reviews are kept'
        assert_equal "$(grep -c WhiteAccuracy games.pgn)" 2
        assert_file_has games.pgn "$(cat rest)"
        assert_equal "$(echo games.pgn*)" games.pgn
    done
}

test_a_signal_backs_up_the_file_that_a_pipe_may_have_come_from() {
    games 1.f3 '1.f3 e5 2.g4'
    cp games.pgn before.pgn
    interrupt_review INT -o games.pgn <(cat games.pgn)
    assert_file_has games.pgn WhiteAccuracy
    assert cmp before.pgn games.pgn.bak
}

run_tests
