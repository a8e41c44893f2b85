#!/usr/bin/env bash
# The game list's commands, in a script.

# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

write_games() {
    cat >games.pgn <<'END'
[White "Zed"] [Black "Émile"] [Date "2001.01.01"] [WhiteElo "2000"] [Round "7"]
1. e4 c5 2. Nf3 {open} d6 1-0

[White "émile"] [Black "Bo"] [Date "1999.??.??"] [WhiteElo "2400"]
1. Nf3 d6 2. e4 c5 3. d4 0-1

[White "Abe"] [Variant "Atomic"]
1. d4 *

[White "Fay"] [Date "2000.06.01"] [FEN "4k3/P7/8/8/8/8/8/4K2R w K - 0 1"]
1. O-O Kd7 2. a8=N -- *
END
}

# assert_lists 'NUMBERS' COMMAND...: the commands, and then `list`, print those games.
assert_lists() {
    [[ -e games.pgn ]] || write_games
    printf '%s\n' "${@:2}" list | run "$TABIYA" games.pgn
    assert_status 0
    assert_equal "$(stdout | cut -f1 | xargs)" "$1"
}

test_it_agrees_with_the_list_subcommand() {
    needs_library UTF8PROC
    write_games
    local filter
    for filter in --player=emile --result=0-1 --date=2000.. --plies=4 --games=2..3 --tag=Round=7 \
        --comment=open --moves=e4 --unique '--moves=e4 c5 Nf3 d6' '--material=KRN v K' \
        --fen=N7/3k4/8/8/8/8/8/5RK1; do
        echo "list $filter" | run "$TABIYA" games.pgn
        assert_stdout "$("$TABIYA" list "$filter" games.pgn 2>/dev/null)"
        assert_stdout_has $'\t'
    done
}

test_a_filter_without_an_argument_refuses_one() {
    echo 'filter --unique=yes' | run "$TABIYA"
    assert_status 1
    assert_stderr_has '--unique takes no value'
}

test_a_tags_value_may_be_quoted() {
    assert_lists 1 'filter --tag White="Zed"'
    assert_lists '' 'filter --tag White="<Zed>"'
}

test_bare_words_name_a_player() {
    needs_library UTF8PROC
    assert_lists 1 'filter emile --result 1-0'
    assert_lists '1 2 3 4' 'filter emile' 'filter ""'
}

test_it_sorts_either_way() {
    needs_library UTF8PROC
    assert_lists '3 2 4 1' 'sort white'
    assert_lists '1 4 2 3' 'sort -date'
    assert_lists '2 1 3 4' 'sort -elo'
    assert_lists '3 1 4 2' 'sort plies'
}

test_it_follows_edits() {
    assert_lists '1 5' 'filter --moves e4' new e4
    assert_lists 2 'filter --white Ann' 'game 2' 'tag White Ann' 'game 1'
    assert_lists '' 'filter --white Ann' 'tag White Ann' undo
}

test_a_deleted_game_is_gone_until_undone() {
    assert_lists '1 2 3 4' 'delete-game 2' undo
    assert_lists '1 2 3' 'delete-game 2' save
    assert_file_lacks games.pgn Bo
    assert_file_has games.pgn Atomic
}

test_the_filtered_list_is_exported_in_its_order() {
    needs_library UTF8PROC
    assert_lists '2 1' 'filter emile' 'sort -plies' 'export-list san out.txt'
    assert_file out.txt $'Nf3 d6 e4 c5 d4\ne4 c5 Nf3 d6'
}

test_an_export_never_replaces_the_open_file() {
    write_games
    echo 'export! pgn games.pgn' | run "$TABIYA" games.pgn
    assert_status 1
    assert_file_has games.pgn Atomic
}

run_tests
