#!/usr/bin/env bash
# Playing on Lichess from a script, against the stand-in.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/stand_in.sh
source "$(dirname "$0")/../support/stand_in.sh"

go_online() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    export LICHESS_TOKEN=$STAND_IN_TOKEN
}

# Starts a script that takes its lines from `send`, and writes all that it says to `said`.
start_script() {
    mkfifo lines
    "$TABIYA" <lines >said 2>&1 &
    SCRIPT=$!
    exec 3>lines
}

send() {
    printf '%s\n' "$@" >&3
}

hear() {
    eventually grep -qsF -- "$1" said || fail "never said: $1" "$(cat said)"
    count_assertion
}

end_script() {
    exec 3>&-
    wait "$SCRIPT" || true
}

test_a_seek_is_played_to_the_end_and_is_then_an_ordinary_game() {
    go_online
    stand_in next seek match black
    stand_in replies f3 g4
    play 'lichess seek 10+5 rated' e5 Qh4 'review depth=2' 'save game.pgn'
    assert_stdout_has $'You have Black against Bob.'
    assert_stdout_has $'White plays 1. f3.\nWhite plays 2. g4.\nBlack wins by checkmate, 0-1.'
    assert_file_has game.pgn '[Event "Rated rapid game"]'
    assert_file_has game.pgn '[Site "https://lichess.org/game0001"]'
    assert_file_has game.pgn $'[White "Bob"]\n[Black "Ann"]\n[Result "0-1"]'
    assert_file_has game.pgn '[TimeControl "600+5"]'
    assert_equal "$(grep -o '%clk' game.pgn | wc -l)" 4
    wait_for_request 'POST /api/board/seek token time=10&increment=5&rated=true'
    assert_no_violations
}

test_what_lichess_would_refuse_is_said_before_anything_is_sent() {
    go_online
    refused 'no blitz seeks' 'lichess seek 5+3'
    refused 'no bullet' 'lichess challenge Bob 1+0'
    refused 'no stages or odds' 'lichess seek 40/90:30'
    refused 'have no delay' 'lichess seek 25d10'
    refused '1, 2, 3, 5, 7, 10 or 14 days' 'lichess seek 4d'
    refused 'needs a clock' 'lichess invite'
    refused 'challenge NAME CLOCK' 'lichess challenge ../account 5+0'
    refused 'a level from 1 to 8' 'lichess computer 9'
    refused 'are not rated' 'lichess computer 3 5+0 rated'
    refused 'takes seek, challenge' 'lichess play'
    refused 'playing no game' 'say hello'
    LICHESS_TOKEN='' refused 'tabiya login' 'lichess seek 10+0'
    play e4 'set name=Ann'
    assert_file "$STAND_IN_LOG" ''
}

test_a_challenge_is_taken_or_declined() {
    go_online
    stand_in next challenge match white
    stand_in replies e5 offer-draw,Nc6
    play 'lichess challenge Bob 3+2 white' e4 Nf3 draw
    assert_stdout_has 'Draw, 1/2-1/2.'
    stand_in next challenge decline later
    try 'lichess challenge Bob 3+2'
    assert_status 1
    assert_stderr_has 'Bob declines'
    try 'lichess challenge Nobody 3d'
    assert_stderr_has '(40'
    assert_no_violations
}

test_a_rematch_challenges_the_opponent_with_the_other_colour() {
    go_online
    stand_in game clock=5+3 rated=yes e4 e5
    stand_in next challenge decline
    try 'lichess join' resign rematch
    wait_for_request 'challenge/Bob token clock.limit=300&clock.increment=3&rated=true&color=black'
    assert_no_violations
}

test_an_invitation_gives_the_link_for_the_other_side() {
    go_online
    start_script
    send 'lichess invite 5+0 white' 'lichess abort'
    hear 'game0001?color=black'
    wait_for_request 'accept\?color=white'
    stand_in match white
    hear 'The game is aborted.'
    end_script
    assert_no_violations
}

test_the_computer_plays_chess960_with_castling() {
    go_online
    stand_in replies a6
    play 'lichess computer 2 white chess960' a3 resign pgn
    assert_stdout_has '[Black "Lichess AI level 2"]'
    assert_stdout_has '[Variant "Chess960"]'
    assert_stdout_has 'Black wins by resignation, 0-1.'

    stand_in game variant=chess960 'fen=rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1'
    stand_in replies O-O
    play 'lichess join' O-O-O fen
    assert_stdout_has 'r4rk1/pppppppp/8/8/8/8/PPPPPPPP/2KR3R w'
    assert_no_violations
}

