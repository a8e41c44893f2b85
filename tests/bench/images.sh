#!/usr/bin/env bash
# The first frame and one move, on each kind of terminal. It runs in the build folder.
set -euo pipefail
# shellcheck source=tests/support/offline.sh
source "$(dirname "$0")/../support/offline.sh"

build=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
echo '1. Nf3 *' >game.pgn
export HOME=$work TERM=xterm-256color LC_ALL=C.UTF-8
unset TMUX STY XDG_CONFIG_HOME XDG_STATE_HOME

# Reads the bytes and times of several runs, and prints those of the median one.
median() {
    sort -n -k2 | awk '{ runs[NR] = $0 } END { $0 = runs[int((NR + 1) / 2)]; printf "%7d B %4d ms", $1, $2 }'
}

printf '%-8s %17s %17s\n' terminal 'first frame' 'a move'
for kind in silent text kitty sixel iterm; do
    ends=($'H\e[c' $'H\e[c')
    [[ $kind != silent && $kind != text ]] || ends=(help Black)
    for _ in {1..11}; do
        "$build/tests/terminal/fake_terminal" "$kind" '' "${ends[0]}" . "${ends[1]}" \
            -- "$build/tabiya" game.pgn
    done >runs
    printf '%-8s %s %s\n' "$kind" "$(awk 'NR % 2' runs | median)" "$(awk 'NR % 2 == 0' runs | median)"
done
