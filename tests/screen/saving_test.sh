#!/usr/bin/env bash
# Saving on the screen: the questions, and a kill half way.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

open_and_edit() {
    screen_start games.pgn
    wait_for games.pgn
    screen_keys End
    screen_enter e5
    wait_for_match '1\. e4 +e5'
}

test_a_file_that_changed_on_disk_is_overwritten_only_on_demand() {
    echo '1. e4 *' >games.pgn
    open_and_edit
    echo '1. d4 *' >games.pgn
    screen_keys s
    wait_for 'Overwrite it'
    screen_keys Enter
    wait_for_gone 'Overwrite it'
    assert_file games.pgn '1. d4 *'
    screen_keys s y
    wait_for Saved
    assert_file_has games.pgn '1. e4 e5 *'
}

test_another_name_asks_before_it_replaces_a_file() {
    echo '1. e4 *' >games.pgn
    echo precious >other.pgn
    open_and_edit
    screen_enter ':save other.pgn'
    wait_for 'Overwrite it'
    screen_keys n
    wait_for_gone 'Overwrite it'
    assert_file other.pgn precious
    screen_enter ':save other.pgn'
    screen_keys y
    wait_for Saved
    assert_file_has other.pgn '1. e4 e5 *'
    assert_file games.pgn '1. e4 *'
}

test_piped_input_is_saved_under_a_new_name() {
    # shellcheck disable=SC2016 # The inner shell expands it.
    screen_start_command "$BASH" -c 'exec "$0" - < <(echo "1. d4 *")' "$TABIYA"
    wait_for 'standard input'
    screen_keys End
    screen_enter d5
    screen_keys s
    wait_for 'Save as:'
    wait_for 'cannot be written back to standard input'
    screen_enter new.pgn
    wait_for Saved
    assert_file_has new.pgn '1. d4 d5 *'
}

# Large enough to be read where it lies, and to take a while to write.
write_large_file() {
    awk 'BEGIN {
        print "1. e4 *"
        for (i = 0; i < 400; i++) words = words "some text "
        for (i = 0; i < 5000; i++) printf "\n[Round \"%d\"]\n\n1. d4 {%s} *\n", i, words
    }' >games.pgn
}

is_half_saved() {
    local temporary=(.tabiya-*.tmp)
    [[ -s ${temporary[0]} ]]
}

# It cannot sleep between looks, or it would miss the save.
kill_during_save() {
    local pid give_up_at=$((SECONDS + DEADLINE))
    pid=$(cat "$SCREEN/pid")
    screen_keys s &
    until is_half_saved || [[ ! games.pgn -ef original.pgn ]] || ((SECONDS > give_up_at)); do :; done
    kill -KILL "$pid"
    wait
    wait_for_exit 137
}

test_a_kill_in_mid_save_leaves_the_old_file_and_loses_nothing() {
    local attempt
    for attempt in {1..20}; do
        rm -rf games.pgn original.pgn "$XDG_STATE_HOME"
        write_large_file
        ln games.pgn original.pgn
        open_and_edit
        kill_during_save
        ! is_half_saved || break
    done
    is_half_saved || fail "none of $attempt kills came during the save"
    assert cmp games.pgn <(cd "$TMPDIR" && write_large_file && cat games.pgn)

    screen_start
    wait_for 'Unsaved work was found'
    screen_enter :recover
    wait_for 'Recovered changes to 1 game of games.pgn'
    screen_keys s
    wait_for 'Saved 5001 games'
    assert_has "$(head games.pgn)" '1. e4 e5 *'
    refute is_half_saved
}

test_a_failed_save_says_what_to_try() {
    mkdir club
    screen_start club/games.pgn
    screen_enter e4
    wait_for '1. e4'
    rmdir club
    screen_keys s
    wait_for 'the folder club/ does not'
    wait_for 'tries another place'
}

run_tests
