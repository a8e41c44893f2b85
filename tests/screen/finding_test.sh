#!/usr/bin/env bash
# Finding things with no manual: the start page, the menu, help, settings and the file browser.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

write_games() {
    printf '[White "%s"] [Black "%s"] [Result "%s"]\n\n1. e4 e5 (1... c5 2. Nf3) %s\n\n' \
        Euwe 'Menchik, Vera' 0-1 0-1 'Menchik, Vera' Colle 0-1 0-1 Tal Keres 1-0 1-0 >games.pgn
}

start() {
    screen_start "$@"
    wait_for help
}

test_the_start_page_leads_to_a_game_against_the_computer() {
    start
    screen_keys Tab Enter
    wait_for_match 'Opponent +< computer >'
    screen_keys Enter
    wait_for 'tabiya level'
}

test_a_recent_file_opens_where_it_was_left() {
    write_games
    start games.pgn
    screen_keys ']' Right Right Down Right q
    wait_for_exit 0
    start
    wait_for_match 'games.pgn +game 2'
    screen_keys Tab Up Enter
    wait_for 'game 2 of 3'
    screen_enter :fen
    wait_for 'pp1ppppp/8/2p5/4P3/5N2'
}

test_version_1_of_the_recent_list_is_read_and_a_later_one_is_left_alone() {
    local list=$XDG_STATE_HOME/tabiya/recent
    write_games
    mkdir -p "${list%/*}"
    sed "s|@FOLDER@|$PWD|" "$SOURCE_ROOT/tests/formats/recent-1" >"$list"
    start
    screen_enter ':recent games.pgn'
    wait_for 'game 3 of 3'
    wait_for_match 'h +g +f'
    echo 'tabiya-recent 2' >"$list"
    screen_keys q
    wait_for_exit 0
    assert_file "$list" 'tabiya-recent 2'
}

test_the_menu_narrows_and_runs_a_command() {
    start
    screen_keys C-k
    wait_for_match 'new-game +Ctrl-N +Choose a new game'
    screen_type 'board round'
    wait_for_gone new-game
    screen_keys Enter
    wait_for_match 'h +g +f'
}

test_help_is_searched() {
    start
    screen_type '?/flip'
    wait_for_match 'flip +Turn the board'
    assert screen_lacks Resign
}

test_a_theme_is_tried_and_lasts_only_if_it_is_kept() {
    start
    screen_keys F2 Right Right
    wait_for_colors '48;5;108m'
    screen_keys Escape
    wait_for_colors '48;5;137m'
    screen_keys F2 Right Right Enter
    wait_for 'Kept theme'
    assert_file "$XDG_CONFIG_HOME/tabiya/tabiyarc" 'set theme=green'
}

test_the_browser_lists_files_of_games_and_goes_into_folders() {
    write_games
    mkdir club
    mv games.pgn club
    touch notes.txt
    start
    screen_keys C-o
    wait_for club/
    assert screen_lacks notes.txt
    screen_type club/
    wait_for games.pgn
    screen_keys Enter
    wait_for 'game 1 of 3'
}

test_a_whole_name_is_opened_as_it_was_typed() {
    touch renew.pgn
    start
    screen_keys C-o
    screen_enter new.pgn
    wait_for 'new.pgn is a new file'
}

test_your_own_games_open_from_your_side_and_are_marked() {
    write_games
    start games.pgn --set 'name=vera menchik'
    wait_for_match 'h +g +f'
    screen_keys ']'
    wait_for_match 'a +b +c'
    screen_keys C-g
    wait_for_match 'Euwe .* 0-1 W'
    wait_for_match 'Colle .* 0-1 L'
    refute screen_matches '1-0 [WL]'
}

test_the_cursor_hides_from_a_typed_move_until_it_is_moved() {
    start
    wait_for '[♟]'
    screen_enter d4
    wait_for_gone '[♟]'
    screen_keys Right
    wait_for '[♟]'
}

test_a_terminal_with_24_bit_colour_gets_it() {
    COLORTERM=truecolor start
    wait_for_colors '48;2;196;162;122m'
    screen_enter ':set theme=green'
    wait_for_colors '48;2;157;184;132m'
}

run_tests
