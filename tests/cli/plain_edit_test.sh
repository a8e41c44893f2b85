#!/usr/bin/env bash
# Moving about in a game and editing it, in plain mode.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

test_a_move_follows_its_line_or_starts_a_variation() {
    play e4 e5 Nf3 start e4 c5 Nc3 pgn
    assert_moves '1. e4 e5 (1... c5 2. Nc3) 2. Nf3 *'
}

test_promote_raises_a_variation_one_level() {
    local nested=(e4 e5 back c5 Nf3 back c3)
    play "${nested[@]}" promote pgn
    assert_moves '1. e4 e5 (1... c5 2. c3 (2. Nf3)) *'
    play "${nested[@]}" promote promote pgn
    assert_moves '1. e4 c5 (1... e5) 2. c3 (2. Nf3) *'
    refused 'main line already' e4 promote
}

test_delete_removes_a_move_and_what_follows() {
    play e4 e5 Nf3 back delete pgn
    assert_moves '1. e4 *'
    play e4 e5 back c5 leave delete pgn
    assert_moves '1. e4 c5 *'
    refused 'no move here' e4 start delete
}

test_stepping_stops_at_the_ends() {
    play e4 e5 Nf3 'back 9' 'next 2' 'nag !' 'next 9' 'nag ?' pgn
    assert_moves "1. e4 e5 \$1 2. Nf3 \$2 *"
    refused 'not a number' 'next many'
}

test_goto_finds_either_sides_move() {
    play e4 e5 Nf3 Nc6 'goto 2' 'comment W' 'goto 1...' 'comment B' 'goto 0' 'comment S' pgn
    assert_moves '{S} 1. e4 e5 {B} 2. Nf3 {W} 2... Nc6 *'
    refused 'no move 1 for Black' e4 'goto 1...'
    refused 'takes a move number' e4 'goto 1.e4'
}

test_goto_counts_from_the_move_number_of_the_start() {
    local start='fen 7k/8/8/8/8/8/8/KR6 b - - 0 40'
    play "$start" Kg7 Rb2 'goto 40...' fen
    assert_stdout '8/6k1/8/8/8/8/8/KR6 w - - 1 41'
    refused 'no move 39' "$start" 'goto 39'
}

test_every_edit_is_one_step_of_undo_and_redo() {
    local game=(e4 e5 back c5) edit before after
    play "${game[@]}" pgn fen
    before=$(stdout)
    for edit in Nf3 'comment Sharp' 'nag ! +-' 'tag White Tal' promote delete takeback resign \
        draw new 'fen 7k/8/8/8/8/8/8/KR6 w - - 0 1'; do
        play "${game[@]}" "$edit" pgn fen
        after=$(stdout)
        refute test "$after" = "$before"
        play "${game[@]}" "$edit" undo pgn fen
        assert_equal "$(stdout | sed -n '/^\[Event/,$p')" "$before"
        play "${game[@]}" "$edit" undo redo pgn fen
        assert_stdout "$after"
    done
}

test_a_new_edit_forgets_what_was_undone() {
    refused 'nothing to redo' e4 undo d4 redo
    refused 'nothing to undo' e4 undo undo
}

test_an_edit_that_changes_nothing_is_no_step() {
    play e4 'comment A' 'tag White B' 'comment A' 'tag White B' 'tag Other ""' undo undo pgn
    assert_moves '1. e4 *'
}

test_a_refused_edit_leaves_no_part_behind() {
    try e4 'nag ! nonsense' pgn
    assert_status 1
    assert_moves '1. e4 *'
}

test_comments_are_replaced_shown_and_removed() {
    play e4 'comment One' 'comment Два {2}' comment
    assert_stdout 'Два (2)'
    play e4 'comment One' 'comment ""' pgn
    assert_moves '1. e4 *'
    refused 'not UTF-8' $'comment caf\xe9'
}

test_a_comment_keeps_the_clock_time() {
    echo '1. e4 {Old [%clk 0:05:00] [%eval 0.3]} *' >game.pgn
    open_with game.pgn
    play end 'comment New' comment 'comment [%eval 0.1] Newer' comment 'comment ""' comment
    assert_stdout '[%clk 0:05:00] [%eval 0.3] New
[%clk 0:05:00] [%eval 0.1] Newer
[%clk 0:05:00] [%eval 0.1]'
}

test_a_glyph_displaces_its_rival_and_toggles() {
    play e4 'nag !' 'nag +/-' 'nag ?!' nag "nag \$16" nag
    assert_stdout $'$6 $16\n$6'
    refused 'belongs to a move' 'nag !'
}

test_tags_are_set_escaped_and_removed() {
    play 'tag white Tal, "Misha"' 'tag Annotator Me' 'tag Annotator ""' 'tag Result 1-0' pgn
    assert_stdout_has '[White "Tal, \"Misha\""]'
    assert_stdout_lacks Annotator
    assert_moves '1-0'
    refused 'a result is' 'tag Result won'
    refused 'cannot name a tag' 'tag a]b c'
    refused 'the moves depend on' 'tag FEN 8/8'
}

test_a_typed_date_is_stored_in_pgn_s_form() {
    local date
    for date in 1997-5-11=1997.05.11 1997/05/11=1997.05.11 11.5.1997=1997.05.11 \
        '1997=1997.??.??' '1997.5=1997.05.??' '19??.??.??=19??.??.??'; do
        play "tag date ${date%=*}" 'tag Date'
        assert_stdout "${date#*=}"
    done
    for date in 5/11/1997 1997.13.01 97.5.11 1997.05.11.2 yesterday; do
        refused 'a date is year, month and day' "tag EventDate $date"
    done
}

run_tests
