#!/usr/bin/env bash
# What a save keeps, and what it does when it cannot.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

ABOVE=$'; A note.\n[White "A"]\n1.e4   Ke3 {broken} *\n\n\n'
BELOW=$'\n\n[Variant "Crazyhouse"]\n\n1.e4\td5 2.P@e5 *'
EDITED='[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Réti"]
[Black "?"]
[Result "*"]

1. Nf3 {Très bien} *'

# Writes games.pgn, and expected.pgn as edit_second_game should leave it, through a filter.
write_games() {
    printf '%s' "$ABOVE"$'[White "Réti"]\n1.Nf3  *'"$BELOW" | "$@" >games.pgn
    printf '%s' "$ABOVE$EDITED$BELOW" | "$@" >expected.pgn
    cp games.pgn original.pgn
    open_with --game 2 games.pgn
}

edit_second_game() {
    play end 'comment Très bien' save
}

with_crlf() { awk '{ printf "%s%s", (NR > 1 ? "\r\n" : ""), $0 }'; }
with_cr() { tr '\n' '\r'; }
with_mark() { printf '\xEF\xBB\xBF' && cat; }
in_latin1() { iconv -f UTF-8 -t ISO-8859-1; }
in_utf16() { with_mark | with_crlf | iconv -f UTF-8 -t UTF-16LE; }

assert_nothing_changed() {
    assert cmp games.pgn original.pgn
    assert_equal "$(find . -name '.tabiya*')" ''
}

# Root may write anywhere, unless it gives that right up.
without_privilege() {
    if ((EUID == 0)); then
        run setpriv --bounding-set=-dac_override --inh-caps=-dac_override "$@"
    else
        run "$@"
    fi
}

test_only_the_edited_game_changes_and_line_ends_and_encoding_stay() {
    local form
    for form in cat with_crlf with_cr with_mark in_latin1 in_utf16; do
        write_games "$form"
        edit_second_game
        assert cmp games.pgn expected.pgn
    done
}

# delete_between ABOVE BELOW: prints the moves of each game that is then left in the file.
delete_between() {
    printf '%s\n[Round "2"]\n1. d4 *\n%s\n' "$1" "$2" >games.pgn
    open_with games.pgn
    play 'delete-game 2' save
    "$TABIYA" export --to san games.pgn 2>/dev/null | paste -sd, -
}

test_deleting_a_game_does_not_join_its_neighbours() {
    assert_equal "$(delete_between '[Round "1"] 1. e4 e5' '1. c4 *')" 'e4 e5,c4'
    assert_equal "$(delete_between '[Round "1"]' '[White "Tal"] 1. c4 *')" ',c4'
    assert_equal "$(delete_between '1.e4  *' '1.c4  *')" 'e4,c4'
    assert_file games.pgn $'1.e4  *\n1.c4  *'
}

test_text_that_the_encoding_cannot_hold_stops_the_save() {
    write_games in_latin1
    refused 'convert' 'comment Таль' save
    assert_nothing_changed
    play 'comment Таль' convert save
    assert_file_has games.pgn '{Таль}'
    assert_file_has games.pgn Réti
}

test_the_mode_and_symbolic_links_stay() {
    write_games cat
    chmod 640 games.pgn
    mkdir folder
    ln -s ../games.pgn folder/near.pgn
    ln -s folder/near.pgn far.pgn
    open_with --game 2 far.pgn
    edit_second_game
    assert test -L far.pgn -a -L folder/near.pgn
    assert cmp games.pgn expected.pgn
    assert_equal "$(find games.pgn -perm 640)" games.pgn
}

test_a_full_disk_leaves_the_old_file_whole() {
    write_games cat
    (
        ulimit -f 2
        refused 'not saved: cannot write games.pgn: File too large' \
            "comment $(printf 'word %.0s' {1..1000})" save
    )
    assert_nothing_changed
}

test_a_read_only_folder_leaves_the_old_file_whole() {
    write_games cat
    chmod a-w .
    without_privilege "$TABIYA" --game 2 games.pgn <<<$'d4\nsave\nsave ~/other.pgn'
    assert_status 1
    assert_stderr \
        '<stdin>:2:1: error: not saved: cannot write games.pgn: Permission denied in its folder'
    assert_nothing_changed
    assert_file_has ~/other.pgn '(1. d4)'
}

test_a_read_only_file_is_not_replaced() {
    write_games cat
    chmod a-w games.pgn
    without_privilege "$TABIYA" --game 2 games.pgn <<<$'d4\nsave!'
    assert_stderr_has 'Permission denied'
    assert_nothing_changed
}

test_compressed_input_is_saved_under_a_new_name() {
    write_games gzip
    mv games.pgn games.pgn.gz
    open_with --game 2 games.pgn.gz
    if ! grep -q 'define HAVE_LIBARCHIVE' "${TABIYA%/*}/config.h"; then
        try save
        assert_stderr_has libarchive
        return
    fi
    refused 'a file name is needed' d4 save
    refused 'saved uncompressed' d4 'save! games.pgn.gz'
    play end 'comment Très bien' 'save new.pgn'
    assert cmp games.pgn.gz original.pgn
    assert cmp new.pgn <(gzip -dc <expected.pgn)
}

test_a_folder_is_not_offered_for_overwriting() {
    mkdir club
    touch club/games.pgn
    refused 'cannot write club: Is a directory' e4 'save club'
    refused 'cannot write club: Is a directory' e4 'export pgn club'
}

run_tests
