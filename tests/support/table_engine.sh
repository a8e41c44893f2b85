#!/usr/bin/env bash
# A UCI engine that answers from a file: table_engine.sh TABLE. Line N is for the position after
# N - 1 plies, as in "cp 30 pv e2e4 e7e5", with the score for the side to move. A line "pv e2e4"
# gives no score, "hang" no answer, and "die" ends the engine. A second-best line may
# follow a bar, and is told only while MultiPV is 2.

answer() {
    case $1 in
    die) exit 3 ;;
    hang) return ;;
    cp* | mate*) echo "info depth 1 score ${1%%|*}" ;;
    esac
    [[ $1 != *'|'* || $lines != 2 ]] || echo "info depth 1 multipv 2 score ${1#*|}"
    local line=${1#*pv }
    echo "bestmove ${line%% *}"
}

# Of "startpos" or "fen FEN", perhaps with "moves" after it.
count_plies() {
    local turn number moves=()
    read -r _ _ turn _ _ _ number <<<"${1%%moves*}"
    [[ $1 != *moves* ]] || read -ra moves <<<"${1#*moves}"
    [[ $turn != b ]] || moves+=(black)
    echo $((2 * (${number:-1} - 1) + ${#moves[@]}))
}

lines=1
mapfile -t table <"$1"
while read -r command rest; do
    case $command in
    uci) printf 'id name Table\noption name MultiPV type spin default 1 min 1 max 2\nuciok\n' ;;
    setoption) lines=${rest##* } ;;
    isready) echo readyok ;;
    position) ply=$(count_plies "$rest") ;;
    go) answer "${table[ply]}" ;;
    quit) exit ;;
    esac
done
