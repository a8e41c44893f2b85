#!/usr/bin/env bash
# Annotating in plain mode.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

open_moves() {
    echo "$1" >game.pgn
    open_with game.pgn
}

# use_editor SCRIPT: the file to edit is its $1.
use_editor() {
    printf '#!/bin/sh\n%s\n' "$1" >editor
    chmod +x editor
    export EDITOR=./editor
}

test_asking_for_what_is_not_there_prints_nothing() {
    play e4 comment comment-before nag 'tag Annotator' 'nag ! +-' nag
    assert_equal "$(stdout | tr '\n' '|')" "\$1 \$18|"
}

test_a_comment_can_come_before_a_move() {
    play e4 e5 back c5 'comment-before Sharper is' pgn
    assert_moves '1. e4 e5 ({Sharper is} 1... c5) *'
    refused 'no move here' 'comment-before Nothing'
}

test_unread_moves_outlast_comments_and_saving() {
    open_moves '1. e4 e5 2. Ke3 Nf6 *'
    try end 'comment First' 'mark e4' save
    play end 'comment Second' pgn
    assert_moves '1. e4 e5 {[%csl Ge4] Second} {Unread: 2. Ke3 Nf6} *'
    play end 'comment ""' erase pgn
    assert_moves '1. e4 e5 {Unread: 2. Ke3 Nf6} *'
    play end 'strip unread' pgn
    assert_moves '1. e4 e5 {First [%csl Ge4]} *'
}

test_strip_removes_a_command_here_or_everywhere() {
    open_moves '1. e4 {A [%clk 0:01:00] [%x]} e5 {[%clk 0:02:00]} ({[%clk 3]} 1... c5) *'
    play next 'strip clk' 'strip %x' pgn
    assert_moves '1. e4 {A} 1... e5 {[%clk 0:02:00]} ({[%clk 3]} 1... c5) *'
    play 'strip clk all' pgn
    assert_moves '1. e4 {A [%x]} 1... e5 (1... c5) *'
    refused "this move has no 'eval'" next 'strip eval'
    refused 'takes a name' 'strip clk some'
}

# shellcheck disable=SC2016 # The editor's shell expands them.
test_the_editor_gets_the_prose_and_gives_paragraphs() {
    open_moves '1. e4 {Old [%clk 0:01:00]} *'
    use_editor 'cp "$1" seen; printf "One\nline\n\nTwo\n" >"$1"'
    play end edit pgn
    assert_file seen Old
    assert_moves '1. e4 {[%clk 0:01:00] One line} {Two} *'
    assert_equal "$(ls "$TMPDIR")" ''
}

# shellcheck disable=SC2016
test_a_failed_editor_changes_nothing_and_its_text_is_kept() {
    use_editor 'echo Precious >"$1"; exit 1'
    refused 'your text is in' e4 edit
    assert_file "$TMPDIR"/tabiya-comment-* Precious
    EDITOR=./missing try e4 edit
    assert_stderr_has 'was not found'
}

# shellcheck disable=SC2016
test_an_editors_text_is_not_cut_short_at_a_null_byte() {
    use_editor 'printf "W\000i\000d\000e\000" >"$1"'
    refused 'not UTF-8; your text is in' e4 edit
}

test_variations_are_reordered_promoted_and_deleted() {
    open_moves '1. e4 e5 (1... c5) (1... e6 2. d4 (2. d3)) *'
    play next e6 variation-up pgn
    assert_moves '1. e4 e5 (1... e6 2. d4 (2. d3)) (1... c5) *'
    play next c5 variation-down pgn
    assert_moves '1. e4 e5 (1... e6 2. d4 (2. d3)) (1... c5) *'
    play next e6 d3 main-line pgn
    assert_moves '1. e4 e6 (1... e5) (1... c5) 2. d3 (2. d4) *'
    play next e6 d4 delete-variation pgn
    assert_moves '1. e4 e5 (1... c5) *'
    refused 'first variation' next c5 variation-up
    refused 'last variation' next e6 variation-down
    refused 'main line' end delete-variation
}

test_cut_keeps_the_move_itself() {
    play e4 e5 Nf3 'back 2' cut pgn
    assert_moves '1. e4 *'
    refused 'no move follows' e4 cut
}

test_a_side_may_pass_unless_in_check() {
    play e4 null d4 -- pgn
    assert_moves '1. e4 -- 2. d4 -- *'
    refused 'in check' e4 f5 Qh5 null
}

test_replace_reports_what_it_breaks_and_is_one_undo() {
    open_moves '1. e4 e5 2. Bc4 Nf6 1-0'
    play next 'replace d4' pgn
    assert_stdout_has '2. Bc4 is now illegal: 2 moves are kept in a comment.'
    assert_moves '1. d4 e5 {No longer legal: 2. Bc4 Nf6} 1-0'
    play next 'replace d4' undo pgn
    assert_moves '1. e4 e5 2. Bc4 Nf6 1-0'
    refused 'e5:' next 'replace e5'
    refused 'wrong move first' 'replace d4'
}

test_replace_mends_a_broken_file() {
    open_moves '1. d4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'
    try next 'replace e4' save
    assert_file_has game.pgn '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'
}

test_search_goes_round_in_both_directions() {
    open_moves '1. e4 {x1} e5 (1... c5 {x2}) 2. Nf3 {x3} *'
    play /X comment search-next comment search comment search-next comment search-back comment
    assert_equal "$(stdout | paste -sd' ' -)" 'x1 x2 x3 x1 x3'
    refused "has 'zugzwang'" /zugzwang
    refused 'no search to repeat' search-next
}

run_tests
