#!/usr/bin/env bash
# Runs what the manual says of other programs: each row of the table of pgn-extract's equivalents,
# and the recipe for GNU parallel. Both are read from the manual itself.
source "$(dirname "$0")/../support/tap.sh"

PATH=${TABIYA%/*}:$PATH:/usr/games
GAMES=$SOURCE_ROOT/tests/data/assorted.pgn
GAME_FROM_FEN=5

# Prints "THEIRS<tab>OURS" for each row.
table_rows() {
    sed -n '/^\.Sh COMING FROM/,/^\.El/p' "$SOURCE_ROOT/man/tabiya-export.6" |
        sed -e '/^\.It/!d' -e '/^\.It Sy/d' -e 's/\\&//g' -e 's/\\(dq/"/g' -e "s/\\\\(aq/'/g" \
            -e 's/^\.It Li "\(.*\)" Ta Li "\(.*\)"$/\1'$'\t''\2/'
}

# The ways to look at an output. Each leaves out only what the manual says is different.

# Everything but white space and the order of tags.
as_games() {
    awk '/^\[Event / { game++ } /^\[[A-Z]/ { print game, $0; next }
        { gsub(/ /, ""); moves[game] = moves[game] $0 }
        END { for (game in moves) print game, moves[game] }' | sort
}

as_games_of_width() {
    awk 'length > 40 && !/^\[/ { $0 = "too long" } { print }' | as_games
}

# A long path spreads such a comment over several lines.
as_games_without_sources() {
    awk '/^[{] (First found in|From):/ { skips = 1 } !skips { print } /[}]/ { skips = 0 }' | as_games
}

as_cut_games() { as_games | sed -E -e "/^$GAME_FROM_FEN /d" -e 's/(1-0|0-1|1\/2-1\/2|\*)$//'; }
as_games_without_quotes() { as_games | sed 's/{"\([^"]*\)"}/{\1}/'; }
as_games_without_starts() { grep -v '^\[\(FEN\|SetUp\) ' | as_games; }
as_codes() { grep '^\[ECO' | cut -c1-8; }
as_positions() { grep . | cut -d' ' -f1-4; }
as_uci_moves() { grep -v '^\[' | grep -oE '([a-h][1-8]){2}[nbrqNBRQ]?' | tr '[:upper:]' '[:lower:]'; }
as_json_players() { grep -o '"White" *: *"[^"]*"' | tr -d ' '; }
as_bad_moves() { grep -o 'Ke3' | sort -u; }

view_for() {
    case $1 in
    -r) echo as_bad_moves ;;
    --notags) echo as_games_without_starts ;;
    -w*) echo as_games_of_width ;;
    --plylimit*) echo as_cut_games ;;
    -d*) echo as_games_without_sources ;;
    -F*) echo as_games_without_quotes ;;
    -e*) echo as_codes ;;
    -Wepd*) echo as_positions ;;
    -Wuci) echo as_uci_moves ;;
    --json) echo as_json_players ;;
    *) echo as_games ;;
    esac
}

# outcome VIEW COMMAND: the view of its output, and of each file that it writes.
outcome() (
    cd "$(mktemp -d)" || exit
    printf '[Event "Old"]\n\n1. a3 *\n\n' >old.pgn
    ln -s /usr/share/pgn-extract/eco.pgn .
    eval "$2" >.out 2>.err || true
    rm eco.pgn
    if [[ $1 == as_bad_moves ]]; then
        cat .err >>.out
    fi
    "$1" <.out || true
    for file in *; do
        echo 'A file:'
        "$1" <"$file" || true
    done
)

test_each_row_does_what_pgn_extract_does() {
    needs_program pgn-extract
    local theirs ours view input expected rows=0
    { cat "$GAMES" && printf '[Event "Bad"]\n[Result "*"]\n\n1. e4 e5 2. Ke3 *\n'; } >broken.pgn

    while IFS=$'\t' read -r theirs ours; do
        [[ $theirs != -e* || -f /usr/share/pgn-extract/eco.pgn ]] || continue
        view=$(view_for "$theirs") input=$GAMES rows=$((rows + 1))
        [[ $theirs != -r && $ours != --skip-broken ]] || input=$PWD/broken.pgn
        [[ $theirs != '(the default)' ]] || theirs=
        [[ $ours == check ]] || ours="export $ours"

        expected=$(outcome "$view" "pgn-extract -s $theirs ${input@Q}")
        [[ $(grep -cv 'A file:\|Old\|a3\*' <<<"$expected") -gt 0 ]] || fail "$theirs gives nothing"
        [[ $input != "$GAMES" || $expected != "$(outcome "$view" "pgn-extract -s ${input@Q}")" ]] ||
            fail "$theirs changes nothing"
        diff <(echo "$expected") <(outcome "$view" "tabiya $ours ${input@Q}") ||
            echo "$theirs differs from $ours" | tee -a differences
    done < <(table_rows)
    assert test "$rows" -gt 0
    refute test -e differences
}

test_gnu_parallel_gives_what_one_process_does() {
    needs_program parallel
    local recipe
    recipe=$(sed -n '/^\$ parallel/,/^\.Ed/p' "$SOURCE_ROOT/man/tabiya-cli.7" |
        sed -e '$d' -e 's/^\$ //' -e 's/\\e/\\/g' -e "s/\\\\(aq/'/g" -e 's/--block [^ ]*/--block 2k/')
    echo 2/: >hosts # two jobs on this machine, without ssh
    { cat "$GAMES" && sed $'s/$/\r/' "$GAMES" "$GAMES"; } >all.pgn

    assert bash -c "$recipe"
    assert_file_has tal.pgn 'Tal, Mikhail'
    assert cmp tal.pgn <(tabiya export --player 'Tal, M' all.pgn)
}

run_tests
