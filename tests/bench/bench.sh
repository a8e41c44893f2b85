#!/usr/bin/env bash
# Times tabiya beside pgn-extract and Stockfish. `make bench PGN=FILE` runs it in the build folder.
set -euo pipefail
# shellcheck source=tests/support/offline.sh
source "$(dirname "$0")/../support/offline.sh"
export LC_ALL=C.UTF-8
PATH=$PATH:/usr/games

RUNS=${RUNS:-7}
NAJDORF='e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6'
FIRST_POSITION='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
KIWIPETE='r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'

fail() {
    echo "bench: $1" >&2
    exit 2
}

# seconds cpu|wall COMMAND: the time of one run of a line of shell. Status 1 only means bad games.
seconds() {
    local TIMEFORMAT='%3U %3S %3R' status=0
    { time eval "$2" >/dev/null 2>"$scratch/errors" || status=$?; } 2>"$scratch/time"
    ((status <= 1)) || fail "status $status from $2: $(tail -n 1 "$scratch/errors")"
    awk -v clock="$1" '{ print clock == "cpu" ? $1 + $2 : $3 }' "$scratch/time"
}

# rounds cpu|wall COMMAND...: runs the commands in turn, and prints a line of times for each round.
rounds() {
    local run command times
    for ((run = 0; run < RUNS; run++)); do
        times=''
        for command in "${@:2}"; do
            times+="$(seconds "$1" "$command") " || return
        done
        echo "$times"
    done
}

# summarise JOB: reads pairs of times, and prints the pair with the median ratio. A machine's speed
# drifts, so only times from one round are fit to compare.
summarise() {
    awk '{ print ($1 > 0 ? $2 / $1 : 0), $1, $2 }' | sort -g | awk -v job="$1" -v runs="$RUNS" '
        NR == 1 { least = $1 }
        NR == int((runs + 1) / 2) { ratio = $1; ours = $2; theirs = $3 }
        { most = $1 }
        END {
            verdict = sprintf("%6.2f times (%.2f to %.2f)", ratio, least, most)
            if (least == 0) verdict = "too quick to time"
            if (NR == runs) printf "%-28s %8.3f s %8.3f s %s\n", job, ours, theirs, verdict
        }'
}

# compare JOB OURS THEIRS
compare() {
    rounds cpu "$2" "$3" | summarise "$1"
}

# shellcheck disable=SC2016 # `seconds` expands these lines.
compare_with_pgn_extract() {
    local ours='./tabiya export --threads 1 "$pgn"' theirs='pgn-extract -s "$pgn" -t "$scratch/criteria"'
    compare check './tabiya check --threads 1 "$pgn"' 'pgn-extract -r -s "$pgn"'
    compare export "$ours"' >"$scratch/ours.pgn"' 'pgn-extract -s "$pgn" -o "$scratch/theirs.pgn"'

    echo 'FEN "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"' >"$scratch/criteria"
    compare 'export --moves (Najdorf)' "$ours --moves '$NAJDORF'" "$theirs"

    echo 'White "Karpov"' >"$scratch/criteria"
    compare 'export --white Karpov' "$ours --white Karpov" "$theirs"

    echo 'FENPattern "*/*/*/???N????/*/*/*/*"' >"$scratch/criteria"
    compare 'export --pattern Nd5' "$ours --pattern Nd5" "$theirs"
}

# Ten copies of the file, on a terminal, until its tree is complete; and a search of the open file.
# shellcheck disable=SC2016 # `seconds` expands these lines.
compare_with_check() {
    local run
    for _ in {1..10}; do cat "$pgn"; done >"$scratch/ten.pgn"
    for ((run = 0; run < RUNS; run++)); do
        echo "$(seconds wall './tabiya check "$scratch/ten.pgn"')" \
            "$(tests/bench/first_frame ./tabiya "$scratch/ten.pgn" --tree)"
    done | summarise 'tree of ten copies, wall'
    rm "$scratch/ten.pgn"
    for ((run = 0; run < RUNS; run++)); do
        echo "$(seconds cpu './tabiya check --threads 1 "$pgn"')" \
            "$(tests/bench/open_file "$pgn" | awk '/^--pattern Nd5/ { print $3 / 1000 }')"
    done | summarise '--pattern Nd5, CPU'
}

# compare_perft NAME FEN DEPTH
compare_perft() {
    printf 'position fen %s\ngo perft %s\nquit\n' "$2" "$3" >"$scratch/perft"
    compare "perft $3, $1" "./tabiya perft $3 --fen '$2'" "stockfish <'$scratch/perft'"
}

# compare_threads JOB ARGUMENTS. Two processes that share nothing show what the machine itself gains
# from its second core during the same rounds.
compare_threads() {
    local one="./tabiya $2 --threads 1 \"\$pgn\"" two="./tabiya $2 --threads 2 \"\$pgn\""
    rounds wall "$two" "$one" "$one & $one; wait" >"$scratch/rounds"
    summarise "$1" <"$scratch/rounds"
    awk '{ print $3 / 2, $2 }' "$scratch/rounds" | summarise '  as two processes'
}

heading() {
    printf '\n%-28s %10s %10s\n' "$1" "${2-}" "${3-}"
}

pgn=${1-}
[[ -f $pgn ]] || fail 'name an uncompressed PGN file: make bench PGN=/path/to/games.pgn'
for peer in pgn-extract stockfish; do
    command -v "$peer" >/dev/null || fail "$peer is needed. Debian's package has that name."
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

heading 'CPU time, one thread' tabiya peer
compare_with_pgn_extract
compare_perft 'first position' "$FIRST_POSITION" 7
compare_perft Kiwipete "$KIWIPETE" 5

heading 'Wall time, by threads' two one
compare_threads check check
compare_threads export export
compare_threads 'export --moves (Najdorf)' "export --moves '$NAJDORF'"
compare_threads 'export --white Karpov' 'export --white Karpov'
# Without the user's tabiyarc, whose name would put the mistakes on their schedule.
XDG_CONFIG_HOME=$scratch compare_threads 'review, 16 games' 'review --games 1..16 --nodes 5000'

heading 'Duplicates and order: CPU time, and peak memory'
bash "$(dirname "$0")/arrange.sh" "$pgn"

heading 'Perft, by board'
tests/bench/boards

heading 'The file on screen'
tests/bench/first_frame ./tabiya "$pgn"
tests/bench/open_file "$pgn"

heading 'The screen beside check' check screen
compare_with_check

heading 'Training: the start page, the repertoire, and a script'
bash "$(dirname "$0")/training.sh"

heading 'The board as an image, at 80x24: bytes, and wall time'
bash "$(dirname "$0")/images.sh"
