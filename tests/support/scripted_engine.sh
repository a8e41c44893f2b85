#!/usr/bin/env bash
# A UCI engine that does as it is told, for the tests:
#
#     scripted_engine.sh MANNER [MOVE...]
#
# It answers each `go` with the next MOVE, scored $SCORE for the side to move. It adds what it hears
# to engine.log, and its process ids to engine.pids. The manners:
#
#     prompt    answers at once           slow      answers only when told to stop
#     held      answers once the file `release` exists
#     silent    never says anything       deaf      ignores `stop`
#     dies      exits when asked to move  crashes   is killed when asked to move
#     floods    prints without end        stubborn  has a child, and both ignore all but SIGKILL
#     loads     is prompt, but as Lc0 does, loads at `ucinewgame`: until the file `release` exists
#     counts    ignores a limit of nodes, and answers only when told to stop
#     fragile   is prompt, but exits when it is given tablebases
#
# $OPTIONS has a line for each option that it has, such as "Hash type spin", in place of the usual.
manner=$1
shift
moves=("$@")
echo $$ >>engine.pids

introduce() {
    local option usual=$'Hash type spin\nSkill Level type spin\nBookFile type string'
    printf '%s\r\n' 'A banner' 'id name Scripted'
    while read -r option; do
        printf 'option name %s\r\n' "$option"
    done <<<"${OPTIONS:-$usual}"
    printf 'uciok\r\n'
}

await_release() {
    until [[ -f release ]]; do sleep 0.02; done
}

report() {
    echo "info depth 7 score ${SCORE:-cp 0} pv ${moves[0]}"
}

answer() {
    report
    echo "bestmove ${moves[0]}"
    moves=("${moves[@]:1}")
}

search() {
    case $manner in
    prompt | loads | fragile) answer ;;
    held)
        await_release
        answer
        ;;
    slow | deaf) report ;;
    counts) echo 'info nodes 5000' ;;
    dies) exit 3 ;;
    crashes) kill -KILL $$ ;;
    floods) exec yes 'info string and so on' ;;
    esac
}

if [[ $manner == stubborn ]]; then
    trap '' HUP TERM PIPE
    sleep 600 &
    echo $! >>engine.pids
fi

while read -r line; do
    echo "$line" >>engine.log
    case $manner:$line in
    silent:*) ;;
    *:uci) introduce ;;
    *:isready) echo readyok ;;
    *:go*) search ;;
    fragile:*SyzygyPath*/*) exit 1 ;;
    loads:ucinewgame) await_release ;;
    slow:stop | counts:stop) SCORE='cp 777' answer ;;
    esac
done
wait
