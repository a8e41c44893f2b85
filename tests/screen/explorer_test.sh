#!/usr/bin/env bash
# The tree's panel with Lichess's explorer behind it.

# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"
# shellcheck source=../support/stand_in.sh
source "$(dirname "$0")/../support/stand_in.sh"

start() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    export LICHESS_TOKEN=${1-$STAND_IN_TOKEN}
    cat >line.pgn <<'END'
[White "Ann"]
1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8
10. d4 Nbd7 11. c4 1-0
END
    printf '[White "Bob"]\n1. d4 f5 0-1\n' >other.pgn
    stand_in explorer masters line.pgn weight=70
    stand_in explorer masters other.pgn weight=30
    screen_start --set reference=lichess:masters line.pgn
    wait_for 'White to move'
}

open_tree() {
    screen_keys C-t
    wait_for 'lichess:masters, 100 games'
}

test_enter_plays_the_picked_move() {
    start
    assert_file "$STAND_IN_LOG" ''
    open_tree
    screen_keys Down Enter
    wait_for_match 'f5 +30 +100%'
    screen_keys :
    screen_enter 'filter Tal'
    wait_for 'explorer has no games to list'
}

# Each key comes by itself. A busy machine may leave a gap between some, but not between most.
test_a_held_key_does_not_ask_for_each_position() {
    start
    open_tree
    local presses=()
    for _ in {1..20}; do
        presses+=(send-keys Right \; run-shell 'sleep 0.02' \;)
    done
    screen_tmux "${presses[@]}"
    wait_for_match ' c4 +70 +100%'
    assert test "$(count_requests /masters)" -le 10
    assert_no_violations
}

test_one_request_is_under_way_at_a_time() {
    start
    stand_in fault /masters stall
    screen_keys C-t
    wait_for 'Asking Lichess'
    wait_for_request /masters
    screen_keys Right
    wait_for 'Black to move'
    stand_in release
    wait_for_match ' e5 +70 +100%'
    screen_keys Left
    wait_for '100 games'
    assert_equal "$(count_requests /masters)" 2
    assert_no_violations
}

test_a_failure_stays_until_the_tree_is_opened_again() {
    start
    stand_in fault /masters status 500
    screen_keys C-t
    wait_for 'No tree:'
    screen_keys C-t
    wait_for_gone 'No tree:'
    assert_equal "$(count_requests /masters)" 1
    open_tree
}

test_a_pause_shows_in_the_panel() {
    start
    stand_in fault /masters status 429 retry_after=300
    screen_keys C-t
    wait_until panel_shows pause
}

# The status line tells of a pause too.
panel_shows() {
    [[ $(screen_text | grep -A2 lichess:masters) == *"$1"* ]]
}

test_the_panel_says_that_it_needs_a_login() {
    start ''
    screen_keys C-t
    wait_for login
    assert_file "$STAND_IN_LOG" ''
}

run_tests
