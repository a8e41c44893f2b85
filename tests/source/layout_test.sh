#!/usr/bin/env bash
# The shape of the source tree: includes point one way, and no file is left out of the build.
source "$(dirname "$0")/../support/tap.sh"

# The folders that each folder of src/ may include, besides itself.
allowed_below() {
    case $1 in
    io | chess) echo base ;;
    game | engine) echo base chess ;;
    uci) echo base chess game ;;
    pgn) echo base io chess game ;;
    db) echo base io chess game pgn ;;
    app) echo base io chess game pgn db uci ;;
    tui) echo base io chess game pgn db uci app ;;
    cli) echo base io chess game pgn db uci app tui engine ;;
    esac
}

# Prints each #include under the folder $1 that points up or sideways.
wrong_includes() (
    cd "$1" || exit
    grep -rE --include='*.[ch]' '^ *# *include *"' -- * | while IFS='"' read -r place header _; do
        folder=${place%%/*}
        if [[ " config.h $folder $(allowed_below "$folder") " != *" ${header%%/*} "* ]]; then
            echo "${place%%:*} includes $header"
        fi
    done
)

# Prints each file under the folder $1, outside tui/, that includes curses.
curses_outside_tui() (
    cd "$1" || exit
    grep -rlE --include='*.[ch]' '^ *# *include *<(.*curses.*|term)\.h>' -- * | sed '/^tui\//d'
)

# Prints each C file or script under the folders given that no local.mk names.
unlisted_files() {
    local listed file
    listed=" $(find "$@" -name local.mk -exec cat {} + | tr -s '[:space:]' ' ') "
    find "$@" -name '*.[ch]' -o -name '*.sh' | while read -r file; do
        [[ $listed == *" $file "* || $listed == *" ${file%.c} "* ]] || echo "$file"
    done
}

test_includes_point_one_way() {
    assert_equal "$(wrong_includes "$SOURCE_ROOT/src")" ''
}

test_only_tui_includes_curses() {
    assert_equal "$(curses_outside_tui "$SOURCE_ROOT/src")" ''
}

test_every_source_and_test_is_in_the_build() {
    cd "$SOURCE_ROOT" || exit
    assert_equal "$(unlisted_files src tests)" ''
}

test_a_breach_of_each_rule_is_found() {
    mkdir -p src/chess src/tui
    printf '#include %s\n' '"base/slice.h"' '"game/game.h"' '<curses.h>' >src/chess/bad.c
    printf '#include %s\n' '"app/app.h"' '<curses.h>' >src/tui/good.c
    echo 'sources = src/tui/good.c' >src/local.mk

    assert_equal "$(wrong_includes src)" 'chess/bad.c includes game/game.h'
    assert_equal "$(curses_outside_tui src)" chess/bad.c
    assert_equal "$(unlisted_files src)" src/chess/bad.c
}

run_tests
