#!/usr/bin/env bash
# tabiyarc.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

write_rc() {
    RC=$XDG_CONFIG_HOME/tabiya/tabiyarc
    mkdir -p "${RC%/*}"
    cat >"$RC"
}

assert_settings_are_read() {
    play 'set theme' 'bind é'
    assert_stdout $'theme=green\ncomment Réti'
}

test_each_bad_line_gives_its_number_and_the_rest_run() {
    write_rc < <(printf '%s\n' 'set keys=emacs' '' 'e4' 'bind Hyper-X flip' 'set theme' 'quit' \
        'bind z frobnicate' 'set theme=green')
    try 'set theme'
    assert_status 0
    assert_stdout theme=green
    assert_stderr_has "$RC:1:1: warning: keys cannot be 'emacs'"
    assert_equal "$(stderr | cut -d: -f2 | paste -sd' ' -)" '1 3 4 5 6 7'
}

test_the_command_line_wins() {
    write_rc <<<'set theme=green'
    open_with --set theme=blue
    play 'set theme'
    assert_stdout theme=blue
}

test_it_is_read_however_an_editor_saved_it() {
    local end encoding
    for end in $'\n' $'\r\n' $'\r'; do
        for encoding in UTF-8 UTF-16LE UTF-16BE; do
            write_rc < <(printf '\xEF\xBB\xBF%s' "set theme=green$end${end}bind é comment Réti" |
                iconv -f UTF-8 -t "$encoding")
            assert_settings_are_read
        done
    done
}

test_a_line_that_is_not_utf8_is_named() {
    write_rc < <(printf '# R\xE9ti\nbind z comment R\xE9ti\nset theme=green\n')
    try 'set theme'
    assert_stdout theme=green
    assert_stderr "$RC:2:1: warning: the line is not UTF-8"
}

test_a_file_that_cannot_be_read_does_not_stop_the_start() {
    mkdir -p "$XDG_CONFIG_HOME/tabiya/tabiyarc"
    try e4 pgn
    assert_status 0
    assert_stderr_has 'cannot read'
    assert_moves '1. e4 *'
}

test_the_default_folder_is_below_home() {
    write_rc <<<$'set theme=green\nbind é comment Réti'
    unset XDG_CONFIG_HOME
    assert_settings_are_read
}

test_the_example_in_the_manual_works() {
    write_rc < <(sed -n '/^\.Sh EXAMPLES/,/^\.Ed/p' "$SOURCE_ROOT/man/tabiyarc.5" | grep -v '^\.')
    play 'bind +'
    assert_stdout 'nag !'
}

test_the_spellings_of_other_programs_are_understood() {
    write_rc < <(printf '%s\n' 'set theme colourblind' 'set autoflip = true' 'set mouse=No' \
        'set engine-options Hash=64' 'bind C-a flip' 'bind ^B pgn' 'bind ctrl+f fen')
    play 'set theme' 'set autoflip' 'set mouse' 'set engine-options' 'bind Ctrl-A' 'bind Ctrl-B' \
        'bind Ctrl-F'
    assert_stdout $'theme=colorblind\nautoflip=on\nmouse=off\nengine-options=Hash=64\nflip\npgn\nfen'
}

run_tests
