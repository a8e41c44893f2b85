#!/usr/bin/env bash
# Compressed files, files that are not text, and settling the reader's guesses.

# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

PACKED=$SOURCE_ROOT/tests/data/packed

has_libarchive() {
    grep -q '^#define HAVE_LIBARCHIVE' "$(dirname "$TABIYA")/config.h"
}

# assert_unpacked STATUS TEXT: of the last `run`, in a build that can unpack.
assert_unpacked() {
    if ! has_libarchive; then
        set -- 2 'install libarchive-dev'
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

test_a_file_that_is_not_text_costs_no_other() {
    run "$TABIYA" export --to san "$TABIYA" - <<<'1. e4 *'
    assert_status 2
    assert_stderr_has 'it is not a text file'
    assert_stdout e4
}

test_a_guess_is_reported_once() {
    printf '[White "H\374bner"]\n\n1. Sf3 *\n\n%.0s' 1 2 3 >games.pgn
    run "$TABIYA" check games.pgn
    assert_stdout '3 games, 0 errors, 2 warnings'
    run "$TABIYA" check --encoding latin1 --lang de games.pgn
    assert_stdout '3 games, 0 errors, 0 warnings'
}

test_set_lang_settles_a_doubt_on_the_board() {
    printf '1. Nf3 *\n\n1. e4 e5 2. Re2 *\n' >games.pgn
    open_with games.pgn
    try 'game 2' 'set lang=fr' pgn
    assert_stderr_has 'settle it with set lang=en or set lang=fr'
    assert_moves '1. e4 e5 2. Ke2 *'

    open_with --set lang=fr games.pgn
    play pgn
    assert_moves '1. Nf3 *'
    try 'game 2' pgn
    assert_moves '1. e4 e5 2. Ke2 *'
}

test_set_encoding_reads_the_open_file_again() {
    printf '1. d4 *\n\n[White "R\351ti"]\n\n1. e4 *\n' >games.pgn
    open_with games.pgn
    try 'game 2' 'set encoding=cp1251' pgn
    assert_stdout_has '[White "Rйti"]'
    try 'game 2' 'comment Mine' 'set encoding=cp1251' pgn
    assert_stderr_has 'save or undo'
    assert_stdout_has '[White "Réti"]'
    assert_stdout_has '{Mine}'
}

run_tests
