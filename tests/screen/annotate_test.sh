#!/usr/bin/env bash
# Annotating on the full screen.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

open_moves() {
    echo "$1" >game.pgn
    screen_start game.pgn
    wait_for 'Moves'
}

assert_saved() {
    screen_enter :wq
    wait_for_exit 0
    assert_file_has game.pgn "$1"
}

test_a_comment_is_edited_in_place_without_its_commands() {
    open_moves '1. e4 {Best [%clk 0:05:00]} *'
    screen_keys End ';'
    wait_for_match 'Comment: Best *$'
    screen_enter ' by test'
    screen_keys I
    screen_enter 'Now'
    assert_saved '{[%clk 0:05:00] Best by test}'
    assert_file_has game.pgn '{Now} '
}

test_the_editor_gets_the_terminal_and_gives_it_back() {
    # shellcheck disable=SC2016 # The editor's shell expands them.
    printf '#!/bin/sh\necho Editing; read -r line; echo "$line" >"$1"\n' >editor
    chmod +x editor
    VISUAL=./editor open_moves '1. e4 *'
    screen_keys End E
    wait_for 'Editing'
    screen_enter 'From the editor'
    wait_for 'Moves'
    assert_saved '1. e4 {From the editor}'
}

test_glyphs_are_picked_from_a_menu() {
    open_moves '1. e4 *'
    screen_keys End '!'
    wait_for 'Glyph for 1. e4'
    screen_keys 5
    wait_for 'e4!?'
    screen_keys '!' 0
    wait_for_gone 'e4!?'
}

test_the_tag_editor_changes_and_adds_tags() {
    open_moves '1. e4 *'
    screen_keys t Enter
    screen_enter 'Hastings'
    wait_for_match 'Event +Hastings'
    screen_keys a
    screen_enter 'Annotator'
    screen_enter 'Tarrasch'
    wait_for_match 'Annotator +Tarrasch'
    screen_keys Escape
    wait_for_gone 'Add a tag'
    assert_saved '[Annotator "Tarrasch"]'
}

test_the_variation_menu_promotes() {
    open_moves '1. e4 e5 (1... c5) *'
    screen_keys Right v
    wait_for 'Go on with 1... c5'
    screen_keys 2 v p
    assert_saved '1. e4 c5 (1... e5)'
}

test_a_fold_opens_while_the_move_is_inside_it() {
    open_moves '1. e4 e5 (1... c5 2. Nf3 {Open}) 2. Bc4 *'
    wait_for 'Nf3 Open'
    screen_keys Z
    wait_for 'c5 […]'
    wait_for_gone 'Nf3'
    screen_enter /open
    wait_for 'Match 1 of 1'
    wait_for_gone '[…]'
    screen_keys Home
    wait_for 'c5 […]'
}

test_clocks_and_scores_are_figures() {
    SCREEN_COLUMNS=120 open_moves '1. e4 {[%eval 0.3] [%clk 0:04:58]} e5 {[%eval #-3]} *'
    wait_for_match 'e4 +\+0\.30 +4:58 +e5 +#-3'
    assert_lacks "$(screen_text)" '[%'
}

test_undo_and_redo_name_the_edit() {
    open_moves '1. e4 *'
    screen_enter d4
    screen_enter ':tag Site Hastings'
    screen_keys u
    wait_for 'Undone: tag.'
    screen_keys u
    wait_for 'Undone: move.'
    screen_keys C-r
    wait_for 'Redone: move.'
}

run_tests
