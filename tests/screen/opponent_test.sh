#!/usr/bin/env bash
# Premoves, the bell, and a computer that resigns and offers draws.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"
# shellcheck source=tests/support/engines.sh
source "$(dirname "$0")/../support/engines.sh"

# hold_reply MOVE...: plays 1. e4 against an engine that answers once `release` exists.
hold_reply() {
    screen_start --play white --set movetime=600000 --set bell=on --engine "$(scripted held "$@")"
    wait_for 'White to move'
    screen_enter e4
    wait_for 'The computer is thinking'
}

test_a_premove_is_played_after_the_reply_which_rings() {
    hold_reply d7d5 d8d5
    screen_enter exd5
    wait_for 'Premove e4-d5'
    assert screen_property_is window_bell_flag 0
    touch release
    wait_for_match '2\. exd5 +Qxd5'
    assert screen_property_is window_bell_flag 1
}

test_a_premove_that_the_reply_forbids_is_dropped() {
    hold_reply e7e5
    screen_keys Up Up Enter Up Enter
    wait_for 'Premove e4-e5'
    touch release
    wait_for 'The premove e4-e5 is dropped'
    wait_for 'White to move'
}

test_escape_drops_a_premove_and_a_piece_stays_in_hand_over_the_reply() {
    hold_reply e7e5 b8c6
    screen_enter Nf3
    wait_for 'Premove g1-f3'
    screen_keys Escape
    wait_for_gone 'Premove'
    screen_keys Left Enter
    wait_for 'Pawn d2 picked up'
    touch release
    wait_for 'White to move'
    screen_keys Up Enter
    wait_for '2. d3'
}

test_a_move_that_is_begun_before_the_reply_is_made_after_it() {
    hold_reply e7e5 b8c6
    screen_type Nf
    touch release
    wait_for_match '1\. e4 +e5'
    screen_enter 3
    wait_for_match '2\. Nf3 +Nc6'
}

# walk_against FEN SCORE ARGUMENT...: Black's king walks along its rank, with that score.
walk_against() {
    SCORE=$2 screen_start --play white --level 3 --fen "$1" "${@:3}" \
        --engine "$(scripted prompt h8g8 g8f8 f8e8 e8d8 d8c8 c8b8 b8a8)"
    wait_for 'White to move'
}

# walk COUNT: White's king does the same.
walk() {
    local file
    for file in $(echo g f e d c b | cut -d' ' -f"1-$1"); do
        screen_enter "K${file}1"
        wait_for_match "K${file}8|resign"
    done
}

test_a_weak_level_resigns_a_lost_game_unless_told_not_to() {
    walk_against '7k/8/8/8/7P/7R/7R/7K w - - 0 1' 'cp -1000'
    walk 4
    wait_for 'The computer resigns'
    wait_for 1-0
    screen_enter :rematch
    wait_for_match 'h +g +f +e'
    walk_against '7k/8/8/8/7P/7R/7R/7K w - - 0 1' 'cp -1000' --set resigns=off
    walk 5
    wait_for Kc8
}

test_a_weak_level_offers_a_draw_in_a_long_level_game() {
    walk_against '7k/8/8/7p/7P/8/8/7K w - - 0 40' 'cp 30'
    walk 5
    assert screen_lacks 'offers a draw'
    screen_enter Kb1
    wait_for 'The computer offers a draw'
    screen_enter :draw
    wait_for 'Draw by agreement'
}

test_a_refusal_for_being_out_of_turn_goes_with_the_reply() {
    hold_reply e7e5
    screen_keys Up Enter
    wait_for 'It is not your move'
    touch release
    wait_for_gone 'It is not your move'
}

test_a_saved_game_says_how_to_go_on_and_shows_its_level() {
    printf '%s\n' '[Black "tabiya level 9"]' '' '1. e4 e5 *' >game.pgn
    screen_start --plain game.pgn
    wait_for 'To go on with the computer'
    screen_start game.pgn
    wait_for "type \`end\`, then \`play\`"
    screen_keys End
    wait_for "type \`play\`"
    screen_enter :play
    wait_for_gone 'To go on'
    screen_keys F2
    wait_for '< auto > 9'
}

test_play_after_a_move_keeps_the_sides_of_a_saved_game() {
    printf '%s\n' '[Black "tabiya level 1"]' '' '1. e4 e5 *' >game.pgn
    screen_start game.pgn
    screen_keys End
    wait_for "type \`play\`"
    screen_enter Nf3
    screen_enter :play
    wait_for_match '2\. +Nf3 +[A-Za-h]'
}

run_tests
