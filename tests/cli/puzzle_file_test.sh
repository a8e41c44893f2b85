#!/usr/bin/env bash
# Lichess's puzzle CSV as a file of games.

# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

HEADER=PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
MATE_FEN='6k1/p4ppp/8/8/8/8/8/R3K3 b Q - 0 30'
FORK_FEN='4k3/8/8/8/1n6/8/7P/R3K3 w - - 0 40'
QUEEN_FEN='8/1P5k/8/8/8/8/8/4K3 b - - 0 50'
MATE="back1,$MATE_FEN,a7a6 e1c1 a6a5 d1d8,950,80,90,100,backRankMate mateIn2,https://example.org/a,"
FORK="fork2,$FORK_FEN,h2h3 b4c2 e1d2 c2a1,1550,75,95,200,fork short,https://example.org/b,Made_Up"
QUEEN="pawn3,$QUEEN_FEN,h7h6 b7b8q,1600,75,95,300,promotion mate,https://example.org/c,"

write_puzzles() {
    printf '%s\n' "$HEADER" "$MATE" "$FORK" "$QUEEN" >puzzles.csv
}

# assert_same_games FILE: it reads as puzzles.csv does, without a word.
assert_same_games() {
    run "$TABIYA" export "$1"
    assert_stderr ''
    assert_stdout "$("$TABIYA" export puzzles.csv)"
}

listed_ids() {
    stdout | cut -f8 | paste -sd' ' -
}

# assert_selects IDS FILTER: in the shell and in the game list alike.
assert_selects() {
    run xargs "$TABIYA" list puzzles.csv <<<"$2"
    assert_equal "$(listed_ids)" "$1"
    open_with puzzles.csv
    play "list $2"
    assert_equal "$(listed_ids)" "$1"
}

# assert_bad_line LINE COLUMN CAUSE: it is reported, and the puzzles around it are read.
assert_bad_line() {
    printf '%s\r\n' "$HEADER" '' "$MATE" "$1" "$QUEEN" >bad.csv
    run "$TABIYA" list --rating 900.. bad.csv
    assert_status 1
    assert_stderr_has "bad.csv:4:$2: error: game 2: $3"
    assert_equal "$(stderr | grep -c .)" 1
    assert_stdout_has $'1\t950\t'
    assert_stdout_has $'3\t1600\t'
}

test_a_line_is_a_game_with_all_its_moves() {
    write_puzzles
    run "$TABIYA" export --games 2 <puzzles.csv
    for tag in 'Event "fork2"' 'Site "https://example.org/b"' 'Rating "1550"' "FEN \"$FORK_FEN\"" \
        'Themes "fork short"' 'Opening "Made_Up"' 'Orientation "black"'; do
        assert_stdout_has "[$tag]"
    done
    assert_moves '40. h3 Nc2+ 41. Kd2 Nxa1 *'
    open_with puzzles.csv
    play pgn
    assert_stdout_has '[Orientation "white"]'
    assert_moves '30... a6 31. O-O-O a5 32. Rd8# *'
}

test_the_header_may_be_missing_or_repeated() {
    write_puzzles
    sed 1d puzzles.csv >bare.csv
    assert_same_games bare.csv
    printf '%s\n' "$MATE" "$HEADER,DailyDate" "$FORK," "$QUEEN,2026-01-01" >joined.csv
    assert_same_games joined.csv
    cut -d, -f1-4 bare.csv >short.csv
    run "$TABIYA" list short.csv
    assert_stderr ''
    assert_stdout_has $'3\t1600\t?\t*\t?\t?\t2\tpawn3'
}

test_the_header_says_where_the_columns_are() {
    write_puzzles
    awk -F, -v OFS=, '{ print $2, $10, $9, $8, $4, $3, $1 }' puzzles.csv >turned.csv
    assert_same_games turned.csv
    cut -d, -f2,3 puzzles.csv >least.csv
    run "$TABIYA" check least.csv
    assert_stdout '3 games, 0 errors, 0 warnings'
    cut -d, -f1,2,4 puzzles.csv >no-moves.csv
    run "$TABIYA" check no-moves.csv
    assert_stderr_has 'no-moves.csv:2:1: error: game 1: the header has no Moves column'
}

