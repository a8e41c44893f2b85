#!/usr/bin/env bash
# The formats and options of export, and the output of list.

# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

START='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -'
ANNOTATED='[White "A"] 1. e4! {say "hi" \ [%clk 0:01:00]} (1. d4 (1. c4)) 1... e5 1-0'

# export_text 'PGN' OPTION...
export_text() {
    run "$TABIYA" export "${@:2}" <<<"$1"
}

many_games() {
    seq 6000 | awk '{ printf "[Round \"%d\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O %s *\n\n",
        $1, $1 % 1000 ? "" : "Ke1" }'
}

test_line_formats() {
    export_text '1. e4 e5 2. Nf3 Nf6 3. Bc4 Nxe4 4. O-O *' --to san
    assert_stdout 'e4 e5 Nf3 Nf6 Bc4 Nxe4 O-O'
    export_text '1. e4 e5 2. Nf3 Nf6 3. Bc4 Nxe4 4. O-O *' --to uci
    assert_stdout 'e2e4 e7e5 g1f3 g8f6 f1c4 f6e4 e1g1'
    export_text '1. Nf3 *' --to fen --every-ply
    assert_stdout "$START 0 1
rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"
}

test_epd_keeps_its_operations() {
    export_text "$START bm e4; id \"a;b\";" --to epd
    assert_stdout "$START bm e4; id \"a;b\";"
}

test_json_holds_the_whole_tree() {
    export_text "$ANNOTATED" --to json --no-tags
    assert_stdout '{"start":"'"$START"' 0 1","result":"1-0","moves":[{"san":"e4","uci":"e2e4","nags":[1],"comment":"say \"hi\" \\ [%clk 0:01:00]","variations":[[{"san":"d4","uci":"d2d4"}],[{"san":"c4","uci":"c2c4"}]]},{"san":"e5","uci":"e7e5"}]}'
}

test_no_csv_cell_is_a_formula() {
    export_text '[Event "=1+1"] [Site "@x"] [Round "-"] [White "a,\"b\""] [Black "+1;2"] 1. e4 *' --to csv
    assert_equal "$(stdout | tail -1)" "'=1+1,'@x,,'-,\"a,\"\"b\"\"\",\"'+1;2\",*,,,,,,,,1"
}

test_text_shows_notes_and_a_diagram_but_no_commands() {
    export_text "$ANNOTATED" --to text
    assert_stdout_has $'1.e4!\n\n    say "hi" \\\n\n    1.d4'
    assert_stdout_has '4  . . . . P . . .'
    assert_stdout_lacks clk
}

test_each_part_can_be_left_out() {
    export_text "$ANNOTATED" --no-tags --no-comments --no-variations
    assert_stdout "1. e4 \$1 e5 1-0"
    export_text "$ANNOTATED" --no-tags --no-comments --no-nags
    assert_stdout '1. e4 (1. d4) (1. c4) 1... e5 1-0'
}

test_a_starting_position_survives_no_tags() {
    export_text '[White "A"] [FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4 *' --no-tags
    assert_stdout_has '[FEN "4k3/'
    assert_stdout_lacks White
}

test_unread_moves_survive_no_comments_but_not_skip_broken() {
    export_text '1. e4 Ke3 2. d4 *' --no-comments
    assert_status 1
    assert_stdout_has 'Ke3 2. d4'
    export_text '1. e4 Ke3 * 1. d4 *' --skip-broken --to san
    assert_status 1
    assert_stdout d4
}

test_add_eco_names_the_opening() {
    export_text '1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 *' --add-eco
    assert_stdout_has '[ECO "B90"]'
}

test_merge_folds_games_and_repeats_no_comment() {
    export_text '1. e4 {a} e5 1-0 1. e4 {a} {b} c5 0-1 1. d4 *' --merge --no-tags
    assert_stdout '1. e4 {a} {b} (1. d4) 1... e5 (1... c5) *'
}

test_merge_leaves_out_clocks_and_all_evaluations_but_the_first() {
    export_text '1. e4 {[%clk 0:03:00]} * 1. e4 {[%eval 0.3] Best [%clk 0:02:59]} e5 {Solid} *
        1. e4 {[%eval 0.2] Best} e5 {[%eval 0.1] Solid [%emt 0:00:01]} {[%csl Ge5]} *' --merge --no-tags
    assert_stdout '1. e4 {[%eval 0.3] Best} 1... e5 {Solid} {[%eval 0.1]} {[%csl Ge5]} *'
}

