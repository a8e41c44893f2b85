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

# The two bytes of 'ß…' are one letter of UTF-8.
test_text_that_would_reopen_as_utf8_stops_the_save() {
    printf '[White "Réti"]\n\n1. Nf3 *\n\n[White "B"]\n\n1. e4 *\n' | iconv -f UTF-8 -t CP1252 >games.pgn
    cp games.pgn original.pgn
    open_with --game 2 games.pgn
    refused "after \`convert\`" 'comment Weiß…' save
    assert_nothing_changed
    play 'comment Weiß…' convert save
    assert_file_has games.pgn '{Weiß…}'
}

test_text_that_would_reopen_in_another_code_page_stops_the_save() {
    printf '[White "Ботвинник, Михаил"]\n\n1. c4 {Английское начало} *\n\n[White "B"]\n\n1. e4 *\n' |
        iconv -f UTF-8 -t CP1251 >games.pgn
    open_with --game 2 games.pgn
    refused 'garbled in the file' 'comment Кf3' save
    play 'comment Кf3' convert save
    run "$TABIYA" export games.pgn
    assert_stdout_has '{Кf3}'
    assert_stdout_has 'Ботвинник'
}

write_large_file() {
    local comment
    comment=$(head -c 100000 /dev/zero | tr '\0' x)
    for _ in {1..170}; do
        printf '[White "A"]\n\n1. e4 {%s} *\n\n' "$comment"
    done >games.pgn
}

# interrupted_by COMMAND LINE...: edits the large file, runs the command, and then the lines.
interrupted_by() {
    run "$TABIYA" games.pgn < <(
        printf '%s\n' 'game 170' 'comment Mine' 'export pgn ready.pgn'
        eventually test -s ready.pgn
        eval "$1"
        printf '%s\n' "${@:2}"
    )
}

test_a_large_file_that_was_touched_can_be_exported_and_saved() {
    write_large_file
    interrupted_by 'touch -t 200001010000 games.pgn' 'export-list pgn list.pgn' 'save!'
    assert_stderr ''
    assert_equal "$(grep -c '^.White' list.pgn games.pgn)" $'list.pgn:170\ngames.pgn:170'
    assert_equal "$(grep -c Mine games.pgn)" 1
}

test_edits_outlive_a_large_file_that_was_overwritten() {
    write_large_file
    cp games.pgn backup.pgn
    interrupted_by 'echo "1. d4 *" >games.pgn' 'save!' 'save! backup.pgn' 'save mine.pgn'
    assert_status 1
    assert_equal "$(grep -c '^.White' backup.pgn)" 170
    assert_stderr_has 'keeps your edited games'
    assert_stderr_has 'Saved only the 1 edited game to mine.pgn'
    assert_file games.pgn '1. d4 *'
    assert_equal "$(grep -c Mine mine.pgn)" 1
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
    if ! has_library ZLIB; then
        try save
        assert_stderr_has zlib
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
