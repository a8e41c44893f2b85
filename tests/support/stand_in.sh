# shellcheck shell=bash
# A stand-in for Lichess, its explorer and chess.com. Source this after script.sh or screen.sh.
#
#     stand_in_start
#     export LICHESS_TOKEN=$STAND_IN_TOKEN
#     stand_in next seek match white
#     stand_in replies e5 resign
#     play 'lichess seek 10+0' e4 Nf3
#     assert_equal "$(stand_in status)" 'resign white'
#     assert_no_violations
#
# FUNCTIONS
#   stand_in_start [https]        Call it in the test's own shell, with which it ends. It exports
#                                 both TABIYA_*_URL, and sets STAND_IN_URL, STAND_IN_LOG, and
#                                 STAND_IN_TOKEN (Ann's, with every scope). With https, the
#                                 certificate, which nothing trusts, is $STAND_IN_CERTIFICATE.
#   stand_in VERB ARGUMENT...     A verb that cannot be done fails the test.
#   other_host_start [https]      A second one, on another port: OTHER_HOST_URL, OTHER_HOST_LOG,
#   other_host VERB ARGUMENT...   and the same certificate.
#   stand_in_browser              Exports a BROWSER that follows its address, as for /oauth.
#   stand_in_wait TEXT VERB...    Waits until the verb prints TEXT: `stand_in_wait 1 streams game`.
#   wait_for_request PATTERN      Waits for a line of the log to match (grep -E). Requests are
#   count_requests PATTERN        logged on arrival, as `METHOD PATH?QUERY token|anonymous BODY`.
#   assert_no_violations          Nothing was refused for its User-Agent, token, scope, fields,
#                                 endpoint or illegal move, or for overlapping another request.
#
# Ids count up: game0001 (seeks, challenges and games alike), tv000001, past0001 (loaded games
# with no GameId), chap0001 in each study. Everybody is rated 1500. COLOUR is always Ann's, and
# "random" gives her white. Nobody is the one user who cannot be challenged. A MOVE is SAN or UCI.
#
# GAMES TO DOWNLOAD (SITE is lichess or chesscom; a game in a FILE needs at least one tag)
#   games SITE NAME [FILE]        Adds the player, and the file's games, dated by UTCDate or Date
#                                 and UTCTime. Other players get 404, but for Ann on Lichess.
#   generate SITE NAME N [hours=24]   N more, that far apart, from noon UTC on 2024-01-01, against
#                                 Rival1, Rival2..., with clocks, and on Lichess evals and openings.
#   study ID FILE [private=yes]   A chapter for each game. An Orientation tag is sent on request.
#   round ID FILE                 A broadcast round. Reading it takes the scope study:read.
#   round-game ID N MOVETEXT      Replaces or adds game N, and streams it. It may end in a result.
#   explorer masters|lichess FILE [weight=1]   Each game counts that many times. The filters are
#                                 checked but not applied.
#   file NAME FILE [type=MIME]    Served at /files/NAME.
#   redirect PATH ADDRESS [status=302]   For any path, those of the API too.
#
# STARTING A GAME
#   TERMS: colour=white opponent=Bob clock=10+0|none days=N variant=KEY fen=FEN rated=no|yes
#   next seek|challenge match [COLOUR] [opponent=Bob] | decline [REASON] | wait
#                                 Queues the fate of Ann's next one; with none queued, it waits.
#                                 Open challenges count as challenges. A declined seek just ends.
#   match [COLOUR] [opponent=Bob], decline [REASON]   The same now, for her latest that waits.
#   waiting                       Prints how many of hers wait.
#   challenge [TERMS]             Challenges Ann, and prints the id. `withdraw` cancels the latest.
#   game [TERMS] [ai=LEVEL] [MOVE...]   A running game of Ann's; prints the id. `opponent=` is
#                                 anonymous. Bullet has compat.board false. Variants other than
#                                 chess960 (RKRBBNNQ, or fen=) move by the standard rules.
#   tv [white=Wanda black=Boris clock= variant= fen=] [MOVE...]   Features a new game on every
#                                 channel, and prints the id. Go on with `move`, `clocks` and `end`.
#
# IN A GAME (the latest, or game=ID). Clocks run, and flags fall, once both sides have moved.
#   move MOVE...                  Now, for whichever side is to move.
#   opponent ACTION               resign, abort, flag, offer-draw, accept-draw, decline-draw,
#                                 offer-takeback, accept-takeback, decline-takeback, return,
#                                 leave [SECONDS until a claim, 0], chat TEXT [room=spectator].
#                                 Before both have moved, nothing can be offered and resign aborts.
#   clocks WHITE BLACK            In seconds.
#   end STATUS [white|black]      Any status of Lichess's, and the winner.
#   moves, status                 Print `e4 e5`; and `started`, `draw`, `mate white` and so on.
# These two hold for any game of Ann's, the computer's too, and may come before it begins:
#   replies WORD...               One is used whenever it is the opponent's turn: a MOVE, an ACTION
#                                 with no argument, or several at once, as in `e5,offer-draw`.
#   answer draw|takeback accept|decline|wait   What becomes of Ann's offers; at first, wait.
#
# TOKENS AND SETTINGS
#   token TOKEN [SCOPE...]        Another of Ann's. `revoke TOKEN` ends one; `tokens` lists them.
#   set oauth allow|deny|wrong-state   How /oauth redirects. The first token is lio_token001.
#   set castling rook|king        Streams send e1h1, as at first, or e1g1. Both are accepted.
#   set keepalive 7               Seconds between a stream's empty lines.
#   set expiry 20                 Seconds that a timed challenge lasts without keepAliveStream.
#   set lag 3                     Plies that exports and /api/stream/game trail a running game by.
#   set pace 0                    Seconds between the games of a Lichess user's export.
#   violations, violation-list    Print their number, and what they were.
#
# MISBEHAVIOUR
#   fault PATTERN KIND [times=1] [skip=0] [retry_after=SECONDS]
#     For the next requests whose path and query match the regular expression. KIND is one of:
#       status CODE, html CODE    A JSON error, or a page        \
#       body TEXT, broken-json    With status 200                 | and the request
#       endless                   A line that never ends          | has no effect
#       hang-up                   No answer                      /
#       lose                      No answer, though the request takes effect
#       delay SECONDS, stall      Before it takes effect and is answered
#       cut BYTES, stall-after BYTES   In the body
#       cut-games N, stall-games N     After N games of a list, or N lines of a stream
#   release                       Stalled requests go on, and unused faults are forgotten.
#   STREAM: event, game, seek, challenge, tv, watch (/api/stream/game) or round.
#   streams [STREAM]              Prints how many are open; by default, event streams.
#   drop STREAM, close STREAM     Cuts the open ones off, or ends them properly.
#   silence STREAM                They stay open, but send nothing more. New ones are unaffected.
#   inject STREAM LINE            Sends the line as it stands.

