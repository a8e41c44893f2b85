#!/usr/bin/env bash
# tabiya export --to pdf and --worksheet, read back with Poppler.
# shellcheck disable=SC2016 # A dollar sign starts a glyph.
source "$(dirname "$0")/../support/tap.sh"

BACK_RANK='6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'

needs_pdf() {
    needs_library PANGO
    needs_program pdftotext
}

# print TEXT FLAG...: makes out.pdf.
print() {
    needs_pdf
    run "$TABIYA" export --to pdf -o out.pdf "${@:2}" <<<"$1"
    assert_status 0
}

# text [FLAG...]: the lines of out.pdf, in the order they were drawn.
text() {
    pdftotext -raw "$@" out.pdf - | tr '\f' '\n' | sed $'s/\xc2\xa0/ /g; /^$/d'
}

info() {
    pdfinfo "${2:-out.pdf}" | sed -n "s/^$1: *//p"
}

# left_of WORD: where it starts, in whole points.
left_of() {
    pdftotext -bbox out.pdf - | grep -F ">$1<" | sed 's/.*xMin="\([0-9]*\).*/\1/'
}

# Whose men are in the lower half of the first page's first board.
side_at_the_bottom() {
    pdftoppm -gray -r 72 -f 1 -l 1 -x 80 -y 0 -W 160 -H 300 out.pdf | python3 -c '
import sys
pixels = sys.stdin.buffer.read()[-160 * 300:]
rows = [pixels[y * 160:y * 160 + 160] for y in range(300)]
board = [y for y, row in enumerate(rows) if row.count(0xC6) > 20]
def dark(ys): return sum(40 < shade < 60 for y in ys for shade in rows[y])
middle = (board[0] + board[-1]) // 2
print("white" if dark(range(middle, board[-1])) < dark(range(board[0], middle)) else "black")'
}

# games COUNT MOVES: each has a number for a name.
games() {
    for ((i = 1; i <= $1; i++)); do
        printf '[White "W%d"]\n[Black "B"]\n\n%s\n\n' "$i" "$2"
    done
}

test_a_game_has_its_headings_moves_notes_and_page_number() {
    print '[White "Tal"] [Black "Keres"] [Event "Cup"] [Round "3"]
1. e4 {[%clk 0:05:00] Best [%eval 0.3] by test} e5 {[%clk 0:04:00]} 2. Nf3! $14 Nc6 1/2-1/2'
    assert_stderr ''
    assert_equal "$(text)" 'Tal - Keres
Cup, round 3
1.e4
Best by test
1...e5 2.Nf3! += Nc6 ½–½
1'
    assert_matches "$(info 'Page size')" 'A4'
    assert_equal "$(pdfimages -list out.pdf | sed 1,2d)" ''
}

test_letter_paper_and_flags_that_do_not_fit() {
    print '1. e4 *' --paper Letter
    assert_has "$(info 'Page size')" '612 x 792'
    run "$TABIYA" export --to pdf --paper a5
    assert_status 2
    assert_stderr_has "there is no paper 'a5'; there are a4 and letter"
    run "$TABIYA" export --paper a4
    assert_stderr_has '--paper is for pdf, not pgn'
    run "$TABIYA" export --to html --worksheet
    assert_stderr_has '--worksheet is for pdf, not html'
}

test_each_level_of_variation_is_indented_further() {
    print '1. e4 (1. d4 d5 (1... f5) 2. c4) e5 *'
    assert test "$(left_of 1.e4)" -lt "$(left_of 1.d4)"
    assert test "$(left_of 1.d4)" -lt "$(left_of 1...f5)"
    assert_equal "$(left_of 2.c4) $(left_of 1...e5)" "$(left_of 1.d4) $(left_of 1.e4)"
}

test_users_text_is_neither_markup_nor_marks() {
    print $'[White "<b>A</b> &amp;"] [Black "Таль"]\n1. e4 {<span size="0">x\x03y</span>} *'
    assert_has "$(text)" '<b>A</b> &amp; - Таль'
    assert_matches "$(text)" '<span size="0">x.*y</span>'
}

