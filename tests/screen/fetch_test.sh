#!/usr/bin/env bash
# Downloads on the full screen, against the stand-in.
source "$(dirname "$0")/../support/screen.sh"
source "$(dirname "$0")/../support/stand_in.sh"

go_online() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    stand_in generate lichess Ann 3
}

enter_command() {
    screen_keys :
    screen_enter "$1"
}

test_a_download_shows_its_progress_and_can_be_cancelled() {
    go_online
    stand_in fault dateAsc stall-games 2
    screen_start lichess:Ann
    wait_for 'Fetching: 2 games; Esc cancels'
    screen_keys Escape
    wait_for 'The download is cancelled'
}

test_the_subcommand_shows_its_progress_on_a_terminal() {
    go_online
    stand_in fault dateAsc stall-games 2
    screen_start fetch lichess:Ann --into all.pgn
    wait_for '2 games'
    stand_in release
    wait_for_exit 0
    assert_equal "$(grep -c Rival all.pgn)" 3
}

test_a_pasted_address_opens_and_can_be_saved() {
    go_online
    screen_start
    wait_for 'White to move'
    screen_paste https://lichess.org/past0002/black
    wait_for Rival2
    screen_keys s
    wait_for 'Saved 1 game to lichess-past0002.pgn'
}

test_work_done_meanwhile_keeps_the_board() {
    go_online
    stand_in fault dateAsc stall
    screen_start lichess:Ann
    wait_for Fetching
    enter_command a4
    wait_for '1. a4'
    stand_in release
    wait_for 'Fetched 3 games'
    wait_for '1. a4'
    enter_command 'file 2'
    wait_for Rival3
}

test_a_command_that_is_being_typed_keeps_the_board() {
    go_online
    stand_in fault dateAsc stall
    echo '1. a4 *' >mine.pgn
    screen_start mine.pgn
    enter_command 'open-also lichess:Ann'
    wait_for Fetching
    screen_type ':save copy.pgn'
    wait_for copy.pgn
    stand_in release
    sleep 1 # for the download to end
    screen_keys Enter
    wait_until test -s copy.pgn
    assert_file_has copy.pgn '1. a4'
    wait_for 'Fetched 3 games'
}

test_an_edit_to_a_download_is_recovered_after_a_crash() {
    go_online
    screen_start lichess:Ann
    wait_for 'Fetched 3 games'
    enter_command 'comment Precious'
    wait_for Precious
    wait_until grep -rqs Precious "$HOME" --include='recovery-*.pgn'
    screen_signal KILL
    wait_for_exit 137
    screen_start
    wait_for 'Recover unsaved work'
    enter_command recover
    wait_for Precious
}

test_a_mode_keeps_the_board() {
    go_online
    stand_in fault dateAsc stall
    screen_start lichess:Ann
    wait_for Fetching
    enter_command setup
    wait_for SETUP
    stand_in release
    wait_for 'shows lichess-Ann.pgn'
    wait_for SETUP
}

test_the_start_page_offers_my_games_and_escape_stops_their_review() {
    go_online
    screen_start --set lichess-name=Ann --set nodes=100000000
    wait_for 'My games'
    screen_keys Tab Enter
    wait_for Rival3
    wait_for 'Reviewing 1 of 3'
    screen_keys Escape
    wait_for Stopped
    enter_command 'set nodes=200'
    enter_command fetch
    wait_for 'Reviewed 3 games'
}

test_my_games_asks_for_a_name_the_first_time_and_keeps_it() {
    go_online
    screen_start --set nodes=200
    wait_for 'My games'
    enter_command fetch
    wait_for 'Fetch your games from'
    screen_keys l
    wait_for 'Your name on Lichess'
    screen_enter Ann
    wait_for 'Reviewed 3 games'

    screen_start
    wait_for 'My games'
    enter_command stats
    wait_for_match 'all +3 '
}

run_tests
