#!/usr/bin/env bash
# The look: sizes, themes, poor terminals, and text that is not ASCII.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

start_board() {
    screen_start "$@"
    wait_for 'to move'
}

# wait_for_squares WIDTH: the labels of the files are that far apart.
wait_for_squares() { wait_for_match " a {$(($1 - 1))}b {$(($1 - 1))}c "; }

screen_is_ascii() { ! screen_text | LC_ALL=C grep -q '[^ -~]'; }
screen_has_color() { screen_colors | grep -Eq $'\e''\[([0-9]+;)*[34][0-8][;m]'; }

test_the_board_grows_and_shrinks_with_the_window() {
    start_board
    screen_enter e4
    local step columns rows width
    for step in '40 16 3' '80 24 5' '100 30 7' '120 40 9' '150 48 11' '200 60 13' '200 20 3'; do
        read -r columns rows width <<<"$step"
        screen_resize "$columns" "$rows"
        wait_for_squares "$width"
        wait_for '1. e4'
        wait_for '? help'
    done
}

test_a_tall_window_has_the_moves_below_a_larger_board() {
    SCREEN_COLUMNS=80 SCREEN_ROWS=52 start_board
    screen_enter e4
    wait_for_squares 9
    wait_for_match '^ +1\. e4'
    screen_keys C-n
    wait_for 'Chess960'
    wait_for_squares 9
    screen_keys Escape
    wait_for_gone 'Chess960'

    screen_resize 80 40 # too low for that, so the moves use the height beside it
    wait_for_squares 5
    assert_has "$(screen_row 2)" Moves
}

test_set_size_chooses_a_board_as_far_as_it_fits() {
    SCREEN_COLUMNS=120 SCREEN_ROWS=40 start_board --set size=tiny
    wait_for_squares 3
    wait_for '♜'
    screen_enter ':set size=giant'
    wait_for_squares 9
    wait_for_gone '♜'
}

test_a_window_that_is_too_small_says_so_until_it_grows() {
    SCREEN_COLUMNS=39 SCREEN_ROWS=16 screen_start
    wait_for 'too small'
    screen_resize 1 1
    wait_for_gone 'too small'
    screen_resize 40 15
    wait_for 'too small'
    screen_resize 40 16
    wait_for 'White to move'
}

test_each_theme_has_its_own_squares() {
    start_board
    local theme
    for theme in green=108 blue=67 slate=248 wood=137 colorblind=27; do
        screen_enter ":set theme=${theme%=*}"
        wait_for_colors "48;5;${theme#*=}m"
    done
    assert screen_has_color
}

test_eight_colours_are_enough() {
    SCREEN_TERM=screen start_board
    wait_for_colors $'\e[46m'
    assert_lacks "$(screen_colors)" '8;5;'
}

test_without_colour_the_sides_and_every_mark_have_shapes() {
    NO_COLOR=1 start_board --fen '4k3/8/8/3p4/4P3/8/8/R3K3 w - - 0 1'
    wait_for '♔'
    wait_for '♚'
    screen_keys Up Up
    wait_for '[♙]'
    screen_keys Enter
    wait_for '(♙)'
    wait_for '>♟<'
    screen_enter Ra8
    wait_for '!♚!'
    wait_for "'♖'"
    refute screen_has_color
}

test_a_chosen_theme_wins_over_no_color() {
    NO_COLOR=1 start_board --set theme=wood
    wait_for_colors '48;5;137m'
}

test_the_terminal_s_answer_about_its_background_is_not_taken_for_keys() {
    NO_COLOR=1 start_board
    screen_type $'\e]11;rgb:1c1c/1c1c/1c1c\e\\'
    wait_for '[♟]' # in light text, the filled pawn is the white one
    screen_type $'\e]11;rgb:ffff/ffff/dddd\a'
    wait_for '[♙]'
    wait_for 'Enter pick up'
    screen_enter ':set background=dark'
    wait_for '[♟]'
}

test_text_is_darker_on_a_light_background() {
    echo '{A comment} *' >game.pgn
    COLORFGBG='0;15' start_board game.pgn
    wait_for_colors '38;5;22m'
    screen_enter ':set background=dark'
    wait_for_colors '38;5;71m'
}

test_the_c_locale_and_ascii_show_letters_and_drop_accents() {
    needs_library UTF8PROC
    printf '[White "Réti"]\n[Black "Ståhlberg"]\n\n{“Ée\xcc\x81” 王 [%%cal Ge2e4]} 1. e4 +/- *\n' >game.pgn
    LC_ALL=C start_board game.pgn
    wait_for Reti
    wait_for Stahlberg
    wait_for '"Ee" ?'
    wait_for_match 'r +n +b +q +k'
    assert screen_is_ascii

    SCREEN_COLUMNS=120 SCREEN_ROWS=40 start_board --ascii game.pgn
    screen_keys Right '!'
    wait_for 'good move'
    assert screen_is_ascii
}

test_wide_and_combining_characters_line_up() {
    local name
    for name in Dingliren $'Dingli\xcc\x81re\xcc\x81n' '丁立人abc'; do
        printf '[White "%s"]\n[Black "%s"]\n\n*\n\n' "$name" "$name" >games.pgn
        start_board games.pgn
        wait_for "$name"
        screen_row 2 | sed "s/$name/NAME/" >>rows
    done
    assert_file_has rows Moves
    assert_equal "$(sort -u rows | wc -l)" 1
}

test_the_first_screen_says_how_to_begin() {
    start_board
    wait_for_match 'Play a friend +Ctrl-N'
    screen_enter e4
    wait_for_gone 'Play the computer'
}

test_the_first_page_of_help_has_the_keys_that_matter_most() {
    SCREEN_COLUMNS=40 SCREEN_ROWS=16 start_board
    screen_keys '?'
    wait_for_match 'u Ctrl-R +Undo'
    wait_for_match 'q +Quit'
    screen_resize 80 24
    wait_for_match 'Ctrl-O s +Open'
    wait_for_match 'V +Review'
    wait_for_match ':train +Train'
    wait_for_match ':resign .*Resign'
}

# stays_asleep STATUS_FILE: the kernel did not run the process once in over a second.
stays_asleep() {
    local before
    before=$(grep -E 'State|ctxt_switches' "$1")
    sleep 1.2
    [[ $before == *sleeping* && $(grep -E 'State|ctxt_switches' "$1") == "$before" ]]
}

test_an_idle_board_never_wakes() {
    start_board
    local status
    status=/proc/$(cat "$SCREEN/pid")/status
    [[ -r $status ]] || return 0 # only Linux has it
    wait_until stays_asleep "$status"
}

run_tests