test_white_stays_on_the_left_in_a_right_to_left_script() {
    print '[White "אבג"] [WhiteElo "2700"] [Black "דהו"] [BlackElo "2600"] 1. e4 *'
    assert test "$(left_of '(2700)')" -lt "$(left_of '(2600)')"
}

test_a_character_with_no_font_gets_a_warning() {
    print $'1. e4 {\xf4\x8f\xbf\xb0} *'
    assert_stderr_has 'characters that no font has, such as U+10FFF0'
}

test_diagrams_come_at_marks_and_at_a_reviews_blunders() {
    print '1. e4 {[#]} e5 $220 2. Nf3?? *

[WhiteAccuracy "20.0"] [BlackAccuracy "90.0"]
1. f3? {[%review mistake,$2,e2e4,1]} e5 2. g4?? {[%review blunder,$4,e2e4,1]} Qh4# 0-1'
    assert_equal "$(text | grep After)" 'After 1.e4: Black to move
After 1...e5: White to move
After 2.g4??: Black to move'
    assert_lacks "$(text)" '['
}

test_a_mark_before_a_move_gets_a_diagram_too() {
    print '1. e4 e5 ({[#] Look} 1... c5) *'
    assert_equal "$(text | grep After)" 'After 1...c5: White to move'
}

test_a_reviews_better_line_is_named() {
    print '[WhiteAccuracy "20.0"] [BlackAccuracy "90.0"]
1. f3? {[%review mistake,$2,e2e4,1]} (1. d4) (1. e4) e5 *'
    assert_has "$(text)" $'1.d4\nBetter was 1.e4'
}

test_chess_forges_comments_before_moves_and_empty_preambles() {
    print '[Event "Game"] [Preamble "Look."] [Preamble ""] [Preamble "Think."] [Preamble ""]
1. e4 {[%cbm Before] After} *'
    assert_equal "$(text | paste -sd'|')" 'Game|Look.|Think.|Before|1.e4|After|1'
}

test_a_title_heads_each_page() {
    print "$(games 60 '1. e4 *')" --title $'Spring <b>\nCup'
    assert_equal "$(text | grep -c '^Spring <b> Cup$')" "$(info Pages)"
    run "$TABIYA" export --title Cup
    assert_stderr_has '--title is for pdf, not pgn'
}

test_threads_do_not_change_the_pages() {
    needs_pdf
    games 400 "1. e4 {$(printf '%0300d' 0 | sed 's/0/[%a b]/g')} *" >games.pgn
    "$TABIYA" export --to pdf --threads 3 -o out.pdf games.pgn
    assert_equal "$(text | grep -o '^W[0-9]*')" "$(seq -f 'W%g' 400)"
}

test_a_diagram_is_seen_from_the_side_of_the_orientation_tag() {
    print '1. e4 {[#]} *'
    assert_equal "$(side_at_the_bottom)" white
    print '[Orientation "black"] 1. e4 {[#]} *'
    assert_equal "$(side_at_the_bottom)" black
}

test_a_board_in_symbols_becomes_a_diagram() {
    print "{Before ♜♜♜♜♚♜♜♜ $(printf '⨯⨯⨯⨯⨯⨯⨯⨯ %.0s' 1 2 3 4 5 6) ⨯⨯⨯⨯♔⨯⨯⨯ after} *"
    assert_equal "$(text)" $'Game\nBefore\nafter\n1'
    assert_equal "$(side_at_the_bottom)" white
}

# The notes grow, so that the games meet the foot of a column at many heights.
test_a_title_a_board_and_its_caption_share_a_column() {
    local pgn='' page column
    for ((i = 1; i <= 16; i++)); do
        pgn+="[White \"Title\"] [FEN \"$BACK_RANK\"] 1. Ra8# {$(seq -s ' ' $((i * 17)))} 1-0"$'\n\n'
    done
    print "$pgn"
    assert_equal "$(text | grep -c Title)" 16
    for ((page = $(info Pages); page > 0; page--)); do
        for column in 0 298; do
            text -f "$page" -l "$page" -x "$column" -y 0 -W 297 -H 790 >column.txt
            assert_equal "$(grep -c Title column.txt)" "$(grep -c 'White to move' column.txt)"
        done
    done
}

