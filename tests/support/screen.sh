# shellcheck shell=bash
# Tests of the real screen, in a private tmux server. This file brings tap.sh with it.
#
#     test_a_typed_move_is_played() {
#         screen_start
#         wait_for 'White to move'
#         screen_keys :
#         screen_enter e4
#         wait_for '1. e4'
#     }
#
# Keys are only queued: wait for their effect before looking at anything. That goes for Escape
# above all, which a key straight after it would turn into Alt.

# shellcheck source=tap.sh
source "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

screen_tmux() {
    tmux -u -f /dev/null -S "$SCREEN/socket" "$@"
}

# screen_start ARGUMENT...: starts tabiya. SCREEN_COLUMNS, SCREEN_ROWS, SCREEN_TERM and any other
# variable may be set for the call, as in `NO_COLOR=1 SCREEN_ROWS=40 screen_start game.pgn`.
# shellcheck disable=SC2120 # The arguments are optional.
screen_start() {
    screen_start_command "$TABIYA" "$@"
}

# screen_start_command COMMAND...: the same for any command. An earlier one is stopped first.
screen_start_command() {
    command -v tmux >/dev/null || fail 'the screen tests need tmux'
    screen_stop
    SCREEN=$(mktemp -d "$TEST_STATE/s.XXX")
    trap screen_stop EXIT

    {
        printf 'echo $$ >%q\n' "$SCREEN/pid"
        printf 'unset TMUX TMUX_PANE COLORTERM\n'
        printf 'export TERM=%q %s\n' "${SCREEN_TERM:-screen-256color}" \
            "${COLORTERM:+COLORTERM=$COLORTERM}"
        printf '%q ' exec "$@"
    } >"$SCREEN/command"
    screen_tmux start-server \; set-option -g status off \; set-option -s set-clipboard on \; \
        new-session -d -x "${SCREEN_COLUMNS:-80}" -y "${SCREEN_ROWS:-24}" -c "$PWD" \
        "$BASH" "$SOURCE_ROOT/tests/support/pane.sh" "$SCREEN"
    eventually test -s "$SCREEN/pid" || fail "tmux did not start: $*"
}

screen_has_exited() {
    [[ -s $SCREEN/status ]]
}

# screen_signal NAME, as in `screen_signal TERM`.
screen_signal() {
    kill -s "$1" "$(cat "$SCREEN/pid")"
}

# Takes the terminal away, as a dropped connection does. The program gets no signal.
screen_hang_up() {
    : >"$SCREEN/hung-up"
    screen_tmux kill-server
}

# Ends the program in a way that lets it clean up, so that leaks are reported too. It runs by itself
# at the end of a test. A crash that no wait_for_exit expected fails the test.
screen_stop() {
    [[ -n ${SCREEN:-} ]] || return 0
    local problem='' hung_up=129
    if ! screen_has_exited; then
        screen_signal HUP || true
        if ! eventually screen_has_exited; then
            screen_signal KILL || true
            problem='the program did not end on SIGHUP'
        fi
    fi
    if [[ -z $problem && ! -f $SCREEN/awaited ]] && (($(cat "$SCREEN/status") > hung_up)); then
        problem="the program died with status $(cat "$SCREEN/status")"
    fi

    screen_tmux kill-server 2>/dev/null || true
    SCREEN=''
    [[ -z $problem ]] || fail "$problem"
}

# screen_keys KEY...: presses keys by their tmux names, such as Up, Enter, C-r, BSpace or q.
screen_keys() {
    local key keys=()
    for key in "$@"; do
        keys+=("$(tmux_argument "$key")")
    done
    screen_tmux send-keys -- "${keys[@]}"
}

# screen_type TEXT types it as it stands; screen_enter TEXT then presses Enter too.
screen_type() {
    screen_tmux send-keys -l -- "$(tmux_argument "$1")"
}

screen_enter() {
    screen_type "$1"
    screen_keys Enter
}

# screen_paste TEXT: pastes it, in brackets if the program has asked for them.
screen_paste() {
    printf '%s' "$1" | screen_tmux load-buffer - \; paste-buffer -d -p
}

# tmux would take a semicolon at the end of an argument for the end of its command.
tmux_argument() {
    if [[ $1 == *';' ]]; then
        printf '%s\\;' "${1%;}"
    else
        printf '%s' "$1"
    fi
}

# screen_resize COLUMNS ROWS
screen_resize() {
    screen_tmux resize-window -x "$1" -y "$2"
}

# The screen as plain text; with its colours as escape sequences; and one row of it, from 1.
screen_text() { screen_tmux capture-pane -p; }
screen_colors() { screen_tmux capture-pane -p -e; }
screen_row() { screen_text | sed -n "$1p"; }

# screen_property NAME: one of tmux's format variables, such as cursor_x or alternate_on.
screen_property() {
    screen_tmux display-message -p "#{$1}"
}

screen_shows() { [[ -n $1 && $(screen_text) == *"$1"* ]]; }
screen_matches() { grep -Eq -- "$1" <<<"$(screen_text)"; }
screen_shows_colors() { [[ -n $1 && $(screen_colors) == *"$1"* ]]; }
screen_property_is() { [[ $(screen_property "$1") == "$2" ]]; }

screen_lacks() {
    local text
    text=$(screen_text) && [[ $text != *"$1"* ]]
}

# wait_on_screen COMMAND...: like wait_until, and shows the screen if the wait fails.
wait_on_screen() {
    count_assertion
    eventually "$@" || fail "waited in vain for: $*" 'the screen:' "$(screen_text)"
}

# Wait for plain text, for a line that matches an extended regular expression, for text with
# escape sequences in it, or for text to go.
wait_for() { wait_on_screen screen_shows "$1"; }
wait_for_match() { wait_on_screen screen_matches "$1"; }
wait_for_colors() { wait_on_screen screen_shows_colors "$1"; }
wait_for_gone() { wait_on_screen screen_lacks "$1"; }

# wait_for_exit STATUS
wait_for_exit() {
    wait_on_screen screen_has_exited
    : >"$SCREEN/awaited"
    if [[ ! -f $SCREEN/hung-up ]]; then
        wait_on_screen screen_property_is pane_title exited
    fi
    [[ $(cat "$SCREEN/status") == "$1" ]] ||
        fail "expected status $1, but saw $(cat "$SCREEN/status")" 'the screen:' "$(screen_text)"
}

# After wait_for_exit: the terminal is as the program found it.
assert_terminal_restored() {
    assert_equal "modes $(cat "$SCREEN/modes-after")" "modes $(cat "$SCREEN/modes-before")"
    local expected
    for expected in alternate_on=0 cursor_flag=1 keypad_cursor_flag=0 mouse_any_flag=0; do
        assert_equal "${expected%=*}=$(screen_property "${expected%=*}")" "$expected"
    done
}
