#!/usr/bin/env bash
# Which terminals get an image, what is sent again, and what is left behind.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

SENT=$'H\e[c' # the end of a frame's images
KITTY_IMAGE=$'\e_Ga=T'
KITTY_ERASE=$'\e_Ga=d'
SIXEL_IMAGE=$'\ePq'
ITERM_IMAGE=$'\e]1337;File='
CLEAR=$'\e[2J'

# on KIND [KEYS TEXT]... -- ARGUMENT...: see fake_terminal.c.
on() {
    local steps=()
    while [[ $1 != -- ]]; do
        steps+=("$1")
        shift
    done
    unset STY
    [[ -n ${IN_TMUX:-} ]] || unset TMUX
    TERM=xterm-256color LC_ALL=C.UTF-8 run "${TABIYA%/*}/tests/terminal/fake_terminal" \
        "${steps[@]}" -- "$TABIYA" "${@:2}"
    assert_status 0
}

count() {
    grep -aoF -- "$1" "$2" | wc -l || true
}

assert_only_text() {
    assert_file_has "$1" ♜
    assert_equal "$(count "$KITTY_IMAGE" "$1") $(count "$SIXEL_IMAGE" "$1") $(count "$ITERM_IMAGE" "$1")" '0 0 0'
}

test_each_terminal_gets_its_own_protocol() {
    needs_library CAIRO
    on kitty '' "$SENT" --
    assert_equal "$(count "$KITTY_IMAGE" step-1)" 64
    on iterm '' "$SENT" --
    assert_file_has step-1 "${ITERM_IMAGE}inline=1"
    assert_file_has step-1 'width=32;height=16'
    needs_library SIXEL
    on sixel '' "$SENT" --
    assert_file_has step-1 "$SIXEL_IMAGE\"1;1;320;320"
}

test_other_terminals_get_the_text_board() {
    local kind
    for kind in silent text tmux; do
        on "$kind" '' help q '' --
        cat step-1 step-2 >all
        assert_only_text all
    done
}

test_nothing_is_asked_in_tmux_or_with_pictures_off() {
    IN_TMUX=yes TMUX=/some/socket on kitty '' help --
    assert_file_lacks step-1 $'\e_G'
    on kitty '' help -- --set pictures=off
    assert_file_lacks step-1 $'\e_G'
    assert_only_text step-1
}

test_keys_that_come_before_the_answers_are_not_lost() {
    local kind
    for kind in kitty silent; do
        on "$kind" '' $'\e]11' $'e4\r:wq '"$kind"$'.pgn\r' '' --
        assert_file_has "$kind.pgn" '1. e4 *'
    done
}

test_a_step_of_the_cursor_sends_two_squares() {
    needs_library CAIRO
    on kitty '' "$SENT" $'\eOA' "$SENT" --
    assert_equal "$(count "$KITTY_IMAGE" step-2)" 2
}

test_a_piece_is_dragged_on_an_image() {
    needs_library CAIRO
    on kitty '' "$SENT" $'\e[<0;19;17M\e[<32;22;12M\e[<0;22;12m:wq game.pgn\r' '' --
    assert_file_has game.pgn '1. e4 *'
}

test_a_ticking_clock_sends_no_image() {
    needs_library CAIRO
    on kitty '' "$SENT" $':clock 0.03\r' 'on time' -- --clock 10 --set theme=mono
    assert_equal "$(count "$KITTY_IMAGE" step-2)" 0
}

test_frames_are_skipped_while_the_terminal_is_behind() {
    needs_library CAIRO
    local began=$SECONDS
    on slow-kitty '' "$SENT" $'\r' picked $'\eOA\eOA\r' "King's" '' "$SENT" --
    cat step-2 step-3 step-4 >later
    # It waits two seconds for an answer, so there is one frame unless the machine is slow.
    assert test "$(count "$SENT" later)" -le $(((SECONDS - began) / 2))
}

test_no_image_is_left_under_a_page_an_editor_or_the_shell() {
    needs_library CAIRO
    EDITOR=true VISUAL='' on kitty '' "$SENT" '?' "$KITTY_ERASE" ' x' "$SENT" E "$SENT" q '' --
    assert_equal "$(count "$KITTY_IMAGE" step-3)" 64
    assert_file_has step-4 "$KITTY_ERASE"
    assert_equal "$(count "$KITTY_IMAGE" step-4)" 64
    assert_file_has step-5 "$KITTY_ERASE"
    needs_library SIXEL
    on sixel '' "$SENT" q '' --
    assert_file_has step-2 "$CLEAR"
}

test_the_image_goes_at_ctrl_z_and_comes_back() {
    needs_library CAIRO
    # With no shell above it, the program is not really stopped.
    on kitty '' "$SENT" $'\x1a' $'\e[?1049l' '' "$SENT" --
    assert_file_has step-2 "$KITTY_ERASE"
    assert_equal "$(count "$KITTY_IMAGE" step-3)" 64
}

test_a_long_prompt_over_the_board_is_not_drawn_over() {
    needs_library CAIRO
    on kitty '' "$SENT" ":$(printf '%0700d' 0)" "$KITTY_ERASE" '' "$SENT" --
    assert test "$(count "$KITTY_IMAGE" step-3)" -lt 64
}

test_the_screen_is_not_scrolled_under_an_image() {
    local steps=() move
    needs_library CAIRO
    for move in {1..30}; do
        echo "Nf3 {one $move} Nf6 {two $move} Ng1 Ng8"
    done >game.pgn
    for move in {1..24}; do
        steps+=(. "$SENT")
    done
    on kitty '' "$SENT" "${steps[@]}" -- game.pgn
    rm step-1
    refute grep -aqE $'\e\\[[0-9;]*[rLMST]' step-*
}

test_a_png_is_exported_or_else_the_package_is_named() {
    echo '1. e4 *' >game.pgn
    run "$TABIYA" export --to png -o game.png game.pgn
    if ! has_library CAIRO; then
        assert_status 2
        assert_stderr_has libcairo2-dev
        return
    fi
    # The signature, and a width and a height of 800.
    assert_equal "$(od -An -tx1 -N24 game.png | xargs | cut -d' ' -f2-4,17-)" \
        '50 4e 47 00 00 03 20 00 00 03 20'
}

run_tests
