#!/usr/bin/env bash
# Several open files on the full screen.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

start() {
    printf '[White "%s"] [Date "%s"]\n\n1. e4 *\n\n' Tal 1960 Euwe 1935 Tal 1959 >a.pgn
    printf '[White "Réti"]\n\n1. Nf3 *\n' >b.pgn
    screen_start a.pgn b.pgn
    wait_for '1 a.pgn  2 b.pgn'
}

edit_both() {
    screen_enter ':comment First'
    screen_keys C-f
    screen_enter ':comment Second'
    wait_for '1 a.pgn [+]  2 b.pgn [+]'
}

is_kept() {
    grep -qsF -- "$1" "$XDG_STATE_HOME"/tabiya/recovery-*.pgn
}

test_a_key_and_a_click_switch() {
    start
    screen_keys C-f
    wait_for Réti
    screen_type $'\e[<0;5;1M\e[<0;5;1m'
    wait_for 'game 1 of 3'
}

test_quitting_asks_about_each_unsaved_file() {
    start
    edit_both
    screen_keys q
    wait_for 'b.pgn has unsaved changes'
    screen_keys y
    wait_for 'a.pgn has unsaved changes'
    screen_keys n
    wait_for_exit 0
    assert_file_has b.pgn Second
    assert_file_lacks a.pgn First
    refute is_kept First
}

test_cancelling_a_quit_keeps_every_change() {
    start
    edit_both
    screen_enter ':q!'
    wait_for 'a.pgn has unsaved changes'
    screen_keys Escape
    wait_for_gone 'has unsaved changes'
    wait_for '1 a.pgn [+]  2 b.pgn [+]'
    screen_enter :wq
    wait_for 'b.pgn has unsaved changes'
}

test_a_review_waits_for_its_file() {
    start
    screen_keys ':review movetime=700' Enter C-f # all at once, before the review can end
    wait_for Réti
    screen_keys C-f
    wait_for accuracy
}

test_the_reference_files_list_and_games_leave_your_own_alone() {
    start
    screen_enter ':set reference=b.pgn'
    screen_enter :tree-games
    screen_enter ':sort -number'
    screen_keys Escape
    wait_for_gone 'v quote'
    screen_keys ']'
    wait_for 'game 2 of 3'
    screen_enter ':reference-game 1'
    screen_enter :new
    wait_for 'game 4 of 4'
}

test_a_game_from_an_unfinished_reference_game_goes_into_your_own_file() {
    local command
    for command in ':play white' ':clock 5'; do
        start
        screen_enter ':set reference=b.pgn'
        screen_enter ':reference-game 1'
        screen_enter :end
        screen_enter "$command"
        wait_for 'game 4 of 4'
    done
}

test_a_quoted_name_is_completed() {
    start
    echo '1. c4 *' >'c d.pgn'
    screen_type ":open-also 'c"
    screen_keys Tab Enter
    wait_for '3 c d.pgn'
}

test_a_game_without_a_file_is_recovered_apart() {
    screen_start
    screen_enter e4
    wait_until is_kept e4
    screen_signal KILL
    wait_for_exit 137
    start
    screen_enter ':comment First'
    screen_enter :recover
    wait_for '3 New game [+]'
}

test_each_file_is_recovered_into_its_own_place() {
    start
    edit_both
    wait_until is_kept Second
    screen_signal KILL
    wait_for_exit 137
    screen_start
    wait_for 'Unsaved work was found'
    screen_enter :recover
    screen_enter :recover
    screen_enter :wq
    wait_for 'has unsaved changes'
    screen_keys y
    wait_for_exit 0
    assert_file_has a.pgn First
    assert_file_has b.pgn Second
}

test_a_clock_stands_still_in_a_file_that_is_not_shown() {
    start
    screen_keys ':clock 0.05' Enter C-f # all at once, before the flag can fall
    wait_for Réti
    sleep 3.5 # longer than the clock has
    screen_keys C-f C-p
    wait_for 'Clock paused.'
}

test_the_next_game_follows_the_lists_filter_and_order() {
    start
    screen_enter ':filter Tal'
    screen_keys ']'
    wait_for 'game 3 of 3'
    screen_enter ':sort date'
    screen_keys ']'
    wait_for 'game 1 of 3'
    screen_keys ']'
    wait_for 'sorted list has no later game.'
}

test_an_export_offers_to_add_to_a_file() {
    start
    echo '1. c4 *' >c.pgn
    screen_enter ':export pgn c.pgn'
    wait_for 'Add to its end'
    screen_keys a
    wait_for 'Added 1 game to c.pgn.'
    assert_equal "$("$TABIYA" export --to san c.pgn | xargs)" 'c4 e4'
}

test_the_title_keeps_the_shown_file_in_view_among_many() {
    screen_start long-name-{1..20}.pgn
    screen_enter ':file 17'
    wait_for_match ' 17 lo.*….*17.pgn .* \+1[0-9]'
}

run_tests
