#!/usr/bin/env bash
# The opening tree: the subcommand, and the commands in a script.

# shellcheck source=../support/script.sh
source "$(dirname "$0")/../support/script.sh"

HEADING=move,games,white,draws,black,elo

# Games 1 and 2 meet by transposition, and game 4 comes back to the first position.
write_games() {
    cat >games.pgn <<'END'
[White "Tal"] [Black "Fischer"] [WhiteElo "2600"] [BlackElo "2700"] [Event "Bled"] [Date "1961.??.??"]
1. e4 c5 2. Nf3 (2. c3 d5) d6 3. d4 cxd4 1-0

[White "Keres"] [Black "Fischer"] [WhiteElo "2501"] [BlackElo "?"]
1. Nf3 d6 2. e4 c5 3. Bb5+ 0-1

[White "Tal"] [Black "Keres"] [WhiteElo "2651"]
1. e4 c5 2. Nf3 d6 1/2-1/2

[White "Euwe"]
1. Nc3 Nf6 2. Nb1 Ng8 3. e4 *

[White "Lasker"] [FEN "4k3/P7/8/8/8/8/8/4K2R w K - 0 1"]
1. a8=N Kd7 1-0

[White "Lasker"] [FEN "4k3/P7/8/8/8/8/8/4K2R w K - 0 1"]
1. a8=Q+ 1-0
END
}

# assert_tree 'ROW...' ARGUMENT...
assert_tree() {
    write_games
    run "$TABIYA" tree --to csv "${@:2}" games.pgn
    assert_status 0
    assert_equal "$(stdout | xargs)" "$HEADING${1:+ }$1"
}

test_a_game_counts_once_and_the_most_played_comes_first() {
    assert_tree 'e4,2,1,1,0,2626 Nc3,1,0,0,0, Nf3,1,0,0,1,2501'
}

test_transpositions_count_and_variations_do_not() {
    assert_tree 'Bb5+,1,0,0,1,2501 d4,1,1,0,0,2600' --moves 'e4 c5 Nf3 d6'
    assert_tree 'Nf3,2,1,1,0,2626' --moves 'e4 c5'
}

test_the_rating_is_that_of_the_player_of_the_move() {
    assert_tree 'c5,2,1,1,0,2700' --moves e4
}

test_it_starts_from_a_fen_and_tells_promotions_apart() {
    assert_tree 'a8=N,1,1,0,0, a8=Q+,1,1,0,0,' --fen '4k3/P7/8/8/8/8/8/4K2R w K - 0 1'
    assert_tree 'Kd7,1,1,0,0,' --fen N3k3/8/8/8/8/8/8/4K2R
}

test_filters_narrow_it() {
    assert_tree 'Nf3,1,0,0,1,2501 e4,1,1,0,0,2600' --black fischer
    assert_tree '' --player carlsen
}

test_the_table_gives_shares_of_the_finished_games() {
    write_games
    run "$TABIYA" tree <games.pgn
    assert_stdout 'Move       Games  White  Draws  Black   Elo
e4             2    50%    50%     0%  2626
Nc3            1      -      -      -     -
Nf3            1     0%     0%   100%  2501
Total          4    34%    33%    33%  2584'
}

test_a_pass_is_no_move_and_a_broken_game_counts_as_far_as_it_goes() {
    printf '1. e4 -- 2. d4 *\n\n[White "Tal"]\n1. e4 e5 2. Ke3 1-0\n' >games.pgn
    run "$TABIYA" tree --to csv --moves e4 games.pgn
    assert_status 1
    assert_stdout "$HEADING"$'\ne5,1,1,0,0,'
    assert_stderr_has 'games.pgn:4:'
}

test_trouble_is_reported() {
    run "$TABIYA" tree --to json
    assert_status 2
    assert_stderr_has 'text or csv'
    run "$TABIYA" tree missing.pgn
    assert_status 2
    assert_stdout ''
}

# Enough games for several threads. awk counts the same games as text, with no chess in it.
test_counts_agree_with_a_count_of_the_text() {
    awk 'BEGIN {
        split("e4 d4 c4 Nf3 g3", white); split("e6 Nf6 c6", black); split("1-0 1/2-1/2 0-1 *", ends)
        for (i = 1; i <= 20000; i++)
            printf "[Round \"%d\"]\n\n1. %s %s %s\n\n", i, white[i * i % 11 % 5 + 1], black[i % 7 % 3 + 1], ends[i % 13 % 4 + 1]
    }' >many.pgn
    awk -v OFS=, '$2 == "d4" { games[$3]++; ends[$3, $4]++ }
        END { for (m in games) print m, games[m], ends[m, "1-0"], ends[m, "1/2-1/2"], ends[m, "0-1"], "" }' \
        many.pgn | sort >counted
    run "$TABIYA" tree --threads 3 --to csv --moves d4 many.pgn
    assert_stdout_has Nf6
    assert_equal "$(stdout | sed 1d | sort)" "$(cat counted)"

    open_with --set reference=many.pgn
    play d4 tree
    assert_stdout "$("$TABIYA" tree --moves d4 many.pgn)"
}

