#!/usr/bin/env bash
# Playing on Lichess on the screen, against the stand-in.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"
# shellcheck source=tests/support/stand_in.sh
source "$(dirname "$0")/../support/stand_in.sh"

go_online() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    export LICHESS_TOKEN=$STAND_IN_TOKEN
    screen_start "$@"
    wait_for 'to move'
}

join_game() {
    stand_in game "$@"
    screen_enter ':lichess join'
    wait_for 'against Bob'
}

test_the_new_game_dialog_leads_to_a_seek_that_escape_withdraws() {
    go_online
    screen_keys C-n i
    wait_for 'Seek a game (no blitz)'
    assert_file "$STAND_IN_LOG" ''
    screen_keys r n
    wait_for 'Seeking: rated 10+0.'
    stand_in_wait 1 waiting
    screen_keys Escape
    wait_for 'withdrawn'
    stand_in_wait 0 waiting

    screen_keys C-n i f
    wait_for "friend's name"
    screen_enter Bob
    wait_for 'Challenging Bob: rated 10+0.'
    stand_in_wait 1 waiting
    stand_in match black
    wait_for 'You have Black against Bob.'
    wait_for_match 'h +g +f +e'
    assert_no_violations
}

# seek_while_typing KEY...: the game begins after the keys, of which the last shows on the screen.
seek_while_typing() {
    screen_enter ':lichess seek 10+0'
    stand_in_wait 1 waiting
    screen_keys "$@"
    wait_for "${*: -1}"
    stand_in match white
    wait_for 'You have White against Bob.'
    screen_keys Enter
    wait_for 'That line was for another game'
}

test_a_move_that_was_being_typed_is_not_played_in_a_game_that_begins() {
    go_online
    seek_while_typing :a4
    screen_enter d4
    stand_in_wait d4 moves
}

test_nor_is_it_in_plain_mode() {
    go_online --plain
    seek_while_typing a4
    screen_enter d4
    stand_in_wait d4 moves
}

test_a_comment_that_was_being_typed_stays_with_its_game() {
    echo '1. e4 *' >mine.pgn
    go_online mine.pgn
    seek_while_typing ';' Precious
    wait_for 'where the comment is kept'
    screen_keys C-f s
    wait_until grep -q Precious mine.pgn
}

test_moves_clocks_offers_and_chat_show_at_once() {
    go_online
    join_game
    screen_keys Enter Up Up Enter
    stand_in_wait e4 moves
    stand_in move e5 Nf3
    wait_for '2. Nf3'
    screen_enter Nc6
    wait_for "No reply would allow that premove"
    screen_keys Escape
    stand_in clocks 425 239
    wait_for '7:05'
    wait_for_match 'Bob.* 3:[0-5][0-9]'
    stand_in opponent chat 'Good luck'
    stand_in opponent offer-draw
    wait_for '<Bob> Good luck'
    wait_for 'lichess decline'
    screen_enter :draw
    wait_for 'Draw, 1/2-1/2.'
    wait_for 'lichess-game0001.pgn [+]'
    wait_for_gone ' LICHESS '
}

test_a_premove_is_sent_when_the_opponent_has_moved() {
    go_online
    join_game e4
    screen_enter exd5
    wait_for 'Premove e4-d5'
    stand_in move d5
    stand_in_wait 'e4 d5 exd5' moves
    screen_keys Left Enter Up Up Enter
    wait_for 'Premove d2-d4'
    stand_in move Qxd5
    stand_in_wait 'e4 d5 exd5 Qxd5 d4' moves
    assert_no_violations
}

test_a_dropped_connection_shows_and_mends() {
    go_online
    join_game e4 e5
    stand_in fault game/stream stall
    stand_in drop game
    wait_for 'Reconnecting'
    stand_in move Nf3 Nc6
    stand_in release
    wait_for 'Nc6'
    wait_for_gone 'Reconnecting'
}

test_a_move_does_not_wait_behind_a_stalled_reconnection() {
    go_online
    join_game e4 e5
    stand_in fault game/stream stall
    stand_in drop game
    wait_for 'Reconnecting'
    eventually has_opened_the_stream_twice
    screen_enter Nf3
    stand_in_wait 'e4 e5 Nf3' moves
}

has_opened_the_stream_twice() { (($(count_requests game/stream) == 2)); }

test_an_offer_that_is_withdrawn_on_its_way_is_cancelled_when_it_arrives() {
    go_online
    local offer words path ending
    for offer in 'challenge Bob 3d:challenge/Bob:cancel' 'computer 1:challenge/ai:abort'; do
        IFS=: read -r words path ending <<<"$offer"
        stand_in fault "$path" stall
        screen_enter ":lichess $words"
        wait_for_request "$path"
        screen_keys Escape
        wait_for 'withdrawn'
        stand_in release
        wait_for_request "/$ending"
    done
    stand_in_wait 0 waiting
    assert_equal "$(count_requests game/stream)" 0
}

test_an_outage_does_not_end_the_events() {
    go_online
    stand_in fault /stream/event status 503 times=3
    screen_enter ':lichess games'
    stand_in_wait 1 streams event
}

test_a_game_stops_the_analysis_and_goes_on_behind_another_file() {
    echo '1. d4 d5 *' >other.pgn
    go_online other.pgn
    screen_keys C-e C-t
    wait_for 'Tree'
    join_game e4
    screen_keys C-f
    wait_for 'd4'
    wait_for_gone 'Tree'
    screen_keys C-e
    wait_for 'no engine, tree or book'
    stand_in move c5
    wait_for 'It is your move on Lichess.'
    screen_keys C-f
    wait_for_match 'e4 +c5'
    screen_keys q
    wait_for 'with your clock running'
    screen_keys y
    wait_for_exit 0
}

test_a_challenge_is_announced_and_chosen_from_the_list() {
    go_online
    screen_enter ':lichess games'
    wait_for 'no running game'
    stand_in challenge opponent=Cy
    wait_for 'Cy challenges you: casual 10+0.'
    screen_enter ':lichess games'
    wait_for 'Decline that'
    screen_keys Enter
    wait_for 'You have White against Cy.'
}

run_tests