test_a_header_alone_is_no_game() {
    echo "$HEADER" >empty.csv
    run "$TABIYA" check empty.csv
    assert_stdout '0 games, 0 errors, 0 warnings'
}

test_a_spreadsheet_may_have_saved_it() {
    write_puzzles
    { printf '\xEF\xBB\xBFsep=;\n' && tr , ';' <puzzles.csv && echo ';;;;'; } |
        sed $'s/$/;;\r/' >semicolons.csv
    sed 's/,/","/g; s/.*/"&"/; s/"1550"/"1,550"/; s/"950"/950.0/' puzzles.csv >quoted.csv
    { printf '\xFF\xFE' && tr , '\t' <puzzles.csv | iconv -t UTF-16LE; } >wide.txt
    { printf 'My puzzles,,\n,,\n' && cat puzzles.csv; } | tr '\n' '\r' >titled.csv
    for file in semicolons.csv quoted.csv wide.txt titled.csv; do
        assert_same_games "$file"
    done
}

test_an_id_may_be_anything_or_nothing() {
    printf '%s\n' "${MATE#back1}" "1.00E+08${FORK#fork2}" "\"a,\"\"b\"\"\"${QUEEN#pawn3}" >ids.csv
    run "$TABIYA" list ids.csv
    assert_equal "$(listed_ids)" '? 1.00E+08 a,"b"'
}

test_a_bad_line_costs_no_other() {
    assert_bad_line "${FORK/4k3/4k4}" 7 'bad FEN'
    assert_bad_line "${FORK/b4c2/b4b2}" 47 '40... b4b2: '
    assert_bad_line "${FORK/b4c2/Nc2}" 47 "40... Nc2: a puzzle's moves are written as e2e4"
    assert_bad_line "${FORK/1550/hard}" 62 "the rating 'hard' is not a whole number"
    assert_bad_line "${FORK/1550/}" 62 'the Rating field is empty'
    assert_bad_line "${FORK/h2h3/\"h2h3}" 42 'this quote is never closed'
    assert_bad_line "fork2,$FORK_FEN" 41 'too few fields'
    assert_bad_line "${FORK%%,95,*}" 69 'too few fields'
    assert_bad_line '[Event "rubbish"] {' 20 'too few fields'
    assert_bad_line "$(printf '%70000s' x)" 1 'this line is too long'
}

test_a_bad_first_line_is_the_first_game() {
    printf '%s\n' rubbish "$FORK" >bad.csv
    run "$TABIYA" list bad.csv
    assert_stderr_has 'bad.csv:1:8: error: game 1: too few fields'
    assert_stdout_has $'2\t1550'
}

test_a_bad_line_keeps_its_place_in_pgn() {
    printf '%s\n' "$MATE" "${FORK/4k3/4k4}" rubbish "$QUEEN" >bad.csv
    run "$TABIYA" export -o exported.pgn bad.csv
    open_with bad.csv
    play 'save saved.pgn'
    assert cmp exported.pgn saved.pgn
    assert_file_has saved.pgn '{Unread: rubbish}'
    run "$TABIYA" list saved.pgn
    assert_equal "$(listed_ids)" 'back1 fork2 rubbish pawn3'
}

test_filters_find_ratings_and_whole_themes() {
    write_puzzles
    assert_selects 'fork2 pawn3' '--rating 1500..1600'
    assert_selects 'fork2 pawn3' '--tag Rating>=1500'
    assert_selects pawn3 '--theme mate'
    assert_selects back1 '--theme MATEIN2'
    assert_selects '' '--theme fork --rating ..1000'
    run "$TABIYA" list --theme 'fork short' puzzles.csv
    assert_status 2
    assert_stderr_has 'is not one theme'
}