test_merge_makes_a_tree_for_each_start_whatever_its_counters() {
    local fen='[FEN "4k3/8/8/8/8/8/8/R3K3 w - -'
    export_text "$fen 0 1\"] 1. Ra2 {a} * 1. e4 {b} * $fen 3 9\"] 9. Ra2 {c} Kd7 *" --merge
    assert_equal "$(stdout | grep '^1\.')" $'1. Ra2 {a} {c} 1... Kd7 *\n1. e4 {b} *'
}

test_split_numbers_its_files() {
    export_text '1. e4 * 1. d4 * 1. c4 *' --split 2 --to san -o part.txt
    assert_file part-0001.txt $'e4\nd4'
    assert_file part-0002.txt c4
    refute test -e part-0003.txt
}

test_the_output_may_be_the_input() {
    echo '1.e4 e5' >game.pgn
    run "$TABIYA" export --no-tags -o game.pgn game.pgn
    assert_file game.pgn '1. e4 e5 *'
    run "$TABIYA" export -o game.pgn missing.pgn
    assert_status 2
    assert_file game.pgn '1. e4 e5 *'
}

test_an_input_that_holds_no_game_is_not_emptied() {
    echo 'My notes' >notes.txt
    run "$TABIYA" export -o notes.txt notes.txt
    assert_status 2
    assert_file notes.txt 'My notes'
}

test_threads_change_neither_output_nor_diagnostics() {
    many_games >games.pgn
    "$TABIYA" export --threads 1 games.pgn >one.out 2>one.err || true
    "$TABIYA" export --threads 4 games.pgn >four.out 2>four.err || true
    assert cmp one.out four.out
    assert cmp one.err four.err
    assert_equal "$(grep -c error: four.err)" 6
}

# Spoils one line in fifty, by a seeded generator that is the same in any awk.
damaged() {
    awk 'function below(n) { seed = seed * 16807 % 2147483647; return seed % n }
         BEGIN { seed = 1; count = split("{ } ( ) [ \" 1-0 Ke9 x 7.", scraps, " ") }
         below(50) == 0 { at = below(length + 1)
                          $0 = substr($0, 1, at) scraps[1 + below(count)] substr($0, at + 2) }
         { print }'
}

test_threads_and_the_portable_code_agree_on_a_damaged_file() {
    many_games | damaged >games.pgn
    TABIYA_PORTABLE=1 "$TABIYA" export --threads 1 games.pgn >one.out 2>one.err || true
    "$TABIYA" export --threads 2 games.pgn >two.out 2>two.err || true
    assert cmp one.out two.out
    assert cmp one.err two.err
    assert test "$(grep -c error: two.err)" -gt 20
}

# Each game quotes tags in a comment, where a thread may guess that a game starts. Every hundredth
# has a bad move, and one is longer than several chunks.
games_that_quote_tags() {
    seq 3000 | awk '{ printf "[Event \"%d\"]\r\n\r\n1. e4 {", $1
                      for (i = 0; i < ($1 == 1500 ? 40000 : 9); i++) printf "é [Event \"x\"] 1. d4 * "
                      printf "}\r\n%s *\r\n\r\n", $1 % 100 ? "e5" : "e4" }'
}

test_games_keep_their_numbers_and_lines_across_chunks() {
    local threads format
    games_that_quote_tags >games.pgn
    seq 100 100 3000 | awk '{ printf "games.pgn:%d:1: error: game %d\n", 5 * $1 - 1, $1 }' >expected
    for threads in 1 3; do
        run "$TABIYA" export --threads "$threads" --count games.pgn
        assert_stdout 3000
        for format in pgn svg; do # svg is read in smaller chunks
            "$TABIYA" export --threads "$threads" --to "$format" games.pgn 2>&1 >/dev/null |
                grep -o '^.*error: game [0-9]*' >found || true
            assert cmp found expected
        done
    done
}

