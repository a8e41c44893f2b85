#!/usr/bin/env bash
# The edits and the layouts of tabiya export, and tabiya check --strict.
# shellcheck disable=SC2016 # Glyphs such as $1 are not variables.

# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

TREE='1. f3 {Weak} e5 (1... d5 2. e4 (2. d4 c5) e6) (1... c5 $1) 2. g4 (2. e4) Qh4# 0-1'

# tidy TEXT FLAG...
tidy() {
    run "$TABIYA" export "${@:2}" <<<"$1"
}

# The values of a tag in the output, with | between them.
values_of() {
    stdout | sed -n "s/^\[$1 \"\(.*\)\"\]$/\1/p" | paste -sd'|' -
}

# refuses MESSAGE FLAG...
refuses() {
    tidy '1. e4 *' "${@:2}"
    assert_status 2
    assert_stdout ''
    assert_stderr_has "$1"
}

test_tags_are_set_and_dropped_in_order_whatever_their_case() {
    tidy $'[Site "x"]\n[Round "3"]\n[UTCTime "1"]\n[Source "a"]\n[WhiteElo "2000"]\n1. e4 *' \
        --set-tag 'site = A "b" = c' --drop-tag utctime --drop-tag Round --set-tag SOURCE=b \
        --drop-tag whiteelo --set-tag whiteelo=1500 --set-tag Board=1 --drop-tag Board \
        --set-tag Result=1-0
    assert_stdout '[Event "?"]
[Site "A \"b\" = c"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "1-0"]
[Source "b"]
[WhiteElo "1500"]

1. e4 1-0'
}

test_a_value_cannot_break_out_of_its_tag() {
    tidy '1. e4 *' --set-tag $'Site=a\n\n1. d4 \e[2J'
    assert_equal "$(values_of Site)" 'a 1. d4 ␛[2J'
}

test_bad_edits_are_refused() {
    refuses 'is not NAME=VALUE' --set-tag Site
    refuses "'White Elo' is not a tag's name" --set-tag 'White Elo=1'
    refuses "is not a tag's name" --drop-tag Site,Round
    refuses 'the FEN tag says how to read the moves' --drop-tag fen
    refuses 'is not 1-0, 0-1, 1/2-1/2 or *' --set-tag Result=won
    refuses 'not UTF-8' --set-tag $'Site=K\xF6ln'
    refuses "'-1' is not a number of plies" --max-plies -1
    refuses "'wide' is not a length" --line-length wide
    refuses '--line-length is for pgn, not json' --line-length 60 --to json
    refuses 'are for pgn and san, not html' --no-checks --to html
}

test_seven_tags_keeps_the_start_and_what_is_asked_for() {
    tidy $'[Annotator "A"]\n[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n1. Ra2 *' \
        --add-ply-count --seven-tags
    assert_equal "$(stdout | grep -o '^\[[A-Za-z]*' | tr -d '[' | paste -sd' ' -)" \
        'Event Site Date Round White Black Result FEN PlyCount SetUp'
    assert_equal "$(values_of PlyCount)" 1
}

