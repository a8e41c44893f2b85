#!/usr/bin/env bash
# `lichess watch` in a script, against the stand-in.
source "$(dirname "$0")/../support/script.sh"
source "$(dirname "$0")/../support/stand_in.sh"

ROUND=https://lichess.org/broadcast/event/round/round001

go_online() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    stand_in set lag 0
    stand_in set keepalive 0.2
}

start_round() {
    go_online
    export LICHESS_TOKEN=$STAND_IN_TOKEN
    printf '[White "%s"]\n[Black "%s"]\n\n%s *\n\n' Ada Bea '1. e4 e5' Cyd Dot '1. d4' >round.pgn
    stand_in round round001 round.pgn
}

# watch [ADDRESS]: starts a script that `send` writes to. It ends with the test.
watch() {
    mkfifo input
    "$TABIYA" <input >told 2>&1 &
    exec {script}>input
    send "lichess watch $*"
    wait_for_reply files Lichess
}

send() { printf '%s\n' "$@" >&"$script"; }

# A script reads the network only between its lines, so this asks until the answer holds TEXT. The
# answer is taken as one line, with no times unless TEXT has some.
reply_has() {
    local known
    known=$(wc -l <told)
    send "$1" 'set name'
    eventually has_replied_after "$known" || return
    reply=$(tail -n +"$((known + 1))" told | paste -sd' ' -)
    [[ $2 == *%clk* ]] || reply=$(sed -E 's/ \{ ?\[%clk +[0-9:]*\] ?\}( [0-9]+\.\.\.)?//g' <<<"$reply")
    [[ $reply == *"$2"* ]]
}

has_replied_after() { tail -n +"$(($1 + 1))" told | grep -q '^name'; }

wait_for_reply() {
    count_assertion
    eventually reply_has "$@" || fail "waited in vain for '$1' to give:" "$2" 'but saw:' "$reply"
}

wait_for_pgn() { wait_for_reply pgn "$1"; }

featured() {
    stand_in inject tv '{"t":"featured","d":{"id":"'"$1"'","fen":"'"$2"'"}}'
}

tv_move() {
    stand_in inject tv '{"t":"fen","d":{"fen":"'"$1"'","lm":"'"$2"'","wc":61,"bc":62}}'
}

test_a_script_waits_for_the_first_position() {
    go_online
    stand_in tv e4 c5
    play 'lichess watch' fen pgn
    assert_stdout_has 'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2'
    assert_stdout_has '[White "Wanda"]'
    assert_stdout_has '[BlackElo "1500"]'
    assert_no_violations
}

test_channels_and_games_are_named_in_several_ways() {
    go_online
    stand_in tv
    play 'lichess watch Blitz' 'lichess watch lichess.org/tv/rapid' 'lichess watch computer' \
        'lichess watch https://lichess.org/tv000001/black#3' 'lichess watch tv000001abcd'
    assert_equal "$(cut -d' ' -f2 "$STAND_IN_LOG" | paste -sd' ' -)" \
        "$(echo /api/tv/{blitz,rapid,computer}/feed /api/stream/game/tv000001{,})"
}

test_what_cannot_be_watched_is_refused_unasked() {
    go_online
    refused 'but not atomic' 'lichess watch atomic'
    refused 'the channels are' 'lichess watch tv/golf'
    refused 'names no round' 'lichess watch lichess.org/broadcast/event/tour0001'
    refused 'is not a TV channel' 'lichess watch ../../account'
    assert_equal "$(count_requests .)" 0
}

test_a_finished_game_comes_whole() {
    go_online
    stand_in tv e4 e5 Nf3
    stand_in end resign white
    play 'lichess watch tv000001' 'strip clk all' pgn
    assert_moves '1. e4 e5 2. Nf3 1-0'
}

fails_with() {
    try "lichess watch ${2:-}" files
    assert_status 1
    assert_stderr_has "$1"
    assert_stdout_lacks Lichess
}

