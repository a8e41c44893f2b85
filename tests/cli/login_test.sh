#!/usr/bin/env bash
# tabiya login and logout, against the stand-in.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/stand_in.sh
source "$(dirname "$0")/../support/stand_in.sh"

start() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    TOKEN_FILE=$XDG_DATA_HOME/tabiya/lichess-token
}

start_with_browser() {
    needs_library NETTLE
    start
    stand_in_browser
}

log_in_with() {
    run "$TABIYA" login <<<"$1"
    assert_lacks "$(stdout && stderr)" "$1"
}

assert_login_failed() {
    assert_status 2
    assert_stderr_has "$1"
    refute test -e "$TOKEN_FILE"
}

test_a_browser_logs_in() {
    start_with_browser
    run "$TABIYA" login </dev/null
    assert_status 0
    assert_stderr ''
    assert_stdout_has "$STAND_IN_URL/oauth?response_type=code"
    assert_stdout_has "$STAND_IN_URL/account/oauth/token/create?scopes[]=board"
    assert_stdout_has 'logged in to Lichess as Ann.'
    assert_stdout_lacks lio_
    assert_file "$TOKEN_FILE" lio_token001
    assert_file_has "$XDG_CONFIG_HOME/tabiya/tabiyarc" lichess-name=Ann
    assert_no_violations
}

test_stray_and_silent_visitors_do_not_end_the_wait() {
    start_with_browser
    cat >visitor <<'END'
#!/usr/bin/env bash
[[ $2 =~ 127.0.0.1%3A([0-9]+) ]] && port=${BASH_REMATCH[1]}
for _ in {1..10}; do exec {silent}<>"/dev/tcp/127.0.0.1/$port"; done
for path in favicon.ico '' '?code=stale&state=other'; do
    curl -s -o /dev/null -w '%{http_code} ' "http://127.0.0.1:$port/$path" >>"$1"
done
curl -sgL "$2"
END
    BROWSER="/nowhere/browser:bash visitor statuses %s" run "$TABIYA" login </dev/null
    assert_status 0
    assert_file statuses '404 404 400 '
    assert_file "$TOKEN_FILE" lio_token001
}

test_an_answer_with_another_state_is_never_used() {
    start_with_browser
    stand_in set oauth wrong-state
    "$TABIYA" login </dev/null >/dev/null 2>errors &
    wait_until grep -q 'another login' errors
    kill $!
    refute wait $!
    assert_file_has errors 'the login is cancelled'
    assert_equal "$(count_requests /api/token)" 0
}

test_the_wait_has_a_limit() {
    start_with_browser
    BROWSER=true run "$TABIYA" login --wait 1 </dev/null
    assert_login_failed 'no login came in time'
}

test_consent_can_be_denied() {
    start_with_browser
    stand_in set oauth deny
    run "$TABIYA" login </dev/null
    assert_login_failed 'declined in the browser'
}

test_a_reply_without_a_token_is_refused() {
    start_with_browser
    stand_in fault '^/api/token$' body '{"access_token":"two words"}'
    run "$TABIYA" login </dev/null
    assert_login_failed "Lichess's reply holds no token"
}

test_a_piped_token_replaces_the_old_one_and_is_private() {
    start
    mkdir -p "${TOKEN_FILE%/*}"
    echo lip_Old >"$TOKEN_FILE"
    chmod 644 "$TOKEN_FILE"
    log_in_with "$STAND_IN_TOKEN"
    assert_status 0
    assert_stdout 'You are logged in to Lichess as Ann.'
    assert_stderr ''
    assert_file "$TOKEN_FILE" "$STAND_IN_TOKEN"
    assert_equal "$(find "$TOKEN_FILE" -perm 600)" "$TOKEN_FILE"
    assert_no_violations
}

test_a_bad_token_is_not_stored() {
    start
    log_in_with 'not/a token'
    assert_login_failed 'standard input holds no token'
    LICHESS_TOKEN=$STAND_IN_TOKEN log_in_with lip_Unknown
    assert_login_failed 'not accepted'
    stand_in fault /api/account body '{"username":"Ann\nset engine=x"}'
    log_in_with "$STAND_IN_TOKEN"
    assert_login_failed 'names no account'
}

test_a_missing_scope_gets_a_warning() {
    start
    stand_in token lip_Narrow study:read challenge:read
    log_in_with lip_Narrow
    assert_status 0
    assert_stderr 'tabiya: warning: the token lacks the scope board:play, so tabiya cannot play'
}

test_a_token_is_no_argument() {
    run "$TABIYA" login lip_Secret
    assert_status 2
    assert_stderr_lacks Secret
}

test_logout_revokes_the_stored_token_and_no_other() {
    start
    stand_in token lip_Other
    log_in_with "$STAND_IN_TOKEN"
    LICHESS_TOKEN=lip_Other run "$TABIYA" logout
    assert_status 0
    assert_stderr_has 'LICHESS_TOKEN is set'
    assert_equal "$(stand_in tokens)" lip_Other
    run "$TABIYA" logout
    assert_stdout 'No token is stored.'
}

test_logout_removes_a_token_that_it_cannot_revoke() {
    start
    log_in_with "$STAND_IN_TOKEN"
    TABIYA_LICHESS_URL=http://127.0.0.1:0 run "$TABIYA" logout
    assert_login_failed 'removed from this computer, but not revoked'
}

test_logout_accepts_a_token_that_has_expired() {
    start
    log_in_with "$STAND_IN_TOKEN"
    stand_in revoke "$STAND_IN_TOKEN"
    run "$TABIYA" logout
    assert_status 0
    refute test -e "$TOKEN_FILE"
}

test_the_board_does_not_repeat_a_token() {
    local line
    for line in lip_Secret ':lio_Secret' 'comment "lip_Secret7890123456789x"'; do
        refused 'looks like a Lichess token' "$line"
        assert_stderr_lacks Secret
    done
    play 'tag White lip_reader' 'comment flip_the_board_and_look_again'
}

run_tests
