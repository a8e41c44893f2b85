#!/usr/bin/env bash
# Bash completion offers what the program takes.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
# shellcheck source=src/cli/tabiya.bash
source "$SOURCE_ROOT/src/cli/tabiya.bash"

# offers WORD...: the completions of the last word, one a line.
offers() {
    COMP_WORDS=("$TABIYA" "$@")
    COMP_CWORD=$#
    _tabiya "$TABIYA" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
    printf '%s\n' "${COMPREPLY[@]}" | sort
}

# From the source, since the completion goes by --help.
subcommands() {
    grep -o '{"[a-z]*", [a-z_]*_main}' "$SOURCE_ROOT/src/cli/main.c" | cut -d'"' -f2 | sort
}

test_every_subcommand_is_offered() {
    assert_has "$(subcommands)" export
    assert_equal "$(offers '')" "$(subcommands)"
}

test_every_flag_of_every_subcommand_is_offered() {
    local name
    for name in '' $(subcommands); do
        assert_equal "$(offers ${name:+"$name"} --)" \
            "$("$TABIYA" ${name:+"$name"} --help | grep '^  -' | cut -c1-30 |
                sed 's/^[^-]*\(-., \)*//; s/[[ ].*//' | sort)"
    done
    assert_equal "$(offers export --no-v)" --no-variations
    assert_equal "$(offers perft --no-v)" ''
}

test_files_are_offered_where_a_file_goes() {
    touch 'my games.pgn'
    assert_equal "$(offers my)" 'my games.pgn'
    assert_equal "$(offers export -o my)" 'my games.pgn'
    assert_equal "$(offers --plain my)" 'my games.pgn'
    assert_equal "$(offers --game my)" ''
}

test_formats_and_options_are_offered() {
    assert_equal "$(offers export --to j)" json
    assert_equal "$(offers export --to = j)" json
    assert_equal "$(offers stats --by ope)" opening
    assert_equal "$(offers list --ends st)" stalemate
    assert_equal "$(offers --set them)" theme=
    assert_equal "$(offers --set theme = gr)" green
}

run_tests