test_the_other_filters_see_what_the_game_holds() {
    write_puzzles
    assert_selects fork2 '--event FORK'
    assert_selects '' '--player fork'
    assert_selects pawn3 '--site org/c'
    assert_selects pawn3 '--plies ..2'
    assert_selects fork2 '--tag Orientation=black'
    assert_selects fork2 '--fen 4k3/8/8/8/8/7P/2n5/R3K3'
    assert_selects '' '--fen 4k3/8/8/8/8/7P/2b5/R3K3'
}

test_the_list_sorts_and_follows_edits() {
    write_puzzles
    open_with puzzles.csv
    play 'sort -event' list
    assert_equal "$(listed_ids)" 'pawn3 fork2 back1'
    play 'tag Rating 1570' 'sort elo' 'list --rating 1000..'
    assert_stdout_has $'2\t1550\tfork short\t*\t?\t?\t4\tfork2\n1\t1570\tbackRankMate mateIn2'
}

test_the_tree_counts_puzzles() {
    write_puzzles
    run "$TABIYA" tree --fen "$FORK_FEN" puzzles.csv
    assert_stdout_has h3
    open_with puzzles.csv --game 2
    play tree
    assert_stdout_has h3
}

test_the_file_is_never_overwritten() {
    write_puzzles
    cp puzzles.csv original.csv
    open_with puzzles.csv
    refused 'a file name is needed' save
    refused 'is the puzzle file itself' 'save! puzzles.csv'
    run "$TABIYA" export --append -o puzzles.csv original.csv
    assert_stderr_has 'not a plain PGN file'
    assert cmp puzzles.csv original.csv
    run "$TABIYA" export -o puzzles.csv puzzles.csv
    assert cmp puzzles.csv.bak original.csv
}

test_a_save_writes_pgn_in_utf8() {
    write_puzzles
    { printf '\xFF\xFE' && iconv -t UTF-16LE puzzles.csv; } >wide.csv
    open_with wide.csv
    play 'delete-game 2' 'save saved.pgn'
    assert_file saved.pgn "$("$TABIYA" export --games 1,3 puzzles.csv)"
}

test_a_script_reaches_the_end_of_a_large_file() {
    awk -v line="$FORK" 'BEGIN { for (i = 0; i < 210000; i++) print line "\r" }' >large.csv
    printf '%s\n' "$QUEEN" rubbish >>large.csv
    open_with large.csv
    play 'game 210001' fen
    assert_stdout_has "$QUEEN_FEN"
    run "$TABIYA" check large.csv
    assert_stderr_has 'large.csv:210002:8: error: game 210002: '
    assert_stdout '210002 games, 1 error, 0 warnings'
}

test_it_may_be_compressed() {
    needs_library ZLIB
    write_puzzles
    gzip <puzzles.csv >puzzles.csv.gz
    assert_same_games puzzles.csv.gz
}

test_an_archive_gives_its_puzzles_only_if_it_has_no_pgn() {
    needs_library LIBARCHIVE
    write_puzzles
    printf 'name,score\nAnna,3\n' >scores.csv
    echo '1. e4 e5 *' >game.pgn
    tar cf puzzles.tar scores.csv puzzles.csv
    assert_same_games puzzles.tar
    tar cf mixed.tar scores.csv puzzles.csv game.pgn puzzles.csv
    run "$TABIYA" export --to san mixed.tar
    assert_status 0
    assert_stdout 'e4 e5'
    run "$TABIYA" check < <(cat mixed.tar)
    assert_stderr_has 'the archive holds both puzzles and other games'
}

test_other_files_are_not_taken_for_puzzles() {
    write_puzzles
    printf '%s\n' "$FORK" '' '[Event "Quoted"]' '' '1. e4 *' >quoting.pgn
    run "$TABIYA" export --to san quoting.pgn
    assert_stdout e4
    "$TABIYA" export --to csv puzzles.csv >exported.csv
    run "$TABIYA" check exported.csv
    assert_stderr_has 'there is no game here'
}

run_tests
