# shellcheck shell=bash
# Games whose tags matter more than their moves.

# tagged_game WHITE BLACK RESULT MOVES [TAG=VALUE...]: prints it as PGN.
tagged_game() {
    local tag
    printf '[White "%s"]\n[Black "%s"]\n[Result "%s"]\n' "$1" "$2" "$3"
    for tag in "${@:5}"; do
        printf '[%s "%s"]\n' "${tag%%=*}" "${tag#*=}"
    done
    printf '\n%s %s\n\n' "$4" "$3"
}

# pairings [TAG=VALUE...]: a game for each line of standard input, "ROUND WHITE BLACK RESULT".
pairings() {
    local round white black result
    while read -r round white black result; do
        tagged_game "$white" "$black" "$result" '' "Round=$round" "$@"
    done
}
