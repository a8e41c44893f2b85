#!/usr/bin/env bash
# Tablebases on the screen.
source "$(dirname "$0")/../support/screen.sh"
source "$(dirname "$0")/../support/tablebases.sh"

start_in_an_ending() {
    printf '[FEN "8/8/8/8/8/2k5/1R6/7K w - - 0 1"]\n\n1. Rb3+ *\n' >game.pgn
    screen_start --set syzygy=tables --set nodes=500 game.pgn
    wait_for 'White to move'
}

test_the_analysis_panel_sorts_the_moves_by_result() {
    make_rook_tables tables
    start_in_an_ending
    screen_keys C-e
    wait_for '─ White wins ─'
    wait_until screen_matches 'draw .*Rb3\+'
    wait_until screen_matches 'win 1\.R'
    screen_keys .
    wait_for '─ Draw ─'
    wait_for 'draw Kxb3'
    screen_keys :
    screen_enter 'set syzygy='
    wait_until screen_lacks '─ Draw ─'
}

test_a_damaged_table_leaves_the_board_and_the_analysis_running() {
    make_rook_tables tables
    damage_rook_table tables crashing
    start_in_an_ending
    screen_keys C-e
    wait_for 'KRvK.rtbw'
    wait_until screen_matches '\+[0-9]+\.[0-9]+ 1\.R'
    screen_keys .
    wait_for 'Black to move'
    wait_until screen_lacks Warning
}

run_tests
