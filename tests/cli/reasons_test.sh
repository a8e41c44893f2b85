#!/usr/bin/env bash
# The reason for a mistake, its two lines, and threats.
# shellcheck disable=SC2016 # The backquotes are the program's.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

ENGINE="bash '$SOURCE_ROOT/tests/support/table_engine.sh' table"
FORK='6k1/5ppp/8/8/1n6/8/5PPP/R3K3 w - - 0 1'
ALLOWED='Playing h3 loses a rook to Nc2+, forking king and rook.'
MISSED='Playing h6 misses Nc2+, which forks king and rook and wins a rook.'

# White allows a fork, and Black misses it.
two_blunders() {
    printf '[White "Ann"]\n[Black "Bob"]\n[FEN "%s"]\n\n1. h3 h6 *\n' "$FORK" >game.pgn
    printf '%s\n' 'cp 200 pv e1d2 g8f8' 'cp 300 pv b4c2 e1d2 c2a1' 'cp 200 pv e1d2' >table
    open_with --engine "$ENGINE" game.pgn
}

movetext() {
    paste -sd' ' "$1"
}

test_the_reason_and_both_lines_outlast_saving() {
    two_blunders
    run "$TABIYA" review --engine "$ENGINE" -o game.pgn game.pgn
    assert_has "$(movetext game.pgn)" "] $ALLOWED}"
    assert_has "$(movetext game.pgn)" "] $MISSED}"
    play next-mistake refutation better fen
    assert_stdout "1. h3: blunder. Better was 1. Kd2. $ALLOWED
Refutation: 1... Nc2+ 2. Kd2 Nxa1.
Better: 1. Kd2 Kf8.
6k1/5ppp/8/8/1n6/7P/5PP1/R3K3 b - - 0 1"
    refused 'no review has given this move a better line' better
}

test_moves_are_shown_in_the_users_language_and_stored_in_english() {
    two_blunders
    play 'set lang=fr' review next-mistake refutation save
    assert_stdout_has 'Better was 1. Rd2. Playing h3 loses a rook to Cc2+, forking king and rook.'
    assert_stdout_has 'Refutation: 1... Cc2+ 2. Rd2 Cxa1.'
    assert_has "$(movetext game.pgn)" "$ALLOWED"
}

test_a_later_review_replaces_its_sentence_among_the_users_words() {
    two_blunders
    play review next "comment Rushed. $ALLOWED Look first!" next "comment ${MISSED/misses/ignores}" save
    sed -i.old '2s/.*/mate 5 pv b4d3/' table
    play review save
    assert_has "$(movetext game.pgn)" 'Rushed. Look first!'
    assert_has "$(movetext game.pgn)" 'Playing h3 allows mate in 5, starting with Nd3+.'
    assert_has "$(movetext game.pgn)" "${MISSED/misses/ignores}"
    refute grep -q 'loses a rook' <(movetext game.pgn)
}

test_a_sentence_whose_mark_was_stripped_is_not_written_twice() {
    two_blunders
    play review 'strip reason all' review save
    assert_equal "$(movetext game.pgn | grep -o 'loses a rook' | wc -l)" 1
}

test_a_refutation_that_the_game_found_goes_on_in_the_next_line() {
    two_blunders
    sed -i.old 's/h6/Nc2+/' game.pgn
    printf '%s\n' 'cp 200 pv e1d2 g8f8' 'cp -200 pv g8f8' 'cp -300 pv e1d2 c2a1' >table
    play review next-mistake refutation
    assert_stdout_has "$ALLOWED"
    assert_stdout_has 'Refutation: 1... Nc2+ 2. Kd2 Nxa1.'
}

test_mistakes_can_be_kept_to_one_side() {
    two_blunders
    play review save
    play 'next-mistake black'
    assert_stdout_has "$MISSED"
    refused 'which side is yours' 'next-mistake mine'
    play 'set mistakes=mine' next-mistake
    assert_stdout_has "$ALLOWED"
    refused 'no earlier move by Black' 'set name=Bob' 'set mistakes=mine' next-mistake previous-mistake
    assert_stdout_lacks "$ALLOWED"
    play 'set name=Bob' 'set mistakes=mine' 'next-mistake all'
    assert_stdout_has "$ALLOWED"
}

test_training_does_not_give_the_reason_away() {
    two_blunders
    play review save
    try 'train mistakes black' pgn refutation better threat
    assert_stdout_has 'h6 was a blunder'
    assert_stdout_lacks Nc2
    assert_equal "$(stderr | grep -c error)" 3
}

test_a_mistakes_card_does_not_either() {
    needs_library SQLITE
    two_blunders
    play 'set name=Bob' review 'train due' pgn
    assert_stdout_has 'h6 was a blunder'
    assert_stdout_lacks Nc2
}

test_a_threat_is_named_and_changes_nothing() {
    two_blunders
    play threat 'set lang=de' threat quit
    assert_stdout 'Black threatens Nc2+, forking king and rook.
Black threatens Sc2+, forking king and rook.'

    sed -i.old '2s/.*/cp -180 pv g8f8/' table
    play threat
    assert_stdout 'Black has no threat.'
}

test_the_built_in_engine_finds_a_threat() {
    play 'set movetime=600000' 'set nodes=5000' e4 e5 Bc4 Nc6 Qh5 threat
    assert_stdout_has 'White threatens mate with Qxf7#.'
}

test_a_threat_in_check_or_after_the_end() {
    play e4 f6 Qh5+ threat
    assert_stdout_has 'Black is in check from the queen on h5, and must answer that first.'
    play 'fen 4r1k1/8/8/8/8/3n4/8/4K3 w - - 0 1' threat
    assert_stdout_has 'White is in double check, and must move the king.'
    refused 'no threat after checkmate' f3 e5 g4 Qh4 threat
}

test_an_engine_that_cannot_judge_a_threat_is_reported() {
    two_blunders
    sed -i.old '2s/.*/die/' table
    try threat
    assert_stderr_has 'exited with status 3'
    sed -i.old '2s/.*/pv b4c2/' table
    try threat
    assert_stderr_has 'gives no evaluation'
}

run_tests
