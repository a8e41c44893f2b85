#!/usr/bin/env bash
# Output that is compressed because its name says so.
source "$(dirname "$0")/../support/tap.sh"

set_up() {
    needs_library LIBARCHIVE
    needs_library ZLIB
    printf '1. %s *\n\n' e4 d4 c4 | "$TABIYA" export >games.pgn
}

# unpack FILE: with a reader that is not tabiya's.
unpack() {
    python3 - "$1" <<'END'
import bz2, gzip, lzma, sys, zipfile

path = sys.argv[1]
ending = path.lower().split(".")[-1]
if ending == "zip":
    archive = zipfile.ZipFile(path)
    (name,) = archive.namelist()
    data = name.encode() + b"\n" + archive.read(name)
else:
    data = {"gz": gzip, "bz2": bz2, "xz": lzma}[ending].open(path).read()
sys.stdout.buffer.write(data)
END
}

moves_in() {
    "$TABIYA" export --to san "$1" | paste -sd' ' -
}

test_each_ending_gives_its_format() {
    set_up
    for name in out.pgn.gz out.pgn.bz2 OUT.PGN.XZ; do
        "$TABIYA" export -o "$name" games.pgn
        assert_equal "$(unpack "$name")" "$(cat games.pgn)"
    done
    "$TABIYA" export -o out.pgn.zst games.pgn
    assert_equal "$(od -An -tx1 -N4 out.pgn.zst | tr -d ' ')" 28b52ffd
    assert_equal "$(moves_in out.pgn.zst)" 'e4 d4 c4'
}

test_a_zip_archive_holds_one_file_of_its_name() {
    set_up
    for name in Köln.2024.zip Köln.2024.pgn.zip; do
        LC_ALL=C "$TABIYA" export -o "$name" games.pgn
        assert_equal "$(unpack "$name")" "Köln.2024.pgn"$'\n'"$(cat games.pgn)"
    done
    "$TABIYA" export --to san -o moves.zip games.pgn
    assert_equal "$(unpack moves.zip)" $'moves.san\ne4\nd4\nc4'
}

test_no_games_make_a_sound_empty_file() {
    set_up
    for ending in gz bz2 xz zst; do
        "$TABIYA" export --white nobody -o "none.pgn.$ending" games.pgn
        run "$TABIYA" check "none.pgn.$ending"
        assert_stdout '0 games, 0 errors, 0 warnings'
    done
}

test_a_series_is_numbered_before_both_endings() {
    set_up
    "$TABIYA" export --split 2 -o part.pgn.gz games.pgn
    assert_equal "$(moves_in part-0001.pgn.gz), $(moves_in part-0002.pgn.gz)" 'e4 d4, c4'
    "$TABIYA" export --split 2 --to san -o part.zip games.pgn
    assert_equal "$(unpack part-0002.zip)" $'part-0002.san\nc4'
}

test_an_input_is_replaced_under_the_usual_rule() {
    set_up
    gzip games.pgn
    run "$TABIYA" export -o games.pgn.gz games.pgn.gz
    assert_stderr ''
    assert_equal "$(echo games*)" games.pgn.gz
    run "$TABIYA" export --games 2 -o games.pgn.gz games.pgn.gz
    assert_equal "$(moves_in games.pgn.gz), $(moves_in games.pgn.gz.bak)" 'd4, e4 d4 c4'

    cp "$SOURCE_ROOT/tests/data/packed/games.zip" .
    chmod u+w games.zip
    run "$TABIYA" export -o games.zip games.zip
    assert_stderr_has 'only the games of an archive are written'
    assert cmp games.zip.bak "$SOURCE_ROOT/tests/data/packed/games.zip"
}

test_a_failure_leaves_the_old_file() {
    set_up
    echo old >out.pgn.xz
    run "$TABIYA" export -o out.pgn.xz games.pgn missing.pgn
    assert_status 2
    assert_file out.pgn.xz old
    assert_equal "$(ls -A)" $'games.pgn\nout.pgn.xz'

    if [[ -w /dev/full ]]; then
        ln -s /dev/full full.gz
        run "$TABIYA" export -o full.gz games.pgn
        assert_status 2
        assert_stderr_has 'cannot write full.gz: No space left'
    fi
}

test_append_adds_a_stream_and_keeps_every_byte() {
    set_up
    for ending in gz bz2 xz zst; do
        "$TABIYA" export --append -o "all.pgn.$ending" games.pgn
        cp "all.pgn.$ending" before
        "$TABIYA" export --append --games 1 -o "all.pgn.$ending" "all.pgn.$ending"
        assert_equal "$(moves_in "all.pgn.$ending")" 'e4 d4 c4 e4'
        assert cmp before <(head -c "$(wc -c <before)" "all.pgn.$ending")
    done
    printf '1. b3 * ; no line end' | gzip >open.pgn.gz
    "$TABIYA" export --append -o open.pgn.gz games.pgn
    assert_has "$(unpack open.pgn.gz)" $'no line end\n[Event'
}

test_append_refuses_a_file_that_it_would_spoil() {
    set_up
    gzip <games.pgn | head -c 60 >short.pgn.gz
    gzip <games.pgn >other.pgn.xz
    tar -czf tar.pgn.gz games.pgn
    echo 'Dear diary' | gzip >diary.gz
    iconv -f UTF-8 -t UTF-16 games.pgn | gzip >wide.pgn.gz
    "$TABIYA" export -o games.zip games.pgn
    for name in short.pgn.gz other.pgn.xz tar.pgn.gz diary.gz wide.pgn.gz games.zip; do
        cp "$name" before
        run "$TABIYA" export --append -o "$name" games.pgn
        assert_status 2
        assert_stderr_has 'games cannot be added to'
        assert cmp before "$name"
    done
}

test_other_packings_are_refused() {
    local names=(out.7z out.tar.gz out.tgz out.gz.gz) message='output is packed as one of'
    if ! has_library LIBARCHIVE; then
        names=(out.pgn.gz) message='install libarchive-dev'
    fi
    for name in "${names[@]}"; do
        run "$TABIYA" export -o "$name" <<<'1. e4 *'
        assert_status 2
        assert_stderr_has "$message"
    done
    assert_equal "$(ls -A)" ''
}

run_tests
