#!/usr/bin/env bash
# Compressed files, archives, and the databases of other programs.

# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

PACKED=$SOURCE_ROOT/tests/data/packed
FAULTS=$SOURCE_ROOT/tests/data/faults

# assert_unpacked STATUS TEXT: of the last `run`, in a build that can unpack.
assert_unpacked() {
    if ! has_library LIBARCHIVE || ! has_library ZLIB; then
        set -- 2 '-dev and build again'
    fi
    assert_status "$1"
    assert_has "$(stdout && stderr)" "$2"
}

test_compressed_files_are_known_by_their_contents() {
    for ending in gz bz2 xz zst; do
        run "$TABIYA" export --to san <"$PACKED/games.pgn.$ending"
        assert_unpacked 0 $'e4 e5\nd4 d5'
    done
}

test_compressed_files_may_be_joined() {
    cat "$PACKED/games.pgn.gz" "$PACKED/games.pgn.gz" >twice.gz
    run "$TABIYA" check twice.gz
    assert_unpacked 0 '4 games, 0 errors'
}

test_an_archive_gives_its_game_files_in_turn() {
    run "$TABIYA" export --to san "$PACKED/games.zip"
    assert_unpacked 0 $'e4 e5\nd4 d5\nc4'
    run "$TABIYA" check "$PACKED/no-games.zip"
    assert_unpacked 2 'the archive holds no .pgn'
}

test_a_download_that_is_cut_short_is_reported() {
    head -c 50 "$PACKED/games.pgn.xz" >short.xz
    run "$TABIYA" check short.xz
    assert_unpacked 2 'the xz data is damaged or cut short'
}

test_damage_in_a_gzip_file_is_reported_after_the_games_before_it() {
    run "$TABIYA" check "$FAULTS/bad-checksum.pgn.gz"
    assert_unpacked 2 'the gzip data is damaged'
    { cat "$PACKED/games.pgn.gz" && printf X && tail -c +2 "$PACKED/games.pgn.gz"; } >twice.gz
    run "$TABIYA" export --to san twice.gz
    assert_unpacked 2 $'e4 e5\nd4 d5\ntabiya: cannot read twice.gz'
    head -c 30 "$PACKED/games.pgn.gz" >short.gz
    run "$TABIYA" check short.gz
    assert_unpacked 2 'it ends too soon'
}

test_zeros_may_follow_a_gzip_file() {
    { cat "$PACKED/games.pgn.gz" && head -c 70000 /dev/zero; } >padded.gz
    run "$TABIYA" check padded.gz
    assert_unpacked 0 '2 games, 0 errors'
}

test_tar_and_7z_are_read() {
    echo '1. e4 *' >a.pgn
    echo '1. d4 *' >b.pgn
    tar cf games.tar a.pgn b.pgn
    run "$TABIYA" export --to san games.tar
    assert_unpacked 0 $'e4\nd4'
    gzip <games.tar | run "$TABIYA" export --to san
    assert_unpacked 0 $'e4\nd4'
    LC_ALL=C run "$TABIYA" export --to san "$PACKED/games.7z"
    assert_unpacked 0 $'e4 e5\nd4 d5\nc4'
}

test_a_member_may_be_compressed_and_backups_are_passed_over() {
    printf '[Event "x"]\n\n1. c4 *\n' | tee a.pgn a.pgn.bak2 >a.pgn~
    cp "$PACKED/games.pgn.gz" "$PACKED/games.pgn.xz" .
    tar cf games.tar a.pgn* games.pgn.*
    run "$TABIYA" check games.tar
    assert_unpacked 0 '5 games, 0 errors'
}

# The method of the last member, a .txt, becomes 9.
test_a_member_that_cannot_be_looked_into_is_reported() {
    local header
    header=$(LC_ALL=C grep -aob $'PK\3\4' "$PACKED/names.zip" | tail -1 | cut -d: -f1)
    { head -c $((header + 8)) "$PACKED/names.zip" && printf '\11' && tail -c +$((header + 10)) "$PACKED/names.zip"; } >odd.zip
    run "$TABIYA" export --to san odd.zip
    assert_unpacked 2 $'c4\ntabiya: cannot read odd.zip: this kind of zip file is not supported'
}

test_the_checksum_after_a_tar_file_is_checked() {
    echo '1. e4 *' >a.pgn
    tar cf - a.pgn | gzip >whole.tgz
    { head -c $(($(wc -c <whole.tgz) - 8)) whole.tgz && printf 'XXXX' && tail -c 4 whole.tgz; } >bad.tgz
    run "$TABIYA" check bad.tgz
    assert_unpacked 2 'incorrect data check'
}

test_members_may_have_any_name_and_encoding() {
    LC_ALL=C run "$TABIYA" export --to san "$PACKED/names.zip"
    assert_unpacked 0 $'c4\nb3'
    LC_ALL=C run "$TABIYA" check "$FAULTS/with-photo.zip"
    assert_unpacked 0 '2 games, 0 errors'
    run "$TABIYA" check "$FAULTS/two-encodings.zip"
    assert_unpacked 0 '5 games, 0 errors'
}

test_what_is_sound_but_unsupported_is_not_called_damaged() {
    local name
    for name in encrypted.zip encrypted.7z deflate64.zip long-window.zst; do
        run "$TABIYA" check "$PACKED/$name"
        assert_unpacked 2 'not supported: unpack it first'
        assert_stderr_lacks damaged
    done
}

test_the_database_of_another_program_is_named() {
    printf '\0\0,\0.\1' >club.CBH
    run "$TABIYA" check club.CBH
    assert_status 2
    assert_stderr_has 'it is a ChessBase database: in ChessBase'
    refused 'it is a ChessBase database' 'open club.CBH'
    printf 'Scid.si\0\1' | run "$TABIYA" check
    assert_stderr_has 'it is a Scid database: in Scid'
    run "$TABIYA" check "$PACKED/chessbase.zip"
    assert_unpacked 2 'the archive holds a ChessBase database'
}

run_tests
