#!/usr/bin/env bash
# The shape of the source tree: includes point one way, and no file is left out of the build.
source "$(dirname "$0")/../support/tap.sh"

# The folders that each folder of src/ may include, besides itself.
allowed_below() {
    case $1 in
    io | chess) echo base ;;
    game) echo base chess ;;
    tablebase) echo base io chess ;;
    engine) echo base chess tablebase ;;
    draw) echo base chess game ;;
    uci) echo base io chess game tablebase ;;
    review) echo "$(allowed_below uci) uci" ;;
    pgn | pgn/fast) echo base io chess game pgn pgn/fast ;;
    query | tidy) allowed_below pgn ;;
    dedupe) echo "$(allowed_below query) query" ;;
    export | export/*) echo "$(allowed_below pgn) draw review export export/pdf export/web" ;;
    db) echo "$(allowed_below export) export query tidy dedupe" ;;
    report) echo "$(allowed_below db) db review" ;;
    document) echo "$(allowed_below db) db" ;;
    online | online/*) echo "$(allowed_below document) online" ;;
    train) echo "$(allowed_below document) document tablebase uci review" ;;
    train/repertoire) echo "$(allowed_below train) train" ;;
    train/progress) echo "$(allowed_below train/repertoire) train/repertoire" ;;
    train/lesson) echo "$(allowed_below train/progress) train/progress" ;;
    app) echo "$(allowed_below train/lesson) train/lesson report online online/fetch online/play online/watch" ;;
    app/engines) echo "$(allowed_below app) app" ;;
    app/play) echo "$(allowed_below app/engines) app/engines" ;;
    app/online) echo "$(allowed_below app/play) app/play" ;;
    app/analyse | app/edit | app/files | app/repertoire) echo "$(allowed_below app/online) app/online" ;;
    app/browse) echo "$(allowed_below app/edit) app/analyse app/edit app/files app/repertoire" ;;
    app/train | app/config | app/lichess | app/reports) echo "$(allowed_below app/browse) app/browse" ;;
    app/all | term) echo "$(allowed_below app/config) app/train app/config app/lichess app/reports" ;;
    tui/image) echo "$(allowed_below term) tui" ;;
    tui/board) echo "$(allowed_below tui/image) tui/image" ;;
    tui/views) echo "$(allowed_below tui/board) tui/board" ;;
    tui) echo "$(allowed_below term) term tui/board tui/image tui/views" ;;
    cli) echo "$(allowed_below term) term" ;;
    cli/batch | cli/plain) echo "$(allowed_below cli) cli" ;;
    cli/subcommands) echo "$(allowed_below cli/batch) cli/batch cli/plain app/all tui engine" ;;
    esac
}

# Prints "FILE HEADER" for each #include of the project's own under the folder $1.
includes_under() (
    cd "$1" || exit
    grep -rE --include='*.[ch]' '^ *# *include *".*/' -- * | sed 's/:[^"]*"\([^"]*\)".*/ \1/'
)

# Prints each of those that points up or sideways.
wrong_includes() {
    local file header folder allowed
    includes_under "$1" | sort | while read -r file header; do
        if [[ ${file%/*} != "${folder:-}" ]]; then
            folder=${file%/*}
            allowed=" $folder $(allowed_below "$folder") "
        fi
        [[ $allowed == *" ${header%/*} "* ]] || echo "$file includes $header"
    done
}

# circles FOLDER PATTERN: what tsort says of circles among the files that match. A source file and
# its header count as one.
circles() {
    includes_under "$1" | sed 's/\.[ch] / /; s/\.h$//' | grep -E "^($2).* ($2)" | { tsort >/dev/null; } 2>&1 || true
}

# Prints each file under the folder $1, outside tui/, that includes curses.
curses_outside_tui() (
    cd "$1" || exit
    grep -rlE --include='*.[ch]' '^ *# *include *<(.*curses.*|term)\.h>' -- * | sed '/^tui\//d'
)

# Prints each C file or script under the folders given that no local.mk names.
unlisted_files() {
    local listed file
    listed=" $(find "$@" -name local.mk -exec cat {} + | tr -s '[:space:]' ' ') "
    find "$@" -name '*.[ch]' -o -name '*.sh' -o -name '*.py' | while read -r file; do
        [[ $listed == *" $file "* || $listed == *" ${file%.c} "* ]] || echo "$file"
    done
}

test_includes_point_one_way() {
    assert_equal "$(wrong_includes "$SOURCE_ROOT/src")" ''
}

test_no_circle_of_includes_runs_through_the_upper_layers() {
    assert_equal "$(circles "$SOURCE_ROOT/src" 'app|document|train|term|tui')" ''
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

    echo '#include "tui/good.h"' >src/tui/other.c
    assert_equal "$(circles src tui)" ''
    echo '#include "tui/other.h"' >src/tui/good.h
    assert_has "$(circles src tui)" tui/other
}

run_tests
