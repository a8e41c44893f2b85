#!/usr/bin/env bash
# Opening, saving and exporting in plain mode.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

open_two_games() {
    printf '[White "A"]\n\n1.e4   e5 *\n\n[White "B"]\n\n1.d4   d5 *\n' >games.pgn
    cp games.pgn original.pgn
    open_with games.pgn
}

count_games() {
    "$TABIYA" export --to fen "$1" | grep -c .
}

test_the_first_save_creates_the_file() {
    open_with new.pgn
    play e4
    refute test -e new.pgn
    play e4 w
    assert_file_has new.pgn '1. e4 *'
}

test_save_needs_a_name_which_may_have_spaces() {
    refused 'a file name is needed' e4 save
    play e4 'save my game.pgn' e5 save
    assert_file_has 'my game.pgn' '1. e4 e5 *'
}

test_edits_to_several_games_are_saved_together() {
    open_two_games
    play end Nf3 'game 2' end c4 previous-game save
    assert_file_has games.pgn '1. e4 e5 2. Nf3 *'
    assert_file_has games.pgn '1. d4 d5 2. c4 *'
    refused 'there is no game 3' 'game 3'
}

test_undo_after_a_save_brings_back_the_very_bytes() {
    open_two_games
    play end Nf3 new c4 save undo undo undo save
    assert cmp games.pgn original.pgn
}

test_new_and_fen_replace_only_an_empty_game() {
    play new 'fen 7k/8/8/8/8/8/8/KR6 w - - 0 1' new e4 'save one.pgn' new d4 'save two.pgn'
    assert_equal "$(count_games one.pgn)" 1
    assert_file_lacks one.pgn FEN
    assert_equal "$(count_games two.pgn)" 2
}

test_a_saved_position_is_not_an_empty_game() {
    play 'fen 7k/8/8/8/8/8/8/KR6 w - - 0 1' 'save study.pgn' new e4 save
    assert_equal "$(count_games study.pgn)" 2
}

test_an_impossible_position_is_refused() {
    refused 'king' 'fen 8/8/8/8/8/8/8/K7 w - - 0 1'
}

test_another_file_is_overwritten_only_on_demand() {
    echo precious >other.pgn
    refused 'exists already' e4 'save other.pgn'
    refused 'exists already' e4 'export pgn other.pgn'
    assert_file other.pgn precious
    play e4 'export! san other.pgn'
    assert_file other.pgn e4
    play d4 'wq! other.pgn' 'never read'
    assert_file_has other.pgn '1. d4 *'
}

test_export_writes_only_the_current_game() {
    open_two_games
    play next-game 'export pgn one.pgn'
    assert_file_has one.pgn '1. d4 d5 *'
    assert_file_lacks one.pgn e4
}

test_export_never_replaces_the_open_file() {
    open_two_games
    ln -s games.pgn link.pgn
    refused 'is the open file' 'export! pgn link.pgn'
    assert cmp games.pgn original.pgn
}

test_export_spares_an_open_file_that_cannot_be_saved_to() {
    printf '%s w - - 0 1\n' k7/8/8/8/8/8/8/KR6 k7/8/8/8/8/8/8/KQ6 | tee original.epd >open.epd
    open_with open.epd
    refused 'is the open file' 'export! fen open.epd'
    refused 'exists already' 'save open.epd'
    assert cmp open.epd original.epd
}

test_a_failed_save_does_not_quit() {
    try e4 'wq missing/game.pgn' pgn
    assert_status 1
    assert_stderr_has 'not saved'
    assert_moves '1. e4 *'
}

test_a_script_drops_its_changes_unasked() {
    open_two_games
    play end Nf3 'open games.pgn' pgn c4 q 'never read'
    assert_moves '1. e4 e5 *'
    assert cmp games.pgn original.pgn
}

test_a_failed_open_keeps_the_game() {
    try e4 'open .' pgn
    assert_stderr_has 'cannot read .'
    assert_moves '1. e4 *'
}

test_a_broken_game_is_reported_and_keeps_its_unread_text() {
    printf '[White "A"]\n\n1. e4 Ke3 2. d4 *\n' >bad.pgn
    open_with bad.pgn
    try 'tag Black B' save
    assert_status 1
    assert_stderr_has 'bad.pgn:3:7: error: game 1: '
    assert_file_has bad.pgn 'Ke3 2. d4}'
}

test_an_unreadable_game_cannot_be_edited() {
    printf '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n' | tee odd.pgn >original.pgn
    open_with odd.pgn
    try d4 'comment A' 'tag White B' resign save
    assert_equal "$(stderr | grep -c 'left as it is')" 4
    assert cmp odd.pgn original.pgn
}

test_a_missing_folder_is_named() {
    refused 'the folder nope/ does not exist' 'open nope/x.pgn'
    refused 'the folder nope/ does not exist' e4 'save nope/x.pgn'
    refused 'the folder nope/ does not exist' e4 'export fen nope/x.fen'
    run "$TABIYA" nope/x.pgn </dev/null
    assert_status 2
    assert_stderr_has 'the folder nope/ does not exist'
}

test_quotes_do_not_make_a_file_name_of_nothing_or_of_standard_input() {
    refused 'a file name is needed' 'open ""'
    refused 'a file name is needed' 'open "-"'
}

test_a_full_standard_output_is_reported_with_its_cause() {
    # shellcheck disable=SC2016
    run "$BASH" -c '"$0" >/dev/full' "$TABIYA" <<<pgn
    assert_status 2
    assert_stderr_has 'No space left'
}

test_an_edit_that_changes_nothing_is_no_step() {
    refused 'nothing to undo' new undo
    printf '[White "Tal"]\n\n1. e4 {Best} *\n' >game.pgn
    open_with game.pgn
    refused 'nothing to undo' 'tag White Tal' next 'comment Best' 'clock off' undo
    play next 'comment Good' undo
}

run_tests
