#!/usr/bin/env bash
# The stand-in itself: it refuses what the real services refuse, and its verbs do what they say.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
# shellcheck source=tests/support/stand_in.sh
source "$(dirname "$0")/../support/stand_in.sh"

AGENT='test/1 (test@example.invalid)'

# ask PATH CURL_ARGUMENT...: prints the body, and then the status.
ask() {
    local token=${TOKEN-$STAND_IN_TOKEN}
    curl -sN -m "$DEADLINE" -A "$AGENT" ${token:+-H "Authorization: Bearer $token"} \
        -w '\n%{http_code}' "${@:2}" "$STAND_IN_URL$1" || echo " curl failed with $?"
}

# answers STATUS PATH CURL_ARGUMENT...
answers() { assert_equal "$2 $(ask "${@:2}" | tail -n 1)" "$2 $1"; }

# listen FILE PATH CURL_ARGUMENT...: in the background, as $!.
listen() {
    curl -sN -A "$AGENT" -H "Authorization: Bearer $STAND_IN_TOKEN" "${@:3}" "$STAND_IN_URL$2" >"$1" &
}

hears() { wait_until grep -qF -- "$2" "$1"; }

test_agents_tokens_and_scopes_are_checked() {
    stand_in_start
    stand_in token narrow study:read
    stand_in games chesscom Ann
    answers 200 /api/account
    TOKEN='' answers 200 /pub/player/ann/games/archives
    TOKEN='' answers 404 /pub/player/bob/games/archives
    assert_no_violations
    AGENT=curl/8 answers 404 /api/account
    AGENT=test/1 TOKEN='' answers 403 /pub/player/ann/games/archives
    TOKEN=wrong answers 401 /api/account
    TOKEN='' answers 401 /masters
    TOKEN=narrow answers 403 /api/stream/event
    assert_equal "$(stand_in violations)" 5
    assert_file_has "$STAND_IN_LOG" 'GET /masters anonymous'
}

test_fields_are_checked() {
    stand_in_start
    local form
    for form in 'time=5&increment=3' 'time=600&increment=0' time=10 days=4 'days=1&rated=yes'; do
        answers 400 /api/board/seek -d "$form"
    done
    answers 400 /api/challenge/Bob -d 'clock.limit=10&clock.increment=5'
    answers 400 /api/challenge/Bob -d 'fen=nonsense'
    answers 400 /api/challenge/ai -d level=9
    answers 400 '/api/games/user/ann?since=1700000000'
    answers 201 /api/challenge/ai -d level=8
}

test_only_streams_stand_beside_a_request() {
    stand_in_start
    stand_in fault playing stall
    listen stalled /api/account/playing
    wait_for_request playing
    answers 429 /api/account
    listen first /api/stream/event
    stand_in_wait 1 streams
    stand_in release
    hears stalled nowPlaying
    answers 200 /api/account
}

test_a_second_event_stream_closes_the_first() {
    stand_in_start
    stand_in challenge days=3
    listen first /api/stream/event
    local first=$!
    hears first '"daysPerTurn":3'
    listen second /api/stream/event
    assert wait "$first"
    answers 200 /api/challenge/game0001/accept -X POST
    hears second gameStart
}

test_seeks_and_challenges_need_their_connections() {
    stand_in_start
    stand_in set expiry 0
    answers 200 /api/challenge/Bob -d 'clock.limit=300&clock.increment=0'
    stand_in_wait 0 waiting
    listen seek /api/board/seek -d 'time=10&increment=0'
    stand_in_wait 1 waiting
    kill $!
    stand_in_wait 0 waiting
    listen kept /api/challenge/Bob -d 'clock.limit=300&clock.increment=0&keepAliveStream=true'
    stand_in_wait 1 waiting
    stand_in match black
    hears kept '{"done":"accepted"}'
}

test_a_game_keeps_to_the_rules() {
    stand_in_start
    local game=/api/board/game/game0001
    stand_in game e4 e5 Nf3 Nf6 Bc4 Bc5
    stand_in replies O-O,offer-draw
    stand_in answer takeback accept
    listen states /api/board/game/stream/game0001
    hears states gameFull
    answers 400 $game/move/e4e5 -X POST
    answers 400 $game/claim-victory -X POST
    answers 200 $game/move/e1g1 -X POST
    hears states 'e1h1 e8h8'
    hears states '"bdraw":true'
    answers 200 $game/takeback/yes -X POST
    assert_equal "$(stand_in moves)" 'e4 e5 Nf3 Nf6 Bc4 Bc5'
    stand_in opponent chat $'a=b\nc'
    hears states '"text":"a=b\nc"'
    stand_in clocks 0.01 60
    assert wait $!
    assert_equal "$(stand_in status)" 'outoftime black'
    assert_has "$(ask /game/export/game0001 -H 'Accept: application/json')" '"clocks":[60000,'
}