test_a_note_longer_than_a_page_loses_no_word() {
    print "1. e4 {$(seq -f 'w%g' -s ' ' 3000)} *"
    assert_equal "$(text | grep -o 'w[0-9]*')" "$(seq -f 'w%g' 3000)"
}

test_filters_sorting_splitting_and_a_pipe() {
    needs_pdf
    games 5 '1. e4 *' | "$TABIYA" export --to pdf --games 2..4 --sort -white | cat >out.pdf
    assert_equal "$(text | grep W | paste -sd,)" 'W4 - B,W3 - B,W2 - B'
    games 3 '1. e4 *' | "$TABIYA" export --to pdf --split 2
    mv games-0002.pdf out.pdf
    assert_equal "$(text)" $'W3 - B\n1.e4\n1'
    assert_equal "$(info Pages games-0001.pdf)" 1
}

test_no_games_get_a_warning() {
    print '1. e4 *' --white nobody
    assert_stderr 'tabiya: warning: the PDF has no games'
    assert_has "$(text)" 'No games'
    print '1. e4 *' --white nobody --split 2
    assert_stderr 'tabiya: warning: no game was found to write, so there is no file'
}

test_a_terminal_is_refused() {
    needs_pdf
    run python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$TABIYA" export --to pdf /dev/null
    assert_stdout_has 'a PDF is not written to a terminal: give -o FILE'
}

test_a_worksheet_has_six_positions_a_page_and_then_solutions() {
    print "$(for i in {1..7}; do echo "$BACK_RANK bm Ra8#; id \"P$i\";"; done)" --worksheet
    assert_equal "$(info Pages)" 3
    assert_equal "$(text -l 1 | paste -sd' ')" "$(printf '%d. White to move ' {1..6})1"
    assert_equal "$(text -f 2 -l 2)" $'7. White to move\n2'
    assert_has "$(text -f 3)" $'Solutions\n1. P1\n1.Ra8#\n2. P2'
}

test_a_puzzle_is_asked_after_the_opponents_move() {
    print 'abcde,3r2k1/5ppp/8/8/1b6/8/5PPP/1R4K1 w - - 0 1,b1b4 d8d1,900' --worksheet
    assert_equal "$(text)" '1. After 1.Rxb4: Black to move
1
Solutions
1. abcde
1...Rd1#
2'
    assert_equal "$(side_at_the_bottom)" black
}

test_a_reviewed_blunder_is_no_solution() {
    print '[FEN "3r2k1/5ppp/8/8/1b6/8/5PPP/1R4K1 w - - 0 1"] [WhiteAccuracy "1.0"]
1. Rxb4?? {[%review blunder,$4,g2g3,1]} (1. g3) Rd1# 0-1' --worksheet
    assert_has "$(text -l 1)" '1. After 1.Rxb4??: Black to move'
}

test_a_chess960_game_is_no_exercise() {
    print '[Variant "Chess960"] [FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1"]
1. e4 *' --worksheet
    assert_stderr_has '(1 left out)'
}

test_separators_in_a_question_leave_room_for_the_board() {
    print "[FEN \"$BACK_RANK\"] {$(printf 'word\xe2\x80\xa9%.0s' {1..30})} 1. Ra8# *" --worksheet
    assert_has "$(text -l 1)" 'word word'
}

test_the_question_is_the_preamble_or_the_first_comment() {
    needs_pdf
    run "$TABIYA" export --worksheet -o out.pdf <<END
[FEN "$BACK_RANK"] [Preamble "Look"] [Preamble "closely."] {Easy.} 1. Ra8# *

[FEN "$BACK_RANK"] {How? [%cal Ga1a8]} 1. Ra8# {So.} *

1. e4 *
END
    assert_stderr_has 'a worksheet takes only games that start from a set-up position (1 left out)'
    assert_equal "$(text -l 1 | paste -sd'|')" '1. White to move|Look closely.|2. White to move|How?|1'
    assert_equal "$(text -f 2 | paste -sd'|')" 'Solutions|1. Position|Easy.|1.Ra8#|2. Position|1.Ra8#|So.|2'
}

