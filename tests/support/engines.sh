# shellcheck shell=bash
# For tests that run engines. Source it after script.sh or screen.sh.

# scripted MANNER [MOVE...]: the command that starts scripted_engine.sh.
scripted() {
    printf '%q ' "$BASH" "$SOURCE_ROOT/tests/support/scripted_engine.sh" "$@"
}

engine_heard() {
    grep -qs -- "$1" engine.log
}

# A zombie has ended: it only waits for a parent, and a container may have none to offer.
engines_have_ended() {
    local id
    [[ -s engine.pids ]] || return 1
    while read -r id; do
        if kill -0 "$id" 2>/dev/null && ! grep -qs '^State:.Z' "/proc/$id/status"; then
            return 1
        fi
    done <engine.pids
}
