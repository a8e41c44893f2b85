#!/usr/bin/env bash
# Measures --sort and --dedupe on a file and at ten times its size. bench.sh runs it in the build
# folder.
set -euo pipefail
# shellcheck source=tests/support/offline.sh
source "$(dirname "$0")/../support/offline.sh"

pgn=$1
if [[ ! -x /usr/bin/time ]]; then
    echo "Left out: it needs GNU time, from Debian's package time."
    exit 0
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# measure FILE OPTION...: prints seconds and MB. Status 1 only means bad games.
measure() {
    /usr/bin/time -o "$scratch/time" -f '%U %S %M' ./tabiya export "${@:2}" "$1" &>/dev/null ||
        (($? == 1))
    awk 'END { print $1 + $2, $3 / 1024 }' "$scratch/time"
}

# rows NAME FILE: each job beside a plain export of the same file.
rows() {
    local plain options
    plain=$(measure "$2")
    for options in '--sort date,round,white' --dedupe; do
        # shellcheck disable=SC2086 # The options are several words.
        echo "$plain $(measure "$2" $options)" | awk -v job="${options%% *}, $1" '{
            printf "%-32s %7.2f s %5.2f times export %5d MB\n", job, $3, ($1 > 0 ? $3 / $1 : 0), $4 }'
    done
}

# Each copy starts with other knight moves out and back, so no two have a line in common. Move
# numbers are left out, since they would be wrong.
distinct_copies() {
    local white black
    cat "$pgn"
    ./tabiya export --no-comments --no-nags --no-variations "$pgn" 2>/dev/null |
        sed -E '/^\[/!{ s/^1\. /@/; s/[0-9]+\.+( |$)//g; }' >"$scratch/bare.pgn" || true
    for white in 'Nf3 Ng1' 'Nc3 Nb1' 'Nh3 Ng1'; do
        for black in 'Nf6 Ng8' 'Nc6 Nb8' 'Nh6 Ng8'; do
            sed "s/^@/${white% *} ${black% *} ${white#* } ${black#* } /" "$scratch/bare.pgn"
        done
    done
}

# Two of each round, so that half are copies and the others only look it.
short_draws() {
    awk 'BEGIN { for (i = 0; i < 100000; i++)
        printf "[Round \"%d\"]\n[White \"Ann\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Nf3 Nf6 1/2-1/2\n\n", i % 50000 }'
}

rows 'the file' "$pgn"
for _ in {1..10}; do cat "$pgn"; done >"$scratch/games.pgn"
rows 'ten copies' "$scratch/games.pgn"
distinct_copies >"$scratch/games.pgn"
rows 'ten distinct copies' "$scratch/games.pgn"
short_draws >"$scratch/games.pgn"
rows '100,000 short draws' "$scratch/games.pgn"