test_results_are_fixed_only_where_the_board_settles_them() {
    cat >games.pgn <<'END'
1. f3 e5 2. g4 Qh4# 1-0

1. f3 e5 2. g4 Qh4# *

[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"]
1. Qf7 1-0

[FEN "7k/8/8/8/8/8/r7/K7 w - - 0 1"]
1. Kxa2 *

[FEN "7k/8/8/8/8/8/r7/K7 w - - 0 1"]
1. Kxa2 1-0

1. e4 e5 0-1

1. e4 e5 *
END
    run "$TABIYA" export --fix-results --max-plies 1 games.pgn
    assert_equal "$(values_of Result)" '0-1|0-1|1/2-1/2|1/2-1/2|1-0|0-1|*'
}

test_max_plies_cuts_every_line_and_keeps_the_result() {
    tidy $'[PlyCount "4"]\n'"$TREE" --max-plies 3
    assert_moves '1. f3 {Weak} 1... e5 (1... d5 2. e4 (2. d4)) (1... c5 $1) 2. g4 (2. e4) 0-1'
    assert_equal "$(values_of PlyCount)" 3
    tidy "$TREE" --max-plies 0
    assert_moves '0-1'
    tidy $'1. e4 e5 2. Nf3 *\n\n1. e4 c5 2. c3 *' --max-plies 2 --merge
    assert_moves '1. e4 e5 (1... c5) *'
}

test_each_variation_becomes_a_game() {
    tidy "$TREE" --split-variations --no-tags
    assert_equal "$(stdout | grep .)" '1. f3 {Weak} 1... e5 2. g4 Qh4# 0-1
1. f3 {Weak} 1... d5 2. e4 e6 *
1. f3 {Weak} 1... d5 2. d4 c5 *
1. f3 {Weak} 1... c5 $1 *
1. f3 {Weak} 1... e5 2. e4 *'
    tidy $'[PlyCount "4"]\n[Termination "Normal"]\n'"$TREE" --split-variations
    assert_equal "$(values_of PlyCount) $(values_of Termination)" '4|4|4|2|3 Normal'
    tidy "$TREE" --split-variations --max-plies 2 --to san
    assert_stdout $'f3 e5\nf3 d5\nf3 c5'
    tidy "$TREE" --split-variations --no-variations --to san
    assert_stdout 'f3 e5 g4 Qh4#'
    tidy $'1. e4 e5 *\n\n1. e4 *\n\n1. e4 c5 *' --split-variations --merge --to san
    assert_stdout $'e4 e5\ne4 c5'
}

test_split_counts_the_lines_as_games() {
    tidy "$TREE" --split-variations --split 2 --to san -o part.txt
    assert_file part-0002.txt $'f3 d5 d4 c5\nf3 c5'
    assert_file part-0003.txt 'f3 e5 e4'
}

test_a_game_that_cannot_be_read_keeps_its_place_and_is_not_edited() {
    tidy $'1. e4 *\n\n[Site "x"]\n[Variant "Atomic"]\n1. c4 *\n\n1. d4 *' \
        --split-variations --set-tag Site=y
    assert_status 1
    assert_equal "$(values_of Site)" 'y|x|y'
    assert_stderr_has '1 game that could not be read is copied without the edits'
}

test_a_damaged_game_gets_no_ply_count_and_keeps_its_unread_moves() {
    tidy '1. e4 e5 2. Ke3 Nc6 *' --add-ply-count --add-fen --no-comments
    assert_stdout_lacks PlyCount
    assert_stdout_has 'Ke3 Nc6'
}

test_numbers_checks_and_results_can_be_left_out() {
    tidy "$TREE" --no-move-numbers --no-checks --no-results
    assert_moves 'f3 {Weak} e5 (d5 e4 (d4 c5) e6) (c5 $1) g4 (e4) Qh4'
    assert_equal "$(values_of Result)" 0-1
    tidy '1. e4 f5 2. Qh5+ *' --no-checks --to san
    assert_stdout 'e4 f5 Qh5'
}

test_lines_are_filled_to_any_length() {
    tidy "$TREE" --no-tags --line-length 20
    assert_stdout '1. f3 {Weak} 1... e5
(1... d5 2. e4 (2.
d4 c5) 2... e6)
(1... c5 $1) 2. g4
(2. e4) 2... Qh4#
0-1'
    tidy "{$(printf 'word %.0s' {1..40})} $TREE" --no-tags --line-length 0
    assert_equal "$(stdout | grep -c .)" 1
    echo "$TREE" >tree.pgn
    assert_equal "$("$TABIYA" export --line-length 1 tree.pgn | "$TABIYA" export)" \
        "$("$TABIYA" export tree.pgn)"
}

test_fens_are_added_once_and_outlast_no_comments() {
    local e4='rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'
    local d4='rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1'
    tidy '1. e4 {Best} (1. d4) *' --add-fen
    assert_moves "1. e4 {Best} {$e4} (1. d4) *"
    tidy "$(stdout)" --add-fen --every-ply
    assert_moves "1. e4 {Best} {$e4} (1. d4 {$d4}) *"
    tidy "$(stdout)" --add-fen --no-comments
    assert_moves "1. e4 {$e4} (1. d4) *"
}

test_an_input_is_backed_up_only_if_an_edit_takes_something() {
    printf '%s\n' '[Site "x"]' '[Board "1"]' "$TREE" >original.pgn
    for flag in --set-tag=Site=y --drop-tag=Board --seven-tags --max-plies=3 --split-variations \
        --no-results; do
        cp original.pgn games.pgn
        run "$TABIYA" export "$flag" -o games.pgn games.pgn
        assert cmp games.pgn.bak original.pgn
        rm games.pgn.bak
    done
    cp original.pgn games.pgn
    run "$TABIYA" export --set-tag Site=x --set-tag New=1 --drop-tag None --max-plies 4 \
        --fix-results --add-fen --add-ply-count --line-length 40 -o games.pgn games.pgn
    assert_stderr ''
    refute test -e games.pgn.bak
}

# correct_with CSV NAME...: corrects games that have those players as White. CSV is printf's format.
correct_with() {
    # shellcheck disable=SC2059
    printf "$1" >names.csv
    printf '[White "%s"]\n1. e4 *\n\n' "${@:2}" >games.pgn
    run "$TABIYA" export --names names.csv games.pgn
}

test_names_are_read_as_people_and_spreadsheets_save_them() {
    local csv
    for csv in '"Tal, M","Tál, Mikhail"' \
        '\xEF\xBB\xBFwrong,right\r\n"Tal, M" , "Tál, Mikhail"\r\n,\r\n' \
        'sep=;\nTal, M;Tál, Mikhail\nKeres, P;\n' \
        '# Ours\rTal,  M\tTál,\xC2\xA0Mikhail\xC2\xA0\r' \
        'Names, club, 2024\n\nNote;Correct name;Wrong name\nx;Tál, Mikhail;Tal, M\n' \
        'Our names,,\n,"Tal, M","Tál, Mikhail"\n' \
        'Tal, M|T\xE1l, Mikhail\n'; do
        correct_with "$csv" 'Tal, M' 'Keres, P'
        assert_status 0
        assert_equal "$(values_of White)" 'Tál, Mikhail|Keres, P'
    done
    assert_stderr_has 'names.csv is not UTF-8, and is read as WINDOWS-1252'

    printf 'Tal, M\tТаль\r\n' | iconv -f UTF-8 -t UTF-16 >wide.txt
    printf 'Keres, P\tКерес\r\n' | iconv -f UTF-8 -t KOI8-R >koi.txt
    run "$TABIYA" export --names wide.txt --names koi.txt --encoding KOI8-R games.pgn
    assert_equal "$(values_of White)" 'Таль|Керес'
}

test_a_whole_name_matches_whatever_its_case_and_spacing_unless_that_is_ambiguous() {
    correct_with 'Tal, M;Tal, Mikhail\nLi Na;A\nLina;B\nDe Vries;X\nVries;de Vries\n' \
        'TAL,M' 'Tal, Ma' 'Li Na' 'Lina' 'LINA' 'de Vries' 'Vries'
    assert_equal "$(values_of White)" 'Tal, Mikhail|Tal, Ma|A|B|LINA|de Vries|de Vries'
    correct_with 'Lina;B\nO\xE2\x80\x99Kelly;Kelly\n' "O'Kelly"
    assert_equal "$(values_of White)" Kelly
    tidy $'[Site "Lina"]\n[Black "Lina"]\n[Opening "Lina"]\n1. e4 *' --names names.csv
    assert_equal "$(values_of '[SBO][a-z]*')" 'B|B|Lina'
}

test_a_bad_file_of_names_is_refused_with_the_place() {
    local csv message
    while IFS='>' read -r csv message; do
        correct_with "$csv" a
        assert_status 2
        assert_stdout ''
        assert_stderr_has "$message"
    done <<'END'
a,b\nTal, M,Tal, Mikhail\n>names.csv:2: the row has 4 fields: put quotes round
wrong,right\nTal, M,Tal\n>names.csv:2: the row has more fields than the header
a,b\n\nc,"d\n>names.csv:3: a quote is never closed
a;b\nc;d\ne f\n>names.csv:3: expected a wrong and a right spelling, with ';' between
a,b\na,b\na,c\n>names.csv:3: 'a' is already corrected to 'b'
wrong,right\n>names.csv has no row
PK\x03\x04\x14\x00\x06\x00>a spreadsheet must be saved as CSV
END
    refuses 'cannot read none.csv' --names none.csv
}

# strictly TAG VALUE [MOVES]
strictly() {
    printf '[Site "x"]\n[%s "%s"]\n\n%s *\n' "$1" "$2" "${3:-1. e4 e5}" >game.pgn
    run "$TABIYA" check --strict game.pgn
    assert_status 0
}

test_strict_warns_of_tags_that_cannot_be_right() {
    local tag value message
    while IFS='|' read -r tag value message; do
        strictly "$tag" "$value"
        assert_stderr_has "game.pgn:2:$((${#tag} + 4)): warning: game 1: the $tag '$value' $message"
        assert_stdout '1 game, 0 errors, 1 warning'
    done <<'END'
Date|2023.02.29|is not in the calendar
Date|1900.02.29|is not in the calendar
Date|????.04.31|is not in the calendar
Date|2020.13.01|is not in the calendar
Date|2020.00.00|is not in the calendar
Date|15.06.2000|is not written as YYYY.MM.DD
UTCDate|2020-01-02|is not written as YYYY.MM.DD
Date|9020.01.01|is in the future
EventDate|1020.??.??|is before modern chess
WhiteElo|27000|is not a rating
BlackElo|27|is not a rating
BlackElo|-1500|is not a rating
ECO|F00|is not a code
ECO|B901|is not a code
PlyCount|3|does not fit the main line, which has 2
PlyCount|two|is not a number
END
    run "$TABIYA" check game.pgn
    assert_stderr ''
}

test_strict_passes_what_may_be_right() {
    local pair
    for pair in Date=2000.02.29 'Date=????.02.29' 'Date=19??.??.31' 'Date=????.??.??' 'Date=?' \
        WhiteElo= WhiteElo=- WhiteElo=0 BlackElo=3600 ECO=B90a ECO=E99/12 'ECO=?' PlyCount=2; do
        strictly "${pair%=*}" "${pair#*=}"
        assert_stderr ''
    done
    strictly Date 9020.01.01 ' '
    assert_stderr ''
}

test_strict_compares_tags_with_the_game() {
    local moves='1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. Nf3 O-O 6. Qc2 h6 7. Bh4 c6 8. Rd1 Nbd7
        9. a3 a6 10. h3 b5'
    strictly ECO B90 "$moves"
    assert_stderr_has "'B90' does not fit the moves: after 10 of them, there is still a pawn on e2"
    strictly ECO D37 "$moves"
    assert_stderr ''

    run "$TABIYA" check --strict <<<$'1. e4 *\n\n{Köln}\n[Date "2020.05.??"] [eventdate "2020.06.01"]\n*'
    assert_stderr_has "<stdin>:4:33: warning: game 2: the EventDate '2020.06.01' is after the game's"
}

run_tests