test_a_bad_first_reply_fails_the_script() {
    start_round
    stand_in tv variant=atomic
    fails_with 'but not atomic' tv000001
    fails_with 'not found' nosuchid
    LICHESS_TOKEN='' fails_with 'login' "$ROUND"
    stand_in fault feed html 403
    fails_with '403'
    stand_in fault feed body '<html>Hello</html>'
    fails_with 'a web page'
    stand_in fault feed broken-json
    fails_with 'JSON'
    stand_in fault feed endless
    fails_with 'over the limit'
    stand_in fault round body 'Hello'
    fails_with 'not PGN' "$ROUND"
}

test_your_own_game_is_refused_until_it_is_over() {
    go_online
    stand_in game e4 e5
    try 'set name=ann' 'lichess watch game0001' pgn
    assert_status 1
    assert_stderr_has 'lichess join'
    assert_stdout_lacks e4
    stand_in end draw
    play 'set name=ann' 'lichess watch game0001' 'strip clk all' pgn
    assert_moves '1. e4 e5 1/2-1/2'
}

test_tv_gives_moves_times_and_results() {
    go_online
    stand_in tv e4 e5 Nf3 Nf6 Bc4 Bc5
    watch
    stand_in move O-O
    stand_in set castling king
    stand_in move O-O
    wait_for_pgn '4. O-O O-O *'
    wait_for_pgn '4. O-O {[%clk 0:'
    stand_in end resign black
    stand_in tv white=Xena
    wait_for_pgn '[White "Xena"]'
    send 'game 1'
    wait_for_pgn '4. O-O O-O 0-1'
    assert_no_violations
}

test_chess960_castles() {
    go_online
    stand_in tv variant=chess960 'fen=rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1'
    watch chess960
    stand_in move O-O O-O-O
    wait_for_pgn '1. O-O O-O-O *'
}

test_a_short_fen_leaves_the_turn_and_castling_to_the_moves() {
    go_online
    stand_in tv
    watch
    featured short001 r3k3/8/8/8/8/8/1P5p/4K3
    tv_move '2kr4/8/8/8/8/8/1P5p/4K3 w' e8a8
    tv_move '2kr4/8/8/8/8/8/1P2K3/7n w' h2h1
    wait_for_pgn '1... O-O-O 2. Ke2 h1=N *'
}

test_a_long_gap_starts_another_game() {
    go_online
    stand_in tv
    watch
    stand_in move e4
    wait_for_pgn '1. e4 *'
    stand_in silence tv
    stand_in move e5 Nf3 Nc6 Bb5 a6
    stand_in drop tv
    wait_for_pgn '[FEN "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4"]'
    send 'game 1'
    wait_for_pgn '1. e4 *'
}

test_an_illegal_move_is_told_and_loses_nothing() {
    go_online
    stand_in tv
    watch
    stand_in move e4
    tv_move 'rnb1kbnr/pppppppp/8/8/4P3/q7/PPPP1PPP/RNBQKBNR w' d8a3
    stand_in move c5
    wait_for_pgn '1. e4 c5 *'
    assert_file_has told 'Reconnecting: Lichess sent a move that is not legal.'
}

test_a_game_of_ones_own_opens_apart_from_what_is_watched() {
    go_online
    stand_in tv e4 e5
    watch
    send 'set level=1' 'play black'
    wait_for_pgn '[White "tabiya level 1"]'
    send 'file 1' 'clock 5'
    wait_for_pgn '[TimeControl "300"]'
    send 'file 1'
    stand_in move Nf3
    wait_for_pgn '2. Nf3 *'
    assert_lacks "$reply" tabiya
}

test_a_new_game_does_not_take_the_place_of_one_that_has_not_begun() {
    go_online
    stand_in tv
    watch
    send new a4 'game 1'
    stand_in move c4
    wait_for_pgn '1. c4 *'
    send 'game 2'
    wait_for_pgn '1. a4 *'
}

