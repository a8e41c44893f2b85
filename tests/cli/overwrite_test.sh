#!/usr/bin/env bash
# No subcommand destroys bytes that the user did not ask to replace.

# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
# shellcheck source=../support/engines.sh
source "$SOURCE_ROOT/tests/support/engines.sh"

rounds() {
    printf '[Round "%d"]\n\n1. e4 *\n\n' "$@"
}

rounds_in() {
    cat "$@" | sed -n 's/^.Round "\(.*\)".$/\1/p' | xargs
}

# Each file that is not a PGN file, hidden or not.
leftovers() {
    find . -type f ! -name '*.pgn' | sort | xargs
}

has_temporary_file() {
    [[ -n $(find . -name '.tabiya-*') ]]
}

# assert_backed_up CAUSE PGN OPTION...
assert_backed_up() {
    printf '%s\n' "$2" >games.pgn
    run "$TABIYA" export "${@:3}" -o games.pgn games.pgn
    assert_stderr_has "$1; what games.pgn held is kept in games.pgn.bak"
    assert_file games.pgn.bak "$2"
    rm games.pgn.bak
}

test_an_input_that_loses_anything_is_kept() {
    assert_backed_up 'some games are left out' '[White "Tal"] 1. e4 * 1. d4 *' --player Tal
    assert_backed_up 'some games are left out' '1. e4 * 1. d4 *' --games 1
    assert_backed_up 'some games are left out' '1. e4 * 1. e4 *' --unique
    assert_backed_up 'some games are left out' '1. e4 * 1. e5 *' --skip-broken
    assert_backed_up 'no game matches' '1. e4 *' --player nobody
    # shellcheck disable=SC2016 # Glyphs.
    assert_backed_up 'not written as it was read' '1. e4 $20 $22 $24 $26 $28 $30 $32 $34 $36 $38 *'
    assert_backed_up 'not written as it was read' $'Round one\n\n[White "A"]\n\n1. e4 *'
    assert_backed_up "start with '%' are left out" $'%private\n[White "A"]\n\n1. e4 *'
    assert_backed_up 'comments are left out' '1. e4 {Best} *' --no-comments
    assert_backed_up 'glyphs are left out' '1. e4! *' --no-nags
    assert_backed_up 'variations are left out' '1. e4 (1. d4) *' --no-variations
    assert_backed_up 'tags are left out' '[White "Tal"] 1. e4 *' --no-tags
    assert_backed_up 'some openings are renamed' '[Opening "Mine"] 1. e4 c5 *' --add-eco
    assert_backed_up 'the games are merged' '1. e4 * 1. d4 *' --merge
    assert_backed_up 'the output is not PGN' '1. e4 *' --to san
}

test_a_backup_never_replaces_another() {
    local backup
    for backup in games.pgn.bak games.pgn.bak2; do
        echo "[White \"$backup\"] 1. e4 *" >games.pgn
        run "$TABIYA" export --player nobody -o games.pgn games.pgn
        assert_status 0
        assert_file games.pgn ''
    done
    assert_file games.pgn.bak '[White "games.pgn.bak"] 1. e4 *'
    assert_file games.pgn.bak2 '[White "games.pgn.bak2"] 1. e4 *'
}

test_no_other_export_leaves_a_backup() {
    echo '[White "Tal"] 1. e4 * [White "Euwe"] 1. d4 *' | tee other.pgn >games.pgn
    "$TABIYA" export --player nobody -o other.pgn games.pgn
    "$TABIYA" export --no-comments --add-eco -o games.pgn games.pgn
    assert_equal "$(leftovers)" ''
}

test_a_series_replaces_its_inputs_only_after_reading_them() {
    rounds {1..6} >part-0001.pgn
    rounds {7..12} >part-0002.pgn
    run "$TABIYA" export --split 2 -o part.pgn part-0001.pgn part-0002.pgn
    assert_status 0
    assert_equal "$(rounds_in part-000[1-6].pgn)" "$(echo {1..12})"
    assert_equal "$(leftovers)" ''
}

test_a_file_that_has_the_default_name_of_a_part_is_kept() {
    rounds 1 >games-0001.pgn
    rounds 2 3 | run "$TABIYA" export --split 1
    assert_stderr_has 'kept in games-0001.pgn.bak'
    assert_equal "$(rounds_in games-0001.pgn.bak games-000[12].pgn)" '1 2 3'
}

# The second input is a pipe, so the command waits while the first is saved over.
test_an_export_leaves_a_save_that_was_made_meanwhile() {
    rounds 1 >games.pgn
    run "$TABIYA" export -o games.pgn games.pgn - < <(
        eventually has_temporary_file
        rounds 7 8 >games.pgn
        rounds 2
    )
    assert_status 2
    assert_stderr_has 'games.pgn has changed on disk'
    assert_stderr_has 'kept in games.pgn.new'
    assert_equal "$(rounds_in games.pgn)" '7 8'
    assert_matches "$(rounds_in games.pgn.new)" ' 2$'
}

test_a_review_leaves_a_save_that_was_made_meanwhile() {
    rounds 1 >games.pgn
    (eventually grep -qs ^go engine.log && rounds 7 >games.pgn && : >release) &
    run "$TABIYA" review --depth 1 --engine "$(scripted held e7e5 e2e4)" -o games.pgn games.pgn
    wait
    assert_status 2
    assert_equal "$(rounds_in games.pgn)" 7
    assert_file_has games.pgn.new '[%eval'
}

test_what_a_killed_export_left_is_swept_by_the_next() {
    mkfifo pipe.pgn
    "$TABIYA" export -o games.pgn pipe.pgn &
    wait_until has_temporary_file
    kill -KILL $!
    wait $! 2>/dev/null || true
    assert has_temporary_file
    rounds 1 | "$TABIYA" export -o games.pgn
    refute has_temporary_file
}

run_tests
