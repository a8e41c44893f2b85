#!/usr/bin/env bash
# Moves and notes as other languages, books and programs write them.

# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

FAULTS=$SOURCE_ROOT/tests/data/faults
NAJDORF='e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5 Nb3 Be7 O-O O-O Kh1 Qc7 Re1 Rd8'

# assert_reads TEXT MOVES [OPTION...]
assert_reads() {
    run "$TABIYA" export --to san "${@:3}" <<<"$1"
    assert_status 0
    assert_stdout "$2"
}

test_every_language_is_guessed_or_named() {
    local language
    for language in fr:RDTFC de:KDTLS es:RDTAC it:RDTAC nl:KDTLP da:KDTLS no:KDTLS sv:KDTLS pt:RDTBC \
        ro:RDTNC cs:KDVSJ pl:KHWGS hu:KVBFH fi:KDTLR et:KLVOR is:KDHBR; do
        tr KQRBN "${language#*:}" <<<"$NAJDORF *" >game.pgn
        assert_reads "$(cat game.pgn)" "$NAJDORF"
        assert_reads "$(cat game.pgn)" "$NAJDORF" --lang "${language%:*}"
        assert_stderr ''
    done
}

test_the_samples_of_other_notations_are_read() {
    local name
    for name in czech hungarian polish portuguese russian iccf; do
        assert_reads "$(cat "$FAULTS/notation-$name.pgn")" "$NAJDORF"
    done
}

test_russian_may_be_typed_with_latin_lookalikes_and_is_shown() {
    assert_reads '1. е4 е5 2. Kf3 Кс6 3. Cb5 Фе7 4. Kpe2 *' 'e4 e5 Nf3 Nc6 Bb5 Qe7 Ke2'
    open_with --fen '4k3/P7/8/8/8/8/8/4K3 w - - 0 1'
    play 'set lang=ru' 'a8=Л' 'Крe7' pgn
    assert_moves '1. a8=R+ Ke7 *'
    open_with
    play 'set lang=ru' e4 e5 Крe2 moves
    assert_stdout_has 'Кh6 Крe7 Сa3'
}

test_two_languages_that_fit_are_an_error_that_names_the_option() {
    run "$TABIYA" check <<<'1. e4 e5 2. Se2 *'
    assert_status 1
    assert_stderr_has 'German or Czech piece letters: settle it with --lang de or --lang cs'
    assert_reads '1. e4 e5 2. Se2 *' 'e4 e5 Be2' --lang cs
    assert_reads '1. e4 e5 2. Sf3 *' 'e4 e5 Nf3'
    run "$TABIYA" check <<<'1. e4 e5 2. Rf3 *'
    assert_stderr_has '--lang en or --lang fi'
}

test_digits_promote_and_a_year_is_no_move() {
    assert_reads '[FEN "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"] 1. 17182 *' 'a8=R+'
    assert_reads $'1858\n\n1. e4 *' e4
}

test_descriptive_notation_is_named() {
    local text
    for text in "$(cat "$FAULTS/notation-old-book.pgn")" '1. Kt-KB3 *' '1. P4R P4R *' \
        '[White "A"] 1. P–Q4 *'; do
        run "$TABIYA" check <<<"$text"
        assert_status 1
        assert_stderr_has 'descriptive notation'
    done
    refused 'descriptive notation' P-K4
}

test_what_typesetters_leave_in_moves_is_passed_over() {
    assert_reads "$(cat "$FAULTS/pasted-soft-hyphen.pgn")" 'e4 e5 Nf3 Nc6'
    assert_reads "$(cat "$FAULTS/pasted-figurine-space.pgn")" 'e4 e5 Nf3 Nc6 Bb5'
    assert_reads $'1. e4\xE2\x80\x8Be5 2. N\xE2\x80\x8Bf3 ♞\xC2\xA0c6 \xE2\x80\x8F3. Bb5\xC2\xAD *' 'e4 e5 Nf3 Nc6 Bb5'
    assert_reads '1.e4 e5 2.¤f3 ¤c6 3.¥b5 £e7 4.¢e2 ¦b8 *' 'e4 e5 Nf3 Nc6 Bb5 Qe7 Ke2 Rb8'
    assert_reads '[FEN "4k3/8/8/8/8/5R2/8/R6K w - - 0 1"] 1. Rﬀ1 *' Rff1
}

test_variations_may_stand_in_square_brackets() {
    run "$TABIYA" export --no-tags <<<'1. e4 e5 [ 1...c5 2.Nf3 (2.c3); 1...e6 ] [1... c6] 2. Nf3 *'
    assert_stderr ''
    assert_stdout '1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) (1... c6) 2. Nf3 *'
}

test_scores_are_read_in_each_programs_unit() {
    local score
    for score in 31,14 0.31/14 0.31,14 +0.31; do
        run "$TABIYA" export --to html <<<"1. e4 {[%eval $score]} *"
        assert_stdout_has 'data-figures="+0.31"'
    done
}

test_diagram_marks_become_diagrams() {
    run "$TABIYA" export --to text "$FAULTS/chessbase-diagram.pgn"
    assert_stdout_lacks '#'
    assert_stdout_has 'The centre is shared for now.'
    assert_equal "$(stdout | grep -c 'a b c d e f g h')" 4
    run "$TABIYA" export --to text <<<'1. e4 {Game # 3} e5 *'
    assert_stdout_has 'Game # 3'
    assert_equal "$(stdout | grep -c 'a b c d e f g h')" 1
}

test_odd_epd_operations_hide_no_others() {
    local operations
    for operations in '- bm Re8;' 'noop; bm Re8;' 'c0 a "b; bm Kf1"; bm Re8' '0 1 bm  Re8 ;'; do
        echo "6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - $operations" >suite.epd
        open_with suite.epd
        play train Re8
        assert_stdout_has Solved
    done
}

test_a_fen_tag_of_the_first_position_is_kept() {
    run "$TABIYA" export "$FAULTS/start-fen.pgn"
    assert_stdout_has '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]'
    assert_stdout_has '[SetUp "1"]'
}

test_a_table_of_openings_may_come_from_a_spreadsheet() {
    printf '"eco"\t"name"\t"pgn"\r"A10"\t"The ""English"", mine"\t"1. c4"\rA40\tOther\t1. d4\r' >names.tsv
    play 'set openings=names.tsv' c4 opening
    assert_stdout 'A10 The "English", mine'
}

run_tests
