#!/usr/bin/env bash
# Exporting web pages and diagrams.

# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

ANNOTATED='[White "Morphy"] [Event "Paris"] {Intro} 1. e4! {Best [%cal Rg1f3] [%csl Gd5] [%eval 0.3]}
e5 (1... c5?! 2. Nf3 (2. c3) d6) 2. Nf3 +- 1-0'

# export_to FORMAT 'PGN' OPTION...
export_to() {
    run "$TABIYA" export --to "$1" "${@:3}" <<<"$2"
}

count_of() { stdout | { grep -oF -- "$1" || true; } | wc -l | tr -d ' '; }

# What a reader without JavaScript sees, on one line.
page_text() {
    stdout | sed -n '/^<main>/,/^<\/main>/p' | tr '\n' ' ' | sed 's/<[^>]*>/ /g; s/  */ /g'
}

test_the_page_reads_as_a_score_without_its_script() {
    export_to html "$ANNOTATED"
    assert_status 0
    assert_equal "$(page_text)" \
        ' Morphy - Black Paris Intro 1.e4! Best 1...e5 1...c5?! 2.Nf3 2.c3 2...d6 2.Nf3 +− 1-0 After 2.Nf3: Black to move '
    assert_equal "$(count_of '<div')" "$(count_of '</div>')"
}

test_each_move_carries_its_position_and_its_place_in_the_tree() {
    export_to html "$ANNOTATED"
    local board='rnbqkbnrpppppppp....................P...........PPPP.PPPRNBQKBNR'
    assert_stdout_has "data-parent=\"0\" data-node=\"1\" data-board=\"$board\" data-last=\"36 52\""
    assert_equal "$(count_of 'data-parent="1"')" 2
    assert_equal "$(count_of ' data-arrows="') $(count_of ' data-marks="')" '1 1'
    assert_stdout_has 'data-figures="+0.30"'
}

test_a_reviewed_game_shows_its_accuracy_and_its_scores() {
    export_to html '[WhiteAccuracy "91.2"] [BlackAccuracy "<b>"] 1. e4 {[%eval 0]} *'
    assert_equal "$(page_text)" \
        ' Game Accuracy: White 91.2%, Black &lt;b&gt;% 1.e4 After 1.e4: Black to move '
    assert_stdout_has 'data-figures="0.00"'
}

test_what_is_omitted_is_not_in_the_page() {
    export_to html "$ANNOTATED" --no-comments --no-nags --no-variations --no-tags
    assert_equal "$(page_text)" ' 1.e4 e5 2.Nf3 1-0 After 2.Nf3: Black to move '
    assert_stdout_lacks ' data-arrows='
    assert_stdout_lacks ' data-figures='
}

test_diagrams_stand_at_a_set_up_start_at_the_end_and_where_asked_for() {
    export_to html '[FEN "7k/8/8/8/8/8/8/KR6 w - - 0 1"] 1. Rb2 {[#]} Kh7 *'
    assert_equal "$(count_of '<figure>')" 3
    assert_equal "$(page_text)" \
        ' Position White to move 1.Rb2 After 1.Rb2: Black to move 1...Kh7 After 1...Kh7: White to move '
}

test_each_programs_mark_gives_a_diagram_and_no_glyph_shows_as_a_number() {
    # shellcheck disable=SC2016 # These are glyphs.
    export_to html '1. f3 $220 e5 $221 2. g4 $250 {[%diag 0] [%cbm Worse:]} Qh4# $201 *' --no-tags
    assert_equal "$(page_text)" " 1.f3 After 1.f3: Black to move 1...e5 After 1...e5: White to move\
 Worse: 2.g4 After 2.g4: Black to move 2...Qh4# After 2...Qh4#: checkmate "
}

# has_heading 'TAGS' 'TEXT'
has_heading() {
    export_to html "$1 *"
    assert_equal "$(page_text)" " $2 "
}

test_a_title_names_the_players_or_else_the_chapter() {
    has_heading '[White "A"] [Black "B"] [ChapterName "C"] [Round "6"] [Date "1960.??.??"]
        [Annotator "Tal"]' 'A - B round 6, 1960, annotated by Tal'
    has_heading '[Event "Mine: Caro"] [StudyName "Mine"] [ChapterName "Caro"]' 'Caro Mine'
    has_heading '[White "CHAPTER"] [Black "Mates"] [ChapterTitle "Mates"] [Round "-"]' 'Mates'
    has_heading '[Event "Queen mate"] [White ""] [ChapterTitle "Mates"]' 'Queen mate Mates'
}

