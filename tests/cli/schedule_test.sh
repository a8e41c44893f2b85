#!/usr/bin/env bash
# What comes back, and when: repertoires, missed puzzles and mistakes, and their store.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

LINES_PGN='1. e4 {Best by test} e5 (1... c5 2. c3 {Alapin}) 2. Nf3 *'
MATE='6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - -'

store() {
    echo "$XDG_DATA_HOME/tabiya/progress.db"
}

# Later commands run that many days after 1 March 2031, at noon.
set_day() {
    : "${REAL_TABIYA:=$TABIYA}"
    # One that was killed leaves files, which would stop the next to get the same process id.
    cat >"$TEST_STATE/dated" <<END
#!/bin/sh
rm -f /dev/shm/sem.faketime_sem_\$\$ /dev/shm/faketime_shm_\$\$
exec faketime '2031-03-$(($1 + 1)) 12:00' '$REAL_TABIYA' "\$@"
END
    chmod +x "$TEST_STATE/dated"
    TABIYA=$TEST_STATE/dated
    ASAN_OPTIONS+=:verify_asan_link_order=0
    # Else ASan's malloc reads the clock, libfaketime calls malloc, and the two can deadlock.
    ASAN_OPTIONS+=:allocator_release_to_os_interval_ms=-1
}

add_repertoire() {
    needs_library SQLITE
    echo "${1:-$LINES_PGN}" >lines.pgn
    open_with lines.pgn
    play 'train add white'
}

assert_due() {
    assert_equal "$("$TABIYA" due --count)" "$1"
}

# The due dates and the counts of reviews and lapses, for the card with that move.
card_of() {
    "$TABIYA" due --cards --to csv | awk -F, -v move="$1" '$2 == move { print $6, $9, $10 }'
}

test_new_moves_are_shown_asked_and_due_on_a_later_day() {
    add_repertoire
    set_day 0
    assert_due 3
    play 'train due' e4 Nf3 c3
    assert_stdout_has 'Position 1 of 3. New move: 1. e4 {Best by test}. Play your move for White.'
    assert_stdout_has 'Position 3 of 3, after 1. e4 c5. New move: 2. c3 {Alapin}.'
    assert_stdout_has '3 of 3 positions right first time (100%). Come back tomorrow, for 3 positions.'
    assert_due 0
    assert_file lines.pgn "$LINES_PGN"

    set_day 1
    play 'train due' e4 Nf3 c3
    assert_stdout_lacks 'New move'
    assert_stdout_has 'Come back in 5 days, on 2031-03-07, for 3 positions.'
    play 'train due'
    assert_stdout_has 'Nothing is due. Come back in 5 days'
}

test_the_grade_comes_from_the_answer() {
    add_repertoire
    set_day 0
    play 'train due' e4 Nf3 c3
    set_day 1
    try 'train due' e4 hint Nf3 d4
    assert_equal "$(card_of e2e4)" '2031-03-07 2 0'
    assert_equal "$(card_of g1f3)" '2031-03-05 2 0'
    assert_equal "$(card_of c2c3)" '2031-03-02 2 1'
    assert_due 1
}

test_a_miss_comes_back_until_it_is_right() {
    add_repertoire
    play 'train due' show Nf3 c3 show e4
    assert_equal "$(stdout | grep -c '^Position 1 of 3, again')" 2
    assert_stdout_has 'Score: 2 of 3 positions'
    assert_due 0
}

test_only_so_many_are_new_each_day_shared_among_the_files() {
    add_repertoire
    printf '%s\n' '[Orientation "black"]' '1. d4 Nf6 2. c4 e6 *' >black.pgn
    mkdir -p "$XDG_CONFIG_HOME/tabiya"
    echo 'set new-per-day=2' >"$XDG_CONFIG_HOME/tabiya/tabiyarc"
    set_day 0
    play 'open black.pgn' 'train add' 'train due' e4 Nf6
    assert_stdout_has 'Come back tomorrow, for 4 positions.'
    run "$TABIYA" due --to csv
    assert_stdout $'source,due,new,known,waiting\nlines.pgn,0,0,1,2\nblack.pgn,0,0,1,1'
    set_day 1
    assert_due 4
}

test_progress_survives_reordering_and_renaming() {
    add_repertoire
    play 'train due' e4 Nf3 c3
    rm lines.pgn
    printf '%s\n\n' '1. e4 c5 2. c3 *' '1. e4 e5 2. Nf3 {Now with a comment} *' >renamed.pgn
    run "$TABIYA" due --count
    assert_stderr_has 'lines.pgn: it is gone'
    open_with renamed.pgn
    play 'train add white'
    run "$TABIYA" due --to json
    assert_stdout '{"source":"renamed.pgn","due":0,"new":0,"known":3,"waiting":0}'
    assert_stderr ''
}

test_a_changed_move_is_due_again() {
    add_repertoire
    play 'train due' e4 Nf3 c3
    echo "${LINES_PGN/Nf3/Bc4}" >lines.pgn
    assert_due 1
    play 'train due' Bc4
    assert_stdout_has 'New move: 2. Bc4.'
    assert_due 0
}