test_a_code_needs_its_verifier() {
    stand_in_start
    local verifier challenge client='client_id=test&redirect_uri=http://127.0.0.1:0/'
    verifier=$(printf 'v%.0s' {1..43})
    challenge=$(printf %s "$verifier" | openssl sha256 -binary | base64 | tr +/ -_ | tr -d =)
    local login="/oauth?response_type=code&code_challenge_method=S256&code_challenge=$challenge"
    local exchange="grant_type=authorization_code&$client&code_verifier=$verifier"
    answers 400 "$login&$client&scope=board:play,study:read"
    answers 302 "$login&$client"
    answers 302 "$login&$client"
    answers 400 /api/token -d "${exchange}x&code=code0001"
    answers 200 /api/token -d "$exchange&code=code0002"
    answers 400 /api/token -d "$exchange&code=code0002"
    TOKEN=lio_token001 answers 204 /api/token -X DELETE
    TOKEN=lio_token001 answers 401 /api/account
}

test_downloads_hold_what_was_asked_for() {
    stand_in_start
    stand_in generate lichess Ann 3
    stand_in generate chesscom Ann 40
    ask '/api/games/user/Ann?max=2' -o two.pgn
    assert_equal "$(grep GameId two.pgn | xargs)" '[GameId past0003] [GameId past0002]'
    assert_file_lacks two.pgn %clk
    TOKEN='' ask /pub/player/ann/games/2024/02/pgn -o month.pgn
    assert_equal "$("$TABIYA" export --count month.pgn)" 9
    stand_in explorer masters two.pgn weight=5
    assert_has "$(ask '/masters?play=e2e4')" '"black":5,"moves":[{"uci":"c7c5"'
    stand_in study abcdefgh two.pgn
    assert_lacks "$(ask /api/study/abcdefgh.pgn)" Orientation
    assert_has "$(ask '/api/study/abcdefgh/chap0002.pgn?orientation=true')" Orientation
}

test_watchers_see_moves_as_they_come() {
    stand_in_start
    printf '[White "A"]\n\n1. e4 *\n' >round.pgn
    stand_in round abcdefgh round.pgn
    stand_in tv f3 e5 g4
    listen round /api/stream/broadcast/round/abcdefgh.pgn
    listen tv /api/tv/feed
    listen public /api/stream/game/tv000001
    hears round GameURL
    hears tv featured
    hears public '"wc":600'
    assert_file_lacks public f2f3
    stand_in move Qh4
    stand_in round-game abcdefgh 1 '1. e4 e5 1-0'
    hears tv d8h4
    hears public '"name":"mate"'
    hears round '[Result "1-0"]'
}

test_faults_come_on_demand() {
    stand_in_start
    stand_in generate lichess Ann 3
    stand_in fault account status 429 retry_after=7 skip=1
    answers 200 /api/account
    assert_has "$(ask /api/account -i)" 'Retry-After: 7'
    stand_in fault account cut 5
    assert_equal "$(ask /api/account)" $'{"id"\n200 curl failed with 18'
    stand_in fault games cut-games 2
    assert_equal "$(ask /api/games/user/ann | grep -c 'GameId\|curl failed')" 3
    listen events /api/stream/event
    stand_in_wait 1 streams
    stand_in inject event nonsense
    stand_in drop event
    refute wait $!
    assert_file events nonsense
}

test_https_needs_the_certificate_and_redirects_lead_anywhere() {
    stand_in_start https
    other_host_start
    echo text >file
    other_host file a.pgn file
    stand_in redirect /files/a.pgn "$OTHER_HOST_URL/files/a.pgn"
    assert_has "$(ask /files/a.pgn)" 'curl failed with 60'
    assert_equal "$(ask /files/a.pgn -L --cacert "$STAND_IN_CERTIFICATE")" $'text\n\n200'
}

# Under another name, the stand-in is a host like any other.
test_libcurl_reaches_no_host_but_the_loopback_address() {
    stand_in_start
    run curl -sS "${STAND_IN_URL/127.0.0.1/localhost}/api/account"
    assert_stderr_has 'Unsupported proxy'
    assert_file "$STAND_IN_LOG" ''
}

# The pipe ends only when the stand-in, which holds it too, has gone.
test_it_ends_with_a_test_that_is_killed() {
    run cat < <(stand_in_start 2>&1 && echo started && kill -KILL "$BASHPID")
    assert_status 0
    assert_stdout started
}

run_tests