test_a_preamble_of_several_tags_keeps_its_order() {
    has_heading $'[Event "Mate"]\n[Preamble "One"]\n[Preamble "two"]\n[Preamble "three"]\n\n{four}' \
        'Mate One two three four'
    assert_stdout_has '>One<br>two<br>three</p>'
}

test_very_deep_variations_are_bracketed() {
    export_to html '1. Nf3 (1. Nc3 Nc6 (1... Nf6 2. Nb1 (2. Nf3 Ng8 (2... e5 3. e4 (3. d4 d5
        (3... d6 4. e4 (4. e3 a6 (4... a5 5. a3 (5. a4))))))))) *'
    assert_equal "$(count_of '<div class="variation">')" 8
    assert_equal "$(count_of '<div')" "$(count_of '</div>')"
    assert_has "$(page_text)" '5.a3 ( 5.a4 )'
}

test_an_empty_page_comes_with_a_warning() {
    export_to html '1. e4 *' --player nobody
    assert_status 0
    assert_stderr_has 'no game was found to write'
    export_to html '1. e4 *' --sort date
    assert_stderr ''
}

test_several_games_make_one_page_that_needs_no_other_file() {
    export_to html $'1. e4 *\n\n1. d4 *\n\n1. c4 *'
    assert_equal "$(count_of '<article>') $(count_of '<script>') $(count_of '</html>')" '3 1 1'
    assert_stdout_has 'function showGame'
    assert_equal "$(count_of 'href=')" "$(($(count_of 'href="#') + $(count_of "href='#")))"
    assert_stdout_lacks ' src='
}

test_users_text_stays_text() {
    local format text=$'</script><b a=\'1\'>&amp; \e[2J \xef\xbf\xbf'
    for format in svg html; do
        export_to $format "[White \"\\\" $text\"] 1. e4 {$text [%clk \"><b>]} *"
        assert_stdout_has "&quot; &lt;/script&gt;&lt;b a='1'&gt;&amp;amp;"
        assert_stdout_lacks '<b>'
        assert_stdout_lacks '<b '
        assert_stdout_lacks $'\e'
        assert_stdout_lacks $'\xef\xbf\xbf'
    done
    assert_equal "$(count_of '</script>')" 1
    assert_stdout_has 'data-figures="&quot;&gt;&lt;b&gt;"'
}

test_a_diagram_shows_the_last_position_with_its_arrows_and_marks() {
    export_to svg '1. e4 {[%cal Ga1a8]} f5 2. Qh5+ {[%cal Rh5e8,Gg7g6] [%csl Yg6]} *'
    assert_stdout_has '"#white-q" x="700" y="300"'
    assert_stdout_has '"#check" x="400" y="0"'
    assert_stdout_has "'#mark' x='600' y='200'"
    assert_stdout_has 'matrix(0.0000 1.0000 -1.0000 0.0000 650 150)'
    assert_equal "$(count_of "class='arrow'") $(count_of '"#black-')" '2 16'
    assert_stdout_lacks '<text'
}

test_every_shape_that_a_diagram_uses_is_defined() {
    export_to svg '1. e4 f5 2. Qh5+ {[%csl Yg6]} *'
    local shape
    for shape in $(stdout | sed -n "s/.*href=.#\([a-z0-9-]*\).*/\1/p" | sort -u); do
        assert_stdout_has "id=\"$shape\""
    done
}

test_a_diagram_file_holds_one_game() {
    export_to svg $'1. e4 *\n\n1. d4 *'
    assert_status 0
    assert_equal "$(count_of '<svg')" 1
    assert_stdout_has '/4P3/'
    assert_stderr_has '--split 1'

    export_to svg $'1. e4 *\n\n1. d4 *' --split 1
    assert_stderr ''
    assert_file_has games-0002.svg '/3P4/'
}

test_the_export_command_draws_what_is_on_the_board() {
    printf '1. e4 e5 *\n\n1. d4 *\n' >games.pgn
    run "$TABIYA" games.pgn < <(printf '%s\n' next flip 'arrow g8f6' 'export svg board.svg' \
        'export-list html all.html' 'export-list svg all.svg')
    assert_file_has board.svg '"#white-p" x="300" y="300"'
    assert_file_has board.svg '"#black-p" x="300" y="600"'
    assert_file_has board.svg "class='arrow'"
    assert_file_has all.html '>1.d4<'
    assert_stderr_has 'svg holds one game, and the list has 2'
    refute test -e all.svg
}

run_tests