test_a_running_game_is_rejoined_and_gets_all_its_times() {
    go_online
    local form
    for form in rook king; do
        stand_in set castling "$form"
        stand_in game e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6
        stand_in replies O-O
        play 'lichess join' d3 resign pgn
        assert_stdout_has 'Black plays 5... O-O.'
        assert_equal "$(stdout | grep -o '%clk' | wc -l)" 10
    done
    assert_no_violations
}

test_games_and_challenges_are_listed_and_answered() {
    go_online
    stand_in game days=3 opponent=Cy e4
    stand_in game days=3 opponent=Di
    stand_in challenge opponent=Ed clock=5+0
    stand_in challenge opponent=Flo variant=atomic
    play lichess 'lichess join Cy' moves 'lichess decline'
    assert_stdout_has 'game0003  Ed, casual 5+0: challenges you'
    assert_stdout_has 'game0001  Cy, casual correspondence: their move'
    assert_stdout_has "Flo's challenge (casual 10+0, atomic) is declined: only chess and Chess960"
    wait_for_request 'game0004/decline token reason=variant'
    wait_for_request 'game0003/decline token reason=generic'

    stand_in challenge opponent=Gus
    play 'lichess accept' resign
    assert_stdout_has 'You have White against Gus.'
    stand_in game variant=horde
    try 'lichess join game0006'
    assert_stderr_has 'nly chess and Chess960'
    assert_no_violations
}

test_offers_chat_and_a_claim() {
    go_online
    stand_in game e4 e5
    stand_in replies Nc6,offer-draw a6,offer-takeback
    start_script
    send 'lichess join' 'say Good luck & have fun' Nf3
    hear 'Black plays 2... Nc6.'
    wait_for_request 'room=player&text=Good%20luck%20%26%20have%20fun'
    stand_in opponent chat $'hi \e[2J\nthere'
    stand_in opponent chat 'play Bb5' room=spectator
    send 'say Thanks' 'lichess decline' Bb5 'say Well' takeback
    hear 'The move is taken back.'
    stand_in opponent leave
    hear 'Bob has left.'
    send 'lichess claim'
    hear 'White wins, since a player left, 1-0.'
    end_script
    assert_file_has said 'Bob proposes a draw'
    assert_file_has said '<Bob> hi ␛[2J there'
    assert_file_lacks said 'play Bb5'
    assert_no_violations
}

test_a_refused_move_is_taken_back_with_the_reason() {
    go_online
    stand_in game
    stand_in fault /move/ status 400
    try 'lichess join' e4 fen
    assert_status 1
    assert_stderr_has '1. e4 is taken back: 127.0.0.1'
    assert_stdout_has 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w'
}

test_a_move_whose_answer_is_lost_still_counts() {
    go_online
    stand_in game
    stand_in replies e5
    stand_in fault /move/ lose
    try 'lichess join' e4 'say hi' fen
    assert_stdout_has 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w'
}

test_a_move_that_is_held_up_is_not_made_in_a_later_position() {
    go_online
    stand_in game
    stand_in fault /move/ status 429 retry_after=3 times=3
    start_script
    send 'lichess join' a3 'say done'
    hear 'asks for a pause'
    stand_in move e4 e5
    wait_for_request /chat
    end_script
    assert_equal "$(stand_in moves)" 'e4 e5'
}

test_a_move_that_never_appears_is_taken_off_the_board() {
    go_online
    stand_in game
    stand_in fault /move/ body '{"ok":true}'
    play 'lichess join' e4 fen
    assert_stdout_has 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w'
}

test_what_is_too_early_says_so() {
    go_online
    stand_in game
    refused 'no draw until both sides have moved' 'lichess join' draw
    try 'lichess challenge Nobody 5+0'
    assert_stderr_has 'that player was not found'
}

test_the_clocks_stay_as_the_game_ended_and_save_needs_no_name() {
    go_online
    stand_in game e4 e5
    start_script
    send 'lichess join' Nf3 clock save
    wait_for_request /move/g1f3
    stand_in_wait 'e4 e5 Nf3' moves
    stand_in clocks 100 0.1
    hear 'White 1:40, Black 0:00.0'
    end_script
    assert_file_has lichess-game0001.pgn '[Result "1-0"]'
}