# shellcheck disable=SC2034 # The variables are for the tests.
STAND_IN_TOKEN=lip_AnnsToken

make_certificate() {
    STAND_IN_CERTIFICATE=$TEST_STATE/certificate.pem
    [[ -f $STAND_IN_CERTIFICATE ]] ||
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 \
            -subj /CN=stand-in -addext subjectAltName=IP:127.0.0.1 \
            -keyout "$TEST_STATE/key.pem" -out "$STAND_IN_CERTIFICATE" 2>/dev/null ||
        fail 'openssl made no certificate'
}

# launch_stand_in NAME [https]: leaves "URL CONTROL_PORT" in $TEST_STATE/NAME/address.
launch_stand_in() {
    local folder=$TEST_STATE/$1 parent=$BASHPID certificate=()
    command -v python3 >/dev/null || fail 'the online tests need python3'
    if [[ ${2:-} == https ]]; then
        make_certificate
        certificate=("$STAND_IN_CERTIFICATE" "$TEST_STATE/key.pem")
    fi
    mkdir "$folder"
    : >"$folder/requests"
    TABIYA=$TABIYA python3 -BES "$SOURCE_ROOT/tests/stand_in/main.py" \
        "$parent" "$folder" "$TEST_STATE/failure" "${certificate[@]}" </dev/null >&2 &
    disown # A test's plain `wait` must not wait for it.
    eventually test -s "$folder/address" || fail 'the stand-in did not start'
}

# call_stand_in NAME VERB ARGUMENT...: see tests/stand_in/control.py.
call_stand_in() {
    local port socket verdict text words=("$PWD" "${@:2}")
    read -r _ port <"$TEST_STATE/$1/address"
    exec {socket}<>"/dev/tcp/127.0.0.1/$port"
    printf '%s\0' "${words[@]//$'\n'/$'\1'}" $'\n' >&"$socket"
    read -r -t "$DEADLINE" -u "$socket" verdict || true
    IFS='' read -r -t "$DEADLINE" -u "$socket" -d '' text || true
    exec {socket}>&-
    [[ $verdict == ok ]] || fail "$*: $text"
    [[ -z $text ]] || printf '%s\n' "$text"
}

# shellcheck disable=SC2120 # The argument is optional.
stand_in_start() {
    launch_stand_in stand_in "$@"
    read -r STAND_IN_URL _ <"$TEST_STATE/stand_in/address"
    STAND_IN_LOG=$TEST_STATE/stand_in/requests
    export TABIYA_LICHESS_URL=$STAND_IN_URL TABIYA_CHESSCOM_URL=$STAND_IN_URL
}

# shellcheck disable=SC2120 # The argument is optional.
other_host_start() {
    launch_stand_in other_host "$@"
    read -r OTHER_HOST_URL _ <"$TEST_STATE/other_host/address"
    OTHER_HOST_LOG=$TEST_STATE/other_host/requests
}

stand_in() { call_stand_in stand_in "$@"; }
other_host() { call_stand_in other_host "$@"; }

# It returns at once, as a browser does, so that the program can take the redirect.
stand_in_browser() {
    export BROWSER=$TEST_STATE/browser
    cat >"$BROWSER" <<END
#!/bin/sh
curl -sgL --max-time $DEADLINE "\$1" </dev/null >/dev/null 2>&1 &
END
    chmod +x "$BROWSER"
}

stand_in_prints() { [[ $(stand_in "${@:2}") == "$1" ]]; }

stand_in_wait() {
    count_assertion
    eventually stand_in_prints "$@" ||
        fail "waited in vain for '${*:2}' to print:" "$1" 'but saw:' "$(stand_in "${@:2}")"
}

wait_for_request() {
    count_assertion
    eventually grep -Eq -- "$1" "$STAND_IN_LOG" ||
        fail "waited in vain for a request like: $1" 'but saw:' "$(cat "$STAND_IN_LOG")"
}

count_requests() { grep -Ec -- "$1" "$STAND_IN_LOG" || true; }
has_more_requests() { (($(count_requests "$1") > $2)); }
assert_no_violations() { assert_equal "$(stand_in violation-list)" ''; }