test_a_chunk_may_hold_more_games_than_a_batch() {
    seq 60000 | awk '{ print $1 % 2 ? "1. e4 *" : "1. d4 *" }' >games.pgn
    "$TABIYA" export --threads 3 --to san --games 2..59000 games.pgn >found
    assert cmp found <(sed -n 2,59000p games.pgn | cut -d ' ' -f 2)
}

test_a_closed_pipe_ends_it_quietly() {
    many_games >games.pgn
    "$TABIYA" export --games ..999 --to fen --every-ply games.pgn 2>errors | head -1 >first
    assert_equal "${PIPESTATUS[0]}" 0
    assert_file first "$START 0 1"
    assert_file errors ''
}

test_list_parts_its_fields_with_tabs() {
    run "$TABIYA" list <<<'[White "A"] [Event "Open"] [ECO "C20"] 1. e4 e5 1-0'
    assert_stdout $'1\tA\t?\t1-0\t?\tC20\t2\tOpen'
}

test_the_board_writes_no_text_under_a_compressed_name() {
    echo '1. e4 *' >one.pgn
    echo old >old.pgn.gz
    for command in 'save new.zst' 'export pgn new.xz' 'save! old.pgn.gz'; do
        run "$TABIYA" one.pgn <<<"$command"
        assert_status 1
        assert_stderr_has 'saved uncompressed'
    done
    assert_file old.pgn.gz old
    assert_equal "$(echo new*)" 'new*'
}

test_an_input_is_not_appended_to() {
    echo '1. e4 *' >one.pgn
    run bash -c '"$0" export one.pgn >>one.pgn' "$TABIYA"
    assert_status 2
    assert_stderr_has 'one.pgn is also the output'
    run bash -c '"$0" list <one.pgn >>one.pgn' "$TABIYA"
    assert_stderr_has 'standard input is also the output'
    run bash -c '"$0" review one.pgn >>one.pgn' "$TABIYA"
    assert_stderr_has 'one.pgn is also the output'
    assert_file one.pgn '1. e4 *'
}

test_slips_on_the_command_line_are_explained() {
    echo '1. e4 e5 *' >games
    run "$TABIYA" tree --moves e4 e5 games
    assert_status 2
    assert_stderr_has "use quotes: --moves 'e4 e5'"
    assert_stdout ''
    run "$TABIYA" export --to san --moves e4 games
    assert_stdout 'e4 e5'
    run "$TABIYA" --fen 4k3/8/8/8/8/8/8/4K3 b - -
    assert_stderr_has 'use quotes if b belongs to --fen'
    run "$TABIYA" exprot games
    assert_stderr_has 'exprot is not a subcommand'
    run "$TABIYA" list --count -o count games
    assert_status 2
    run "$TABIYA" export -o page.html games
    assert_status 0
    assert_stderr_has 'page.html is written as PGN; --to html'
    run "$TABIYA" export --to html -o page.html games
    assert_stderr ''
}

test_a_failed_write_does_not_wait_for_a_pipe_that_has_stalled() {
    mkfifo games
    exec 3<>games
    # A little more than one chunk, so that the rest fits in the pipe.
    seq 10000 | awk '{ printf "[Event \"%d\"]\n\n1. e4 e5 *\n\n", $1 }' >&3 &
    # shellcheck disable=SC2016
    run "$BASH" -c '"$0" export --threads 2 games >/dev/full' "$TABIYA"
    assert_status 2
    assert_stderr_has 'No space left'
}

plain_games() {
    seq "$1" | awk '{ printf "[White \"Player\"]\n\n1. e4 e5 *\n\n" }'
}

# Alone, the first name could be Windows-1252. The ones that settle it come 38 kB later.
test_the_encoding_does_not_depend_on_where_a_chunk_ends() {
    local before format
    for before in 0 8400; do
        {
            plain_games "$before"
            printf '[White "K\365nig"]\n\n1. e4 *\n\n'
            plain_games 1300
            printf '[White "Dvo\370\341k \243ukasz Ivi\346"]\n\n1. e4 *\n\n%.0s' {1..20}
        } >games.pgn
        for format in pgn html; do
            "$TABIYA" export --to "$format" --games $((before + 1)) games.pgn >found 2>/dev/null
            assert_file_has found 'Kőnig'
        done
    done
}

run_tests