test_epd_gives_mates_lines_and_moves_to_avoid() {
    print "$BACK_RANK dm 1;
$BACK_RANK bm Kd2 Ke2; pv Ke2 h6;
$BACK_RANK am Kf1;
$BACK_RANK bm Ra2; pv Ra3 h6;
$BACK_RANK bm Ra2 Qh5;" --worksheet
    assert_has "$(text -l 1)" 'Mate in 1.'
    assert_has "$(text -f 2 | paste -sd'|')" \
        'No moves are given.|2. Position|1.Kd2|1.Ke2 h6|3. Position|Not Kf1.|4. Position|1.Ra2|5.'
    assert_has "$(text -f 2)" 'The file gives Ra2 Qh5, which cannot be played.'
    print "$BACK_RANK dm 1; pv Ra8;"
    assert_has "$(text)" $'Mate in 1.\n1.Ra8#'
}

test_a_question_with_no_room_is_whole_in_the_solution() {
    print "[FEN \"$BACK_RANK\"] {$(seq -s ' ' 300) end} 1. Ra8# *" --worksheet
    assert_lacks "$(text -l 1)" 'end'
    assert_has "$(text -f 2)" 'end'
}

test_the_board_exports_a_game_or_the_list() {
    needs_pdf
    games 2 '1. e4 *' >games.pgn
    run "$TABIYA" games.pgn <<<$'export pdf one.pdf\nset paper=letter\nexport-list pdf out.pdf'
    assert_status 0
    assert_has "$(info 'Page size' one.pdf)" A4
    assert_has "$(info 'Page size')" letter
    assert_equal "$(text | grep W)" $'W1 - B\nW2 - B'
}

test_the_board_takes_the_format_from_a_name_and_makes_a_worksheet() {
    needs_pdf
    printf '1. e4 *\n\n[FEN "%s"] 1. Ra8# *\n' "$BACK_RANK" >games.pgn
    run "$TABIYA" games.pgn <<<$'export one.pdf\nexport-list worksheet out.pdf'
    assert_stdout 'Exported 1 of 2 games to out.pdf: the rest have no set-up position.'
    assert_equal "$(info Pages one.pdf) $(text -l 1)" $'1 1. White to move\n1'

    run "$TABIYA" games.pgn <<<$'export "a b.pdf"\nexport! worksheet one.pdf'
    assert_stderr_has 'a worksheet needs a game that starts from a set-up position'
    assert_has "$(pdftotext one.pdf -) $(info Pages 'a b.pdf')" 1.e4
}

test_an_ending_of_another_format_gets_a_warning() {
    run "$TABIYA" export -o a.PDF <<<'1. e4 *'
    assert_stderr 'tabiya: warning: a.PDF is written as PGN; --to pdf chooses that format'
    run "$TABIYA" export --to html -o b.pdf <<<'1. e4 *'
    assert_stderr 'tabiya: warning: b.pdf is written as html; --to pdf chooses that format'
    run "$TABIYA" review -o c.pdf <<<'*'
    assert_stderr_has 'c.pdf is written as PGN; export --to pdf chooses that format'
    run "$TABIYA" export --white nobody --unmatched d.pdf <<<'1. e4 *'
    assert_stderr_has 'd.pdf is written as PGN'
    run "$TABIYA" export --to fen -o pdf <<<'1. e4 *'
    assert_stderr ''
}

test_without_pango_the_package_is_named() {
    ! has_library PANGO || skip 'built with Pango'
    run "$TABIYA" export --to pdf -o out.pdf
    assert_status 2
    assert_stderr_has 'install libpango1.0-dev'
}

run_tests