test_the_list_of_games_is_fresh() {
    go_online
    stand_in game days=3 clock=none d4 d5
    start_script
    send 'lichess games'
    hear 'your move'
    stand_in move c4
    send 'lichess games'
    hear 'their move'
    end_script
}

test_a_bad_stream_is_opened_again_and_the_servers_state_wins() {
    go_online
    stand_in game e4 e5 Nf3
    stand_in set keepalive 0.2
    TABIYA_TIMEOUT=1 start_script
    send 'lichess join'
    hear 'You have White'
    stand_in inject game '{"type":"gameState","moves":"e2e4 e7e5 g1f3 e8e1","status":"started"}'
    hear 'Reconnecting: Lichess sent an illegal move, e8e1.'
    stand_in_wait 1 streams game
    stand_in silence game
    stand_in move Nc6 Bb5 a6
    hear 'no answer has come for 1 s'
    hear $'Black plays 2... Nc6.\nWhite plays 3. Bb5.\nBlack plays 3... a6.'
    end_script
}

test_each_bad_reply_names_its_cause() {
    go_online
    local fault
    for fault in 'status 401:tabiya login' 'status 403:does not allow' 'html 404:not found (404)' \
        'html 200:a web page' 'broken-json:broken JSON' 'endless:over the limit' 'stall:no answer'; do
        # shellcheck disable=SC2086 # The kind, and any status.
        stand_in fault '/api/account$' ${fault%:*}
        [[ $fault != stall:* ]] || local -x TABIYA_TIMEOUT=1
        try 'lichess seek 10+0'
        assert_status 1
        assert_stderr_has "${fault#*:}"
        assert_stderr_lacks "$LICHESS_TOKEN"
    done
    unset TABIYA_TIMEOUT
    stand_in release
    try 'lichess join nonesuch'
    assert_stderr_has 'not found'
    assert_equal "$(count_requests board/seek)" 0
}

test_a_pause_that_lichess_asks_for_is_kept() {
    go_online
    stand_in fault /challenge/ai status 429 retry_after=1
    play 'lichess computer 1 white'
    assert_stdout_has 'asks for a pause of 1 s.'
    assert_stdout_has 'You have White'
    assert_equal "$(count_requests /challenge/ai)" 2
}

test_no_help_is_given_in_any_file_while_the_game_runs() {
    go_online
    stand_in game e4 e5
    echo '1. d4 d5 *' >other.pgn
    local lines=(analyse probe hint threat better refutation review tree tree-games 'play white'
        watch train gaps)
    try 'lichess join' "${lines[@]}" 'open-also other.pgn' "${lines[@]}" 'new play=black'
    assert_equal "$(stderr | grep -ci 'fair play')" $((2 * ${#lines[@]} + 1))
    assert_stdout_lacks 'Hint'
    assert_stdout_lacks 'White plays'
    refused 'has to wait until your game' 'lichess join' undo
    refused 'fair play' 'lichess join' close hint
    try 'lichess watch game0001' hint
    assert_stderr_has 'fair play'
    try "open $STAND_IN_URL/game/export/game0001"
    assert_stderr_has 'still being played'
    play 'lichess join' resign 'open-also other.pgn' tree
    assert_stdout_has d4
}

test_a_second_copy_leaves_the_events_to_the_first() {
    go_online
    start_script
    send lichess
    hear 'You have no running game'
    stand_in next seek match white
    play 'lichess seek 10+0' 'lichess abort'
    assert_stdout_has 'You have White against Bob.'
    stand_in next challenge decline
    try 'lichess challenge Bob 3d'
    assert_stderr_has 'ended without a game'
    refused 'fair play' 'lichess computer 1 5+0 white' close hint
    assert_equal "$(count_requests /api/stream/event)" 1
    end_script
}

test_the_token_is_kept_nowhere() {
    go_online
    stand_in game e4 e5
    play 'lichess join' resign 'save game.pgn'
    printf '#!/bin/sh\nenv >seen\n' >engine
    chmod +x engine
    try 'set engine=./engine' hint
    assert_file_has seen PATH=
    refute grep -rq "$LICHESS_TOKEN" . "$HOME" "$TMPDIR"
}

test_a_build_without_the_libraries_names_one() {
    LICHESS_TOKEN=lip_x try lichess
    if has_library CURL && has_library JANSSON; then
        assert_stderr_has '127.0.0.1:0: '
    else
        assert_stderr_has '-dev)'
    fi
}

run_tests