test_any_of_several_moves_is_right_and_a_marked_fault_is_no_card() {
    add_repertoire '1. e4 (1. d4) (1. f3? e5 2. g4) *'
    assert_due 1
    play 'train due' d4
    assert_stdout_has 'New move: 1. e4 or 1. d4.'
    assert_due 0
}

test_transposed_lines_share_their_cards_and_lead_on() {
    add_repertoire $'1. e4 e5 2. Nf3 Nc6 3. Bb5 *\n\n1. e4 Nc6 2. Nf3 e5 *'
    assert_due 4
    play 'game 2' end next fen
    assert_stdout 'r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3'
    play 'game 2' train e4 Nf3 Bb5
    assert_stdout_has 'Score: 3 of 3 moves'
    assert_due 1

    play 'train remove' 'game 2' end next fen
    assert_stdout_has 'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w'
}

test_chessforges_side_is_read_and_its_model_games_are_left_out() {
    needs_library SQLITE
    printf '%s\n' '[TrainingSide "Black"]' '1. e4 c6 *' '' '[ContentType "Model Game"]' '1. d4 d5 *' >study.pgn
    open_with study.pgn
    play 'train add' 'train due'
    assert_stdout_has 'Position 1 of 1, after 1. e4. New move: 1... c6.'
}

test_a_line_that_repeats_a_position_ends() {
    add_repertoire '1. Nf3 Nf6 2. Ng1 Ng8 *'
    play end next train Nf3 Ng1
    assert_stdout_has 'Score: 2 of 2 moves'
}

test_adding_and_removing_say_what_is_wrong() {
    needs_library SQLITE
    refused 'this one first' e4 'train add'
    refused 'is not one of your repertoires' 'train remove other.pgn'
    add_repertoire
    refused 'takes white or black' 'train add green'
    rm lines.pgn
    open_with
    play 'train remove lines.pgn' 'train due'
    assert_stdout_has 'Nothing is due. Open a repertoire'
}

test_a_broken_chapter_is_reported_and_the_rest_is_asked() {
    add_repertoire
    echo $'[Event "A"]\n\n1. e4 e5 2. Ke3 *\n\n[Event "B"]\n\n1. e4 c5 2. c3 *' >lines.pgn
    run "$TABIYA" due --count
    assert_stdout 2
    assert_stderr_has 'lines.pgn:3:13: error'
}

test_a_missed_puzzle_joins_the_schedule_and_outlives_its_file() {
    needs_library SQLITE
    printf '%s\n' "$MATE bm Ra8#;" '7k/6pp/8/8/8/8/8/R3K3 w - - dm 1;' >set.epd
    open_with set.epd
    play train Ra8 cancel
    refute test -e "$(store)"
    play train show show cancel
    rm set.epd
    open_with
    assert_due 2
    play 'train due' Re8 'train remove'
    assert_stdout_has $'1. Re8# is right.\nSolved.\nPosition 2 of 2. White mates in 1.'
    run "$TABIYA" due --to csv
    assert_stdout_has 'puzzles,0,0,1,0'
}

test_a_missed_puzzle_leaves_a_repertoires_card_alone() {
    add_repertoire '1. e4 *'
    echo 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - bm d4;' >set.epd
    play 'train due' e4 'open set.epd' train show cancel
    assert_due 0
    assert_equal "$(card_of e2e4 | cut -d' ' -f2)" 1
}

test_a_plain_drill_grades_as_the_schedule_does() {
    add_repertoire '1. e4 e5 2. Nf3 *'
    play train hint e4 show e4 Nf3
    assert_due 0
    assert_equal "$(card_of e2e4 | cut -d' ' -f2), $(card_of g1f3 | cut -d' ' -f2)" '1, 2'
}

test_a_review_schedules_the_users_own_mistakes_once() {
    needs_library SQLITE
    printf '%s\n' '[White "Ann"]' '[Black "Bob"]' \
        '[FEN "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"]' \
        '3... Nf6 4. Qxf7# 1-0' >game.pgn
    open_with game.pgn
    play 'set name=Eve' 'review depth=4'
    assert_due 0
    play 'set name=Bob' 'review depth=4' 'train due' g6
    assert_stdout_has '3... Nf6 was a blunder. Find a better move for Black.'
    assert_due 0
    play 'keep name=Bob'
    run "$TABIYA" review --depth 4 game.pgn
    assert_due 0
    rm "$(store)"
    run "$TABIYA" review --depth 4 game.pgn
    assert_due 1
}

# One puzzle of each rating: the same mate, with a white pawn on another square.
write_rated_puzzles() {
    local rank ratings=(600 1500 1700 2400) themes=(mate mate 'mate fork' mate) i=0
    for rank in P7 1P6 2P5 3P4; do
        echo "p$i,6k1/1p3ppp/8/8/8/8/$rank/4R1K1 b - - 0 1,b7b6 e1e8,${ratings[i]},80,90,100,${themes[i]},"
        i=$((i + 1))
    done >puzzles.csv
    open_with puzzles.csv
}

