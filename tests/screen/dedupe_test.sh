#!/usr/bin/env bash
# Stepping through a file's duplicates.

# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

test_each_pair_is_shown_and_answered_with_a_key() {
    printf '[White "%s"] [Black "Birch"] 1. e4 e5 2. Nf3 1-0\n\n' 'Alder, Ann' Alder,A Alder 'A Alder' \
        'Alder, An' >games.pgn
    screen_start games.pgn
    screen_keys :
    screen_enter dedupe
    wait_for 'Duplicate 1 of 4'
    wait_for 'White: Alder,A | Alder, Ann'
    screen_keys d
    wait_for 'Duplicate 2 of 4'
    screen_keys Escape
    wait_for_gone Duplicate
    screen_keys :
    screen_enter dedupe
    wait_for 'Duplicate 2 of 4'
    screen_keys b
    wait_for 'Duplicate 3 of 4'
    screen_keys a
    wait_for 'Dropped 3 of 4 duplicates.'
    screen_keys :
    screen_enter undo
    screen_keys :
    screen_enter wq
    wait_for_exit 0
    assert_equal "$(cut -d'"' -f2 games.pgn | grep . | paste -sd/)" 'Alder, Ann/Alder/A Alder/Alder, An'
}

run_tests
