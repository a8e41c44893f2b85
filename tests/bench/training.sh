#!/usr/bin/env bash
# Times the start of training on stores of several sizes. bench.sh runs it in the build folder.
set -euo pipefail
# shellcheck source=tests/support/offline.sh
source "$(dirname "$0")/../support/offline.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_STATE_HOME=$scratch

# time_script JOB LINE...: the median wall time of a script of those lines.
time_script() {
    local TIMEFORMAT=%3R run
    for ((run = 0; run < 7; run++)); do
        { time printf '%s\n' "${@:2}" | ./tabiya >/dev/null; } 2>&1
    done | sort -g | awk -v job="$1" 'NR == 4 { printf "%-32s %9d ms median\n", job, $1 * 1000 }'
}

for cards in 0 20000 200000; do
    export XDG_DATA_HOME=$scratch/$cards
    echo "$cards cards"
    ((cards == 0)) || tests/bench/cards "$cards" "$scratch/repertoire.pgn"
    tests/bench/first_frame ./tabiya
    ((cards == 0)) || tests/bench/first_frame ./tabiya "$scratch/repertoire.pgn"
    time_script 'train due, to its question and end' 'train due'
    ((cards == 0)) || time_script 'the same, with an answer stored' 'train due' show
done
