#!/usr/bin/env bash
# tabiya export --to polyglot. The keys here are the examples in the format's description.
source "$(dirname "$0")/../support/tap.sh"

START=463b96181691fc9c
AFTER_E4=823c9b50fd114196

# book TEXT FLAG...
book() {
    run "$TABIYA" export --to polyglot -o book.bin "${@:2}" <<<"$1"
    assert_status 0
}

# A line of "KEY MOVE WEIGHT" for each entry.
entries() {
    python3 - "${1:-book.bin}" <<'END'
import struct, sys

for key, move, weight, _ in struct.iter_unpack(">QHHI", open(sys.argv[1], "rb").read()):
    squares = ["abcdefgh"[bits & 7] + str((bits >> 3 & 7) + 1) for bits in (move >> 6, move)]
    print(f"{key:016x}", "".join(squares) + ["", "n", "b", "r", "q"][move >> 12], weight)
END
}

test_a_win_weighs_two_a_draw_one_and_a_loss_nothing() {
    book $'1. d4 1/2-1/2\n\n1. e4 e5 1-0\n\n1. e4 c5 0-1\n\n1. e4 c5 *'
    assert_equal "$(entries)" "$START e2e4 3
$START d2d4 1
$AFTER_E4 c7c5 3"
}

test_variations_count_but_not_mistakes() {
    local game='1. e4 (1. f3? e5) e5 (1... d5) (1... --) 1-0'
    book "$game"
    assert_equal "$(entries | cut -d' ' -f2- | sort)" $'d7d5 1\ne2e4 2\ne7e5 1'
    book "$game" --no-nags --max-plies 1
    assert_equal "$(entries)" "$START e2e4 2"$'\n'"$START f2f3 1"
    book "$game" --no-variations
    assert_equal "$(entries)" "$START e2e4 2"
}

test_special_moves_are_written_as_the_format_has_them() {
    book '1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=N Qd7 6. a3 O-O-O *'
    assert_has "$(entries)" '22a48b5a8e47ff78 e5f6 1'
    assert_has "$(entries)" ' g7h8n 1'
    assert_has "$(entries)" ' e8a8 1'
    assert_equal "$(entries)" "$(entries | sort)"
}

test_weights_are_scaled_to_fit() {
    book "$(printf '1. e4 1-0\n\n%.0s' {1..40000} && echo '1. a3 *')"
    assert_equal "$(entries)" "$START e2e4 65535"$'\n'"$START a2a3 1"
}

test_the_engine_plays_from_the_book() {
    book '1. h4 a5 2. Rh3 *'
    run "$TABIYA" --play black --set book=book.bin <<<$'a5\npgn'
    assert_stdout_has '1. h4 a5 2. Rh3'
}

test_every_way_out_gives_the_same_book() {
    printf '1. %s *\n\n' 'e4 e5' d4 'e4 c5' >games.pgn
    book "$(cat games.pgn)"
    assert cmp book.bin <("$TABIYA" export --to polyglot games.pgn)
    "$TABIYA" games.pgn <<<'export-list polyglot listed.bin' >/dev/null
    assert cmp book.bin listed.bin
    "$TABIYA" export --to polyglot --split 2 games.pgn
    assert_equal "$(entries games-0002.bin)" "$START e2e4 1"$'\n'"$AFTER_E4 c7c5 1"
}

test_an_empty_book_gets_a_warning() {
    book '1. e4 0-1'
    assert_stderr 'tabiya: warning: the book has no moves'
}

test_the_name_alone_does_not_make_a_book() {
    run "$TABIYA" export -o book.bin <<<'1. e4 *'
    assert_stderr_has 'book.bin is written as PGN; --to polyglot chooses that format'
}

run_tests
