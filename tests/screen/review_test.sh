#!/usr/bin/env bash
# Reviewing a game on the full screen.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

# start_with_table [OPTION...]: opens game.pgn, with an engine that answers from the file `table`.
start_with_table() {
    screen_start --engine "bash '$SOURCE_ROOT/tests/support/table_engine.sh' table" "$@" game.pgn
    wait_for 'Moves'
}

# start_review FIRST_LINE [OPTION...]: the engine's answer for the first position, which is the last
# that it is asked about.
start_review() {
    echo '1. f3 e5 2. g4 Qh4# 0-1' >game.pgn
    printf '%s\n' "$1" 'cp 60 pv e7e5' 'cp -70 pv b1c3' 'mate 1 pv d8h4' >table
    start_with_table "${@:2}"
    screen_enter ':review movetime=600000'
}

test_a_review_gives_a_graph_and_mistakes_to_visit() {
    start_review 'cp 20 pv e2e4' --ascii
    wait_for_match 'Accuracy: [0-9.]+ to 100.0'
    wait_for ') mistake'
    wait_for_match ' \. +X'
    wait_for '####'
    screen_keys ')' ')'
    wait_for 'Better was 2. Nc3.'
    wait_for_match ' \. +\^'
    screen_enter ':set graph=off'
    wait_for_gone '####'
    screen_keys u
    wait_for_gone 'g4??'
}

test_a_mistakes_lines_are_shown_and_played_through() {
    start_review 'cp 20 pv e2e4 e7e5' --ascii
    wait_for 'Accuracy'
    screen_keys s ')' ')'
    wait_for 'Playing g4 allows'
    wait_for '& refutation  | better line'
    wait_for_match '^8 .* q \\ '
    wait_for_match '^1 .* N / '

    screen_keys '&'
    wait_for 'MOVES  Refutation: 2... Qh4#. Esc returns to the game.'
    wait_for_match '^4 +P +q '
    screen_keys Escape
    wait_for_match '^8 .* q \\ '

    screen_keys '(' '|'
    wait_for 'Better: 1. e4. | goes on.'
    screen_keys '|'
    wait_for_match '^5 +p '
    screen_keys '|'
    wait_for_match '^7 .* pv '
    screen_keys q
    wait_for_exit 0
}

test_the_players_lines_count_the_material_of_a_line() {
    printf '[FEN "6k1/5ppp/8/8/1n6/8/5PPP/R3K3 w - - 0 1"]\n\n1. h3 *\n' >game.pgn
    printf '%s\n' 'cp 200 pv e1d2' 'cp 300 pv b4c2 e1d2 c2a1' >table
    start_with_table --ascii
    screen_keys V
    wait_for 'Accuracy'
    screen_keys ')' '&' '&' '&'
    wait_for_match 'Black +R \+3'
    screen_keys Escape
    wait_for_match 'White +\+2'
}

test_a_long_reason_is_shown_whole() {
    echo '1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 *' >game.pgn
    printf '%s\n' 'cp 0 pv '{e2e4,e7e5,g1f3,b8c6,f1c4,c6d4,f3e5,d8g5} 'cp -100 pv c4f7' \
        'cp 900 pv g5g2 f7h8 g2h1 c4f1 h1e4 d1e2 d4e2 f1e2' >table
    start_with_table
    screen_keys V
    wait_for 'Accuracy'
    screen_keys ')'
    wait_for 'MOVES  5. Nxf7: blunder. Playing Nxf7 loses'
    wait_for '7. Bf1 Qxe4+ 8. Qe2 Nxe2.'
}

test_the_moves_panel_has_the_reason_in_the_users_language() {
    start_review 'cp 20 pv e2e4'
    wait_for 'Accuracy'
    screen_enter ':set lang=de'
    wait_for 'Dh4#.'
}

test_a_threat_gets_an_arrow_until_the_position_changes() {
    start_review 'cp 20 pv e2e4' --ascii
    wait_for 'Accuracy'
    printf '%s\n' '' '' 'cp 0 pv b1c3' 'mate 4 pv d8h4' >table
    screen_keys Right Right C-x
    wait_for 'Black threatens mate in 4'
    wait_for_match '^8 .* q \\ '
    screen_keys Left Left
    wait_for_gone "q \\"
}

test_escape_cancels_and_leaves_the_game_alone() {
    start_review hang
    wait_for 'Reviewing 80%'
    screen_keys Escape
    wait_for 'The review is cancelled.'
    wait_for_gone 'Reviewing'
    screen_keys q
    wait_for_exit 0
}

test_a_review_outlasts_a_comment_but_not_a_new_main_line() {
    start_review hang
    screen_keys End
    screen_enter ':comment Quick'
    wait_for_gone ':comment'
    wait_for 'Quick'
    wait_for 'Reviewing 80%'
    screen_enter ':delete'
    wait_for 'the game has changed'
}

test_an_engine_that_dies_is_reported() {
    start_review die
    wait_for 'The engine Table exited with status 3.'
    screen_keys q
    wait_for_exit 0
}

test_the_keys_that_step_stay_in_a_line_until_escape() {
    start_review 'cp 20 pv e2e4 e7e5 g1f3' --set mistakes=mine
    wait_for 'Accuracy'
    screen_keys Home ')'
    wait_for 'Both sides'
    screen_keys '|' Right
    wait_for 'Better: 1. e4 e5. '
    screen_keys Home
    wait_for 'Better: before 1. e4.'
    screen_keys End Right
    wait_for 'Better: 1. e4 e5 2. Nf3. Esc'
    screen_keys Left ,
    wait_for 'Better: 1. e4. '
    screen_keys Escape
    wait_for '| better line'
}

run_tests
