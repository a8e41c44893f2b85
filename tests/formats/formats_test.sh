#!/usr/bin/env bash
# The stored samples of tabiya's own formats still mean what they meant.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/stand_in.sh
source "$(dirname "$0")/../support/stand_in.sh"

SAMPLES=$SOURCE_ROOT/tests/formats
GAMES='my gämes.pgn'

# leave_recovery_sample [NAME]: the sample, and the file that it was written for.
leave_recovery_sample() {
    mkdir -p "$XDG_STATE_HOME/tabiya"
    RECOVERY=$XDG_STATE_HOME/tabiya/recovery-0123456789abcdef.pgn
    sed "s|@FOLDER@|$PWD|" "$SAMPLES/${1:-recovery-1.pgn}" >"$RECOVERY"
    printf '[Round "1"]\n1.e4 *\n[Round "2"]\n1.d4 *\n[Round "3"]\n1.c4 *\n' >"$GAMES"
    TZ=UTC touch -t 200001010000 "$GAMES"
}

moves_in() {
    "$TABIYA" export --to san "$1" | paste -sd, -
}

test_version_1_of_a_recovery_file_is_applied_to_its_file() {
    leave_recovery_sample
    play recover save
    assert_equal "$(moves_in "$GAMES")" 'd4,Nf3 d5,b3'
    assert_file_has "$GAMES" $'[Round "2"]\n1.d4 *'
    assert_file_has "$GAMES" '[White "Réti"]'
    assert_file_has "$GAMES" "1. Nf3 \$1 {Flexible.} (1. c4 e5) 1... d5 *"
    refute test -e "$RECOVERY"
}

test_checksums_and_places_apply_to_a_file_that_has_grown() {
    leave_recovery_sample recovery-1-places.pgn
    printf '\xEF\xBB\xBF%s\n[Round "4"]\n1.g3 *\n' "$(cat "$GAMES")" >grown && mv grown "$GAMES"
    play recover save
    assert_equal "$(moves_in "$GAMES")" 'b3,e4 e5,c4,g3'
    assert_equal "$(head -c 4 "$GAMES")" $'\xEF\xBB\xBF['
}

test_a_recovery_file_is_plain_pgn() {
    run "$TABIYA" check "$SAMPLES/recovery-1.pgn"
    assert_status 0
    assert_equal "$(moves_in "$SAMPLES/recovery-1.pgn")" 'Nf3 d5,b3'
}

test_games_that_are_numbered_otherwise_now_are_not_replaced() {
    leave_recovery_sample
    sed 's/^%games 3/%games 4/' "$RECOVERY" >edited && mv edited "$RECOVERY"
    play recover 'save new.pgn'
    assert_equal "$(moves_in new.pgn)" 'Nf3 d5,b3'
    assert_equal "$(moves_in "$GAMES")" 'e4,d4,c4'
}

test_an_unknown_escape_line_is_ignored() {
    leave_recovery_sample
    echo '%cursor e2' >>"$RECOVERY"
    play recover save
    assert_equal "$(moves_in "$GAMES")" 'd4,Nf3 d5,b3'
}

test_a_later_version_is_left_alone_and_does_not_bar_the_way() {
    leave_recovery_sample
    local later=${RECOVERY%.pgn}0.pgn
    printf '%%tabiya-recovery 2\n' >"$later"
    touch -t 200001010000 "$RECOVERY"
    refused 'from a later version' recover save recover
    assert_equal "$(moves_in "$GAMES")" 'd4,Nf3 d5,b3'
    assert_file "$later" '%tabiya-recovery 2'
}

test_a_script_that_does_not_save_what_it_recovered_leaves_it() {
    leave_recovery_sample
    play recover undo recover 'quit!'
    assert test -s "$RECOVERY"
}

test_version_1_of_tabiyarc_is_read() {
    mkdir -p "$XDG_CONFIG_HOME/tabiya"
    cp "$SAMPLES/tabiyarc-1" "$XDG_CONFIG_HOME/tabiya/tabiyarc"
    play 'set theme' 'set lang' 'set pieces' 'bind j' 'bind F2' 'bind Ctrl-P' 'bind #' 'bind é' 'bind x'
    assert_stdout "$(printf '%s\n' theme=green lang=de pieces=letters down save promote \
        'comment "Game # 1"' e4 '(not bound)')"
}

test_version_1_of_the_progress_is_read() {
    needs_library SQLITE
    mkdir -p "$XDG_DATA_HOME/tabiya"
    cat "$SAMPLES/progress-1.db" >"$XDG_DATA_HOME/tabiya/progress.db"
    run "$TABIYA" due --cards --to csv
    assert_stderr_has /chess/lines.pgn
    assert_stdout_has 'RNBQKBNR w KQkq -,g1f3,,2026-12-30,2026-12-30,2026-12-31,1.2931,5.1122,1,0'
    run "$TABIYA" due --ratings --to csv
    assert_stdout_has $'overall,1325,250,1\nmate,1325,250,1'

    play 'train due' Re8 Qe7 'train endgames'
    assert_stdout_has '3... Nf6 was a blunder.'
    assert_stdout_has 'Score: 2 of 2 positions'
    assert_stdout_has 'Ending 2 of'
}

test_a_review_is_read_with_or_without_its_reasons() {
    open_with "$SAMPLES/review-1.pgn"
    refused 'no review has given this move a refutation' end previous-mistake better refutation
    assert_stdout $'2. g4: blunder, from -0.70 to #-1. Better was 2. Nc3.\nBetter: 2. Nc3.'

    open_with "$SAMPLES/review-2.pgn"
    play end previous-mistake refutation
    assert_stdout_has $'Better was 2. Nc3. Playing g4 allows mate with Qh4#.\nRefutation: 2... Qh4#.'
}

test_another_review_replaces_all_of_a_stored_one() {
    local sample
    printf '%s\n' 'cp 0 pv f2f3' 'cp 0 pv e7e5' 'mate -1 pv g2g4' 'mate 1 pv d8h4' >table
    for sample in review-1.pgn review-2.pgn; do
        run "$TABIYA" review --engine "bash '$SOURCE_ROOT/tests/support/table_engine.sh' table" \
            "$SAMPLES/$sample"
        assert_moves '1. f3 {[%eval #-2]} 1... e5 {[%eval #-1]} 2. g4 {Oops. [%eval #-1]} 2... Qh4# {[%eval #0]} 0-1'
    done
}

test_version_1_of_the_token_is_read() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    stand_in token lip_SampleOfVersion1Only
    mkdir -p "$XDG_DATA_HOME/tabiya"
    cp "$SAMPLES/lichess-token-1" "$XDG_DATA_HOME/tabiya/lichess-token"
    run "$TABIYA" logout
    assert_status 0
    assert_equal "$(stand_in tokens)" "$STAND_IN_TOKEN"
}

run_tests