test_rated_puzzles_are_near_the_rating_and_move_it() {
    needs_library SQLITE
    write_rated_puzzles
    play 'train rated' Re8 show
    assert_stdout_has 'Your rating: 1675 (+175); this puzzle: 1500.'
    assert_stdout_has 'this puzzle: 1700.'
    run "$TABIYA" due --ratings --to csv
    assert_matches "$(stdout)" '^overall,15[0-9][0-9],[0-9]+,2$'
    assert_matches "$(stdout)" '^fork,15[0-9][0-9],[0-9]+,1$'
    assert_due 1

    play 'train rated' Re8 Re8
    assert_stdout_has 'Training is over. Score: 2 of 2 puzzles'
    refused 'you have tried every such puzzle' 'train rated'
    refused 'no rated puzzle here has the theme frok' 'train rated frok'
    refused 'puzzles are no repertoire' 'train add'
}

test_a_theme_or_a_filter_narrows_the_puzzles() {
    needs_library SQLITE
    write_rated_puzzles
    play 'train rated FORK' Re8
    assert_stdout_has $'this puzzle: 1700.\nTraining is over.'
    play 'filter --rating 2000..' train
    assert_stdout_has 'Puzzle 4 of 4, after 1... b6.'
    open_with
    refused 'needs puzzles with a Rating tag' 'train rated'
}

test_an_ending_that_was_mastered_is_not_the_first_again() {
    needs_library SQLITE
    play 'train endgames 1' show show show show show show show show show show show show
    local line
    mapfile -t line < <(stdout | sed -n '/^Won/q; s/^[0-9]*\. \(.*\) is the move\.$/\1/p')
    play 'train endgames'
    assert_stdout_has 'Ending 1 of'
    play 'train endgames' "${line[@]}"
    play 'train endgames'
    assert_stdout_has 'Ending 2 of'
}

test_an_answer_survives_a_kill() {
    add_repertoire
    mkfifo moves
    "$TABIYA" <moves >said &
    exec 3>moves
    printf '%s\n' 'train due' e4 >&3
    wait_until grep -q 'Position 2' said
    kill -KILL $!
    wait $! || true
    assert_due 2
}

test_two_copies_lose_no_answer() {
    add_repertoire
    local copy
    for copy in 1 2 3 4; do
        printf 'train\ne4\ncancel\n%.0s' {1..10} | "$TABIYA" lines.pgn >"said-$copy" &
    done
    wait
    assert_equal "$(card_of e2e4 | cut -d' ' -f2)" 40
}

test_a_full_disk_is_reported_and_what_was_stored_stays() {
    needs_no_tsan
    add_repertoire
    play 'train due' e4
    cp "$(store)" before.db
    # shellcheck disable=SC2016 # The inner shell expands it.
    run bash -c 'printf "train due\nNf3\n" | (ulimit -f 0; "$0" 2>&1) | cat' "$TABIYA"
    assert_stdout_has 'The answer is not stored yet: cannot use the progress in'
    assert cmp "$(store)" before.db
    assert_due 2
}

test_an_answer_that_could_not_be_stored_goes_with_the_next() {
    add_repertoire
    mkfifo moves
    "$TABIYA" <moves >said 2>&1 &
    exec 3>moves
    echo 'train due' >&3
    wait_until grep -q 'Position 1' said
    mkdir "$(store)-journal"
    echo e4 >&3
    wait_until grep -q 'not stored yet' said
    rmdir "$(store)-journal"
    echo Nf3 >&3
    wait_until grep -q 'Position 3' said
    assert_due 1
}

# overwrite OFFSET TEXT: in the store.
overwrite() {
    printf '%b' "$2" | dd of="$(store)" bs=1 seek="$1" conv=notrunc 2>/dev/null
}

assert_store_is_refused() {
    cp "$(store)" before.db
    run "$TABIYA" due --count
    assert_status 2
    assert_stderr_has "$1"
    refused "$1" 'train due'
    refused "$1" 'train add white'
    play 'train white' e4
    assert cmp "$(store)" before.db
}

test_a_damaged_or_later_store_is_reported_and_left_alone() {
    add_repertoire
    play 'train due' e4
    cp "$(store)" sound.db
    overwrite 63 '\2'
    assert_store_is_refused 'from a later version'
    cp sound.db "$(store)"
    overwrite 12288 'rubbish, where a page should begin'
    assert_store_is_refused 'progress.db: '
    head -c 5000 sound.db >"$(store)"
    assert_store_is_refused 'malformed'
    echo 'my notes' >"$(store)"
    assert_store_is_refused 'not a database'
    printf S >"$(store)"
    assert_store_is_refused 'it is damaged'
}

test_looking_creates_no_store() {
    needs_library SQLITE
    assert_due 0
    play 'train due'
    refute test -e "$XDG_DATA_HOME"
}

test_a_build_without_sqlite_names_the_package() {
    run "$TABIYA" due
    if has_library SQLITE; then
        assert_status 0
    else
        assert_stderr_has libsqlite3-dev
    fi
}

run_tests
