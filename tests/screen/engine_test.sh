#!/usr/bin/env bash
# The computer and live analysis on the screen.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"
# shellcheck source=../support/engines.sh
source "$SOURCE_ROOT/tests/support/engines.sh"

# start_against MANNER [MOVE...]: plays 1. e4, and leaves the engine thinking.
start_against() {
    screen_start --play white --set movetime=600000 --engine "$(scripted "$@")"
    wait_for 'White to move'
    screen_enter e4
    wait_until engine_heard '^go'
}

test_the_dialog_starts_a_game_against_the_built_in_engine() {
    screen_start
    wait_for 'White to move'
    screen_keys C-n
    wait_for_match 'Level +< 3 > about 1250, casual player'
    screen_keys o l s
    wait_for_match 'Opponent +< computer >'
    wait_for_match 'Your side +< black >'
    screen_keys n
    wait_for 'tabiya level 4'
    wait_for 'Black to move'
}

test_takeback_works_while_the_computer_thinks() {
    start_against slow e7e5 d7d5
    wait_for 'The computer is thinking'
    screen_enter e5
    wait_for 'Premove e4-e5'
    screen_enter :takeback
    wait_for 'Took back 1. e4'
    wait_until engine_heard '^stop'
    screen_enter d4
    wait_until engine_heard '3P4'
    wait_for '1. d4'
    assert_lacks "$(screen_text)" e5
}

test_resigning_on_the_computers_turn_is_your_loss() {
    start_against slow e7e5
    screen_enter :resign
    wait_for 'Black wins by resignation'
}

test_a_reply_does_not_move_the_board_under_a_comment() {
    start_against held e7e5
    screen_keys ';'
    screen_type 'Best by test'
    wait_for 'Best by test'
    touch release
    wait_for e5
    screen_keys Enter
    wait_for 'White to move'
    screen_enter ':save game.pgn'
    wait_until test -s game.pgn
    assert_matches "$(cat game.pgn)" 'e4 \{ ?Best by test ?\} 1\.\.\. e5'
}

test_the_screen_works_on_after_an_engine_floods() {
    start_against floods
    wait_for 'flooded its output'
    screen_enter c5
    wait_for_match '1\. e4 +c5'
}

test_quitting_does_not_wait_for_a_silent_engine() {
    screen_start --play black --engine "$(scripted silent)"
    wait_until engine_heard '^uci'
    screen_keys q
    wait_for_exit 0
    assert engines_have_ended
}

test_takeback_pauses_a_game_between_engines() {
    screen_start --watch --set movetime=600000 --set "white-engine=$(scripted prompt e2e4 d2d4)" \
        --set "black-engine=$(scripted slow e7e5 d7d5)"
    wait_for '1. e4'
    screen_enter :takeback
    wait_for 'Paused'
    screen_keys C-p
    wait_for '1. d4'
}

test_quick_engines_move_slowly_enough_to_watch_even_with_a_clock() {
    SCREEN_COLUMNS=100 screen_start --watch --clock 1+0 --set "white-engine=$(scripted prompt g1f3 f3g1 g1f3 f3g1)" \
        --set "black-engine=$(scripted prompt g8f6 f6g8 g8f6 f6g8)"
    wait_for '1/2-1/2'
    wait_for_match '4\. Ng1 +0:[0-5][0-9] +Ng8 +0:[0-5][0-9]'
}

# Each position has the move g1f3, so only the order of events tells the old score from the new.
test_analysis_never_shows_what_came_late_from_another_position() {
    echo '1. e4 e5 *' >game.pgn
    SCORE='cp 12' screen_start game.pgn --engine "$(scripted deaf g1f3)"
    wait_for 'White to move'
    screen_keys C-e
    wait_for '+0.12 1.Nf3'
    wait_for 'depth 7'
    screen_keys End
    wait_for_match 'e5'
    wait_until engine_heard '^stop'
    wait_for_gone '+0.12'
    wait_for 'ignored the order to stop'

    SCORE='cp 12' screen_start game.pgn --engine "$(scripted slow g1f3 f1c4)"
    wait_for 'White to move'
    screen_keys C-e
    wait_for '+0.12 1.Nf3'
    screen_keys End
    wait_for '+0.12 2.Bc4'
    assert_lacks "$(screen_text)" 7.77
}

test_a_key_adds_the_best_line_and_analysis_ends_with_its_engine() {
    echo '1. e4 e5 *' >game.pgn
    SCORE='mate 2' screen_start game.pgn --ascii --engine "$(scripted slow 'd2d4 d7d5')"
    wait_for 'White to move'
    screen_keys C-e
    wait_for '#2 1.d4 d5'
    wait_for '################'
    screen_keys +
    wait_for 'Added the line from 1. d4'
    screen_keys C-e
    wait_for_gone 'depth 7'
    wait_for_match 'd4 +d5'
    wait_until engines_have_ended
}

test_plain_mode_prints_the_reply_and_keeps_a_half_typed_line() {
    screen_start --plain --play white --set movetime=600000 --engine "$(scripted held e7e5 b8c6)"
    wait_for 'White>'
    screen_enter e4
    wait_for 'Black>'
    screen_type Nf
    wait_for 'Black> Nf'
    touch release
    wait_for 'After 1... e5.'
    wait_for 'White> Nf'
    screen_enter 3
    wait_for 'After 2... Nc6.'
}

test_a_hint_is_said_and_drawn() {
    NO_COLOR=1 screen_start --engine "$(scripted prompt a2a4)"
    wait_for 'White to move'
    assert_lacks "$(screen_text)" ↑
    screen_keys H
    wait_for 'Hint: a4.'
    wait_for ↑
}

run_tests
