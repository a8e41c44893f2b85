#!/usr/bin/env bash
# Times tabiya beside pgn-extract and Stockfish. `make bench PGN=FILE` runs it in the build folder.
set -euo pipefail
export LC_ALL=C.UTF-8
PATH=$PATH:/usr/games

RUNS=${RUNS:-5}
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

# compare JOB cpu|wall OURS THEIRS: runs the two in turn, and prints the best time of each.
compare() {
    local run ours theirs
    for ((run = 0; run < RUNS; run++)); do
        ours=$(seconds "$2" "$3")
        theirs=$(seconds "$2" "$4")
        echo "$ours $theirs"
    done | awk -v job="$1" '
        NR == 1 || $1 < ours { ours = $1 }
        NR == 1 || $2 < theirs { theirs = $2 }
        END {
            ratio = ours > 0 ? sprintf("%7.1f times", theirs / ours) : "too quick to time"
            if (NR > 0) printf "%-28s %8.3f s %8.3f s %s\n", job, ours, theirs, ratio
        }'
}

# shellcheck disable=SC2016 # `seconds` expands these lines.
compare_with_pgn_extract() {
    local ours='./tabiya export --threads 1 "$pgn"' theirs='pgn-extract -s "$pgn" -t "$scratch/criteria"'
    compare check cpu './tabiya check --threads 1 "$pgn"' 'pgn-extract -r -s "$pgn"'
    compare export cpu "$ours"' >"$scratch/ours.pgn"' 'pgn-extract -s "$pgn" -o "$scratch/theirs.pgn"'

    echo 'FEN "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"' >"$scratch/criteria"
    compare 'export --moves (Najdorf)' cpu "$ours --moves 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6'" "$theirs"

    echo 'White "Karpov"' >"$scratch/criteria"
    compare 'export --white Karpov' cpu "$ours --white Karpov" "$theirs"
}

# compare_perft NAME FEN DEPTH
compare_perft() {
    printf 'position fen %s\ngo perft %s\nquit\n' "$2" "$3" >"$scratch/perft"
    compare "perft $3, $1" cpu "./tabiya perft $3 --fen '$2'" "stockfish <'$scratch/perft'"
}

# shellcheck disable=SC2016 # As above.
compare_threads() {
    local job
    for job in check export 'export --moves e4' 'export --white Karpov'; do
        compare "$job" wall "./tabiya $job"' --threads 2 "$pgn"' "./tabiya $job"' --threads 1 "$pgn"'
    done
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
compare_threads

heading 'Perft, by board'
tests/bench/boards

heading 'The file on screen'
tests/bench/first_frame ./tabiya "$pgn"
tests/bench/open_file "$pgn"