test_the_command_follows_the_board_and_the_filter() {
    write_games
    open_with games.pgn
    play 'next 4' tree 'filter keres' tree start 'filter --comment nothing' tree
    assert_stdout "$("$TABIYA" tree --moves 'e4 c5 Nf3 d6' games.pgn
        "$TABIYA" tree --moves 'e4 c5 Nf3 d6' --player keres games.pgn
        "$TABIYA" tree --comment nothing games.pgn)"
}

test_the_command_follows_edits() {
    write_games
    open_with games.pgn
    play 'filter --material KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPPP' tree 'delete-game 3' tree \
        new e4 start tree undo undo undo tree
    assert_equal "$(stdout | awk '$1 == "e4" { print $2 }' | xargs)" '2 1 2 2'
}

test_another_file_brings_its_own_tree() {
    write_games
    echo '1. b3 *' >other.pgn
    open_with games.pgn
    play tree 'open other.pgn' tree 'set reference=games.pgn' tree 'set reference=' tree
    assert_equal "$(stdout | awk '$1 == "Total" { print $2 }' | xargs)" '4 1 4 1'
}

test_the_games_behind_a_move_are_those_that_were_counted() {
    write_games
    open_with games.pgn
    play 'tree-games e4' 'next 4' tree-games 'tree-games Bb5' 'list lasker'
    assert_equal "$(stdout | cut -f1 | xargs)" '1 3 1 2 3 2 5 6'
}

test_games_of_the_reference_file_are_shown_exported_and_quoted() {
    write_games
    echo '1. Nf3 c5 2. e4 d6 3. c3 *' >own.pgn
    open_with own.pgn --set reference=games.pgn
    play 'next 4' 'tree-games d4' 'export-list san out.txt' 'reference-game 2'
    assert_file out.txt 'e4 c5 Nf3 d6 d4 cxd4'
    assert_stdout_has 'Bb5+'
    play 'next 4' 'quote 1' pgn
    assert_moves '1. Nf3 c5 2. e4 d6 3. c3 (3. d4 cxd4 {1-0 Tal - Fischer, Bled 1961}) *'
    refused 'does not go on from this position' 'next 4' 'quote 3'
    refused 'games.pgn has 6' 'quote 7'
}

test_a_quote_does_not_lengthen_a_finished_game() {
    local place
    write_games
    echo '1. e4 c5 2. Nf3 0-1' >own.pgn
    open_with own.pgn --set reference=games.pgn
    for place in end next; do
        play "$place" 'quote 1' pgn
        assert_moves '1. e4 c5 2. Nf3 (2. Nf3 d6 3. d4 cxd4 {1-0 Tal - Fischer, Bled 1961}) 0-1'
    done
}

test_a_credit_stays_off_the_last_move_of_a_finished_game() {
    write_games
    echo '1. e4 c5 2. Nf3 d6 0-1' >own.pgn
    open_with own.pgn --set reference=games.pgn
    play 'quote 3' pgn
    assert_moves '1. e4 c5 2. Nf3 d6 (2... d6 {1/2-1/2 Tal - Keres}) 0-1'
}

test_a_quote_fills_in_a_game_that_has_only_a_result() {
    write_games
    echo '[Result "1-0"] 1-0' >own.pgn
    open_with own.pgn --set reference=games.pgn
    play 'quote 1' pgn
    assert_moves '1. e4 c5 2. Nf3 d6 3. d4 cxd4 {1-0 Tal - Fischer, Bled 1961} 1-0'
}

test_a_quote_lengthens_an_unfinished_game_and_is_credited_once() {
    write_games
    echo '1. e4 c5 *' >own.pgn
    open_with own.pgn --set reference=games.pgn
    play end 'quote 1' 'quote 1' pgn
    assert_moves '1. e4 c5 2. Nf3 d6 3. d4 cxd4 {1-0 Tal - Fischer, Bled 1961} *'
}

test_a_bad_reference_is_refused() {
    refused 'no such file' 'set reference=missing.pgn'
    refused 'no reference file' 'quote 1'
    refused 'e5' 'tree-games e5'
}

run_tests