test_a_silent_game_is_resumed_with_the_notes_kept() {
    go_online
    stand_in tv e4 e5
    TABIYA_TIMEOUT=1 watch tv000001
    wait_for_pgn '1. e4 e5 *'
    send 'nag !'
    stand_in silence watch
    stand_in move Nf3 Nc6 Bb5 a6 Ba4
    wait_for_pgn "1. e4 e5 \$1 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 *"
    assert_file_has told 'Reconnecting: '
    assert_file_has told 'Connected again.'
}

test_your_moves_at_the_end_are_a_variation() {
    start_round
    watch "$ROUND"
    send f4 exf4
    wait_for_pgn '1. e4 e5 (1... e5 2. f4 exf4) *'
    stand_in round-game round001 1 '1. e4 e5 2. Nf3'
    wait_for_pgn '1. e4 e5 2. Nf3 (2. f4 exf4) *'
    wait_for_reply fen '4Pp2'
    send undo undo
    wait_for_pgn '1. e4 e5 2. Nf3 *'
    send redo
    wait_for_pgn '1. e4 e5 2. Nf3 (2. f4) *'
}

test_the_board_follows_only_from_the_end() {
    start_round
    watch "$ROUND"
    send f4 back
    wait_for_pgn f4
    stand_in round-game round001 1 '1. e4 e5 2. Nf3'
    wait_for_reply fen '5N2/PPPP1PPP/RNBQKB1R b'
    send back
    wait_for_reply fen '8/PPPP1PPP/RNBQKBNR w'
    stand_in round-game round001 1 '1. e4 e5 2. Nf3 Nc6'
    wait_for_pgn Nc6
    wait_for_reply fen 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/'
}

test_a_correction_keeps_only_moves_with_notes() {
    start_round
    watch "$ROUND"
    stand_in round-game round001 1 '1. e4 c5 2. c3'
    wait_for_pgn '1. e4 c5 2. c3 *'
    send 'comment Alapin'
    wait_for_pgn Alapin
    stand_in round-game round001 1 '1. e4 c5 2. Nc3 {[%clk 1:00:00]} 1-0'
    wait_for_pgn '1. e4 c5 2. Nc3 {[%clk 1:00:00]} (2. c3 {Alapin}) 1-0'
}

test_a_damaged_game_leaves_its_last_good_version() {
    start_round
    watch "$ROUND"
    stand_in round-game round001 1 '1. e4 Ke7'
    stand_in round-game round001 2 '1. d4 f5'
    send 'game 2'
    wait_for_pgn '1. d4 f5 *'
    assert_file_has told 'Ada - Bea: '
    send 'game 1'
    wait_for_pgn '1. e4 e5 *'
}

test_an_address_may_name_a_board() {
    start_round
    watch "$ROUND/board002"
    wait_for_pgn '[White "Cyd"]'
}

test_a_hidden_file_keeps_up_and_closing_it_ends_the_stream() {
    start_round
    watch "$ROUND"
    send 'open-also round.pgn'
    wait_for_reply files round.pgn
    stand_in round-game round001 1 '1. e4 e5 2. Nf3'
    send cancel 'file 1'
    wait_for_pgn '1. e4 e5 2. Nf3 *'
    wait_for_reply files Lichess
    assert_lacks "$reply" '[+]'
    send 'save out.pgn'
    stand_in round-game round001 1 '1. e4 e5 2. Nf3 d6'
    wait_for_pgn 'd6'
    send save close
    stand_in_wait 0 streams round
    assert_file_has out.pgn '1. e4 e5 2. Nf3 d6 *'
}

test_tv_keeps_only_its_latest_games_and_those_with_notes() {
    go_online
    stand_in tv
    watch
    send 'comment Mine'
    wait_for_pgn Mine
    local number messages=''
    for number in {1001..1140}; do
        messages+='{"t":"featured","d":{"id":"game'$number'","fen":"k7/8/8/8/8/8/8/KR6 w"}}'$'\n'
    done
    stand_in inject tv "$messages"
    wait_for_pgn game1140
    send 'game 129'
    wait_for_pgn game1140
    send 'game 2'
    wait_for_pgn game1013
    send 'game 1'
    wait_for_pgn Mine
}

run_tests
