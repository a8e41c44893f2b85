#!/usr/bin/env bash
# Several open files, and carrying games from one to another.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

write_files() {
    printf '[White "Tal"]\n\n1. e4 *\n\n[White "Euwe"]\n\n1. d4 *\n' >a.pgn
    printf '[White "Réti"]\r\n\r\n1.Nf3 *' >b.pgn
    cp b.pgn original.pgn
    open_with a.pgn b.pgn
}

moves_in() {
    "$TABIYA" export --to san "$1" 2>/dev/null | paste -sd, -
}

test_each_file_keeps_its_place_undo_and_filter() {
    write_files
    play 'game 2' end d5 'filter Euwe' 'file 2' end d5 undo filter files 'file 1' filter pgn
    assert_stdout_has $'\n1  a.pgn [+]\n2* b.pgn\nEuwe\n'
    assert_stdout_has '1. d4 d5 *'
    refused 'nothing to undo' end e5 file undo
    refused 'a number from 1 to 2' 'file 3'
}

test_files_are_opened_beside_and_closed() {
    write_files
    open_with a.pgn
    play 'open-also b.pgn' 'open-also ./a.pgn' files
    assert_stdout $'1* a.pgn\n2  b.pgn'
    play 'open-also b.pgn' 'open c.pgn' files close files close files
    assert_stdout $'1  a.pgn\n2* c.pgn\n1* a.pgn\n1* New game'
    refused 'unsaved changes' end e5 close
}

test_a_name_may_be_quoted_in_either_way_or_not_at_all() {
    local name
    echo '1. c4 *' >'a b.pgn'
    for name in 'a b.pgn' "'a b.pgn'" '"a b.pgn"'; do
        play "open $name" pgn
        assert_moves '1. c4 *'
    done
    echo '1. g3 *' >"O'Kelly's.pgn"
    play "open O'Kelly's.pgn" pgn
    assert_moves '1. g3 *'
}

test_a_copy_to_an_open_file_is_one_edit_there() {
    write_files
    play 'copy-list-to b.pgn' 'file 2' list undo list
    assert_equal "$(stdout | cut -f2 | xargs)" 'Réti Tal Euwe Réti'
    assert cmp b.pgn original.pgn
    play 'game 2' 'copy-to b.pgn' 'file 2' save
    assert_equal "$(moves_in b.pgn)" Nf3,d4
}

test_a_copy_does_not_take_the_place_of_a_game_against_the_computer() {
    echo '1. d4 *' >a.pgn
    open_with new.pgn
    play 'new play=white level=1' 'open-also a.pgn' 'copy-to new.pgn' 'file 1' 'game 2' pgn
    assert_moves '1. d4 *'
}

test_a_copy_to_a_closed_file_keeps_its_bytes_and_line_ends() {
    write_files
    open_with a.pgn
    play 'filter Euwe' 'copy-list-to b.pgn' 'copy-to new.pgn'
    assert_equal "$(moves_in b.pgn) $(moves_in new.pgn)" 'Nf3,d4 e4'
    assert cmp -n "$(wc -c <original.pgn)" b.pgn original.pgn
    assert_equal "$(grep -vc $'\r$' b.pgn)" 0
}

test_an_open_file_is_not_overwritten_from_another() {
    write_files
    refused 'b.pgn is open too' 'save! b.pgn'
    refused 'b.pgn is open too' 'export! pgn b.pgn'
    assert cmp b.pgn original.pgn
}

test_a_copy_leaves_a_position_that_was_set_up_there() {
    write_files
    play 'file 2' 'fen 8/8/8/4k3/8/8/4P3/4K3 w - - 0 1' 'file 1' 'copy-to b.pgn' 'file 2' save
    assert_file_has b.pgn '[FEN "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"]'
    assert_file_has b.pgn Tal
}

test_a_script_that_quits_is_told_of_another_unsaved_file() {
    write_files
    try 'copy-to b.pgn' wq
    assert_status 1
    assert_stderr_has 'changes to b.pgn were not saved'
    play 'copy-to b.pgn' 'quit!'
    play end e5 quit
}

test_games_are_added_only_to_pgn() {
    local format
    write_files
    for format in html text san uci; do
        "$TABIYA" export --to "$format" -o "out.$format" a.pgn
        refused 'not a plain PGN file' "copy-to out.$format"
    done
    cp a.pgn games.txt
    play 'copy-to games.txt'
    assert_equal "$(moves_in games.txt)" e4,d4,e4
}

test_the_language_is_set_for_every_file() {
    write_files
    echo '1. e4 e5 2. Re2 *' >b.pgn
    try 'set lang=fr' 'file 2' pgn
    assert_moves '1. e4 e5 2. Ke2 *'
}

test_another_encoding_keeps_the_game_on_the_board() {
    printf '1. e4 *\n\n[White "\xd2\xe0\xeb\xfc"]\n\n1. d4 *\n' >a.pgn
    open_with a.pgn --set encoding=cp1252
    play 'game 2' 'set encoding=cp1251' pgn
    assert_stdout_has Таль
}

test_an_option_takes_a_quoted_file() {
    write_files
    play "set reference='b.pgn'" tree
    assert_stdout_has Nf3
}

test_a_folded_game_does_not_overrule_a_glyph() {
    printf '1. e4! e5 *\n\n1. e4? +- e5?! *\n' >a.pgn
    open_with a.pgn
    play 'merge-game 2' pgn
    assert_moves "1. e4 \$1 \$18 e5 \$6 *"
}

test_one_game_is_folded_into_another() {
    echo '1. e4 {Best [%clk 0:05:00]} e5 1-0  1. e4! {Best} {Sharp} e5 (1... c5) 2. Nf3 *
[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] *' >games.pgn
    open_with games.pgn
    play 'merge-game 2' 'merge-game 2' pgn
    assert_moves "1. e4 \$1 {Best [%clk 0:05:00]} {Sharp} 1... e5 (1... e5 2. Nf3) (1... c5) 1-0"
    refused 'starts from another position' 'merge-game 3'
    refused 'the one on the board' 'merge-game 1'
}

test_the_shell_appends_in_the_files_own_encoding() {
    local encoding
    for encoding in UTF-8 CP1252 UTF-16; do
        printf '[White "Réti"]\n\n1. Nf3 *' | iconv -f UTF-8 -t "$encoding" >games.pgn
        run "$TABIYA" export --append -o games.pgn <<<'[White "Hübner"] 1. d4 *'
        assert_status 0
        assert_equal "$(iconv -f "$encoding" -t UTF-8 games.pgn | grep White | xargs)" '[White Réti] [White Hübner]'
    done
}

test_an_append_that_cannot_be_made_changes_nothing() {
    printf '[White "R\351ti"]\n\n1. Nf3 *\n' | tee original.pgn >games.pgn
    run "$TABIYA" export --append -o games.pgn <<<'[White "Таль"] 1. e4 *'
    assert_status 2
    assert_stderr_has 'cannot hold'
    run "$TABIYA" export --append --to csv -o games.pgn original.pgn
    assert_stderr_has 'adds only PGN'
    run "$TABIYA" export --append original.pgn
    assert_stderr_has 'needs a file'
    assert cmp games.pgn original.pgn
}

test_appends_at_the_same_time_lose_no_game() {
    local round
    for round in {1..12}; do
        "$TABIYA" export --append -o games.pgn <<<"[Round \"$round\"] 1. e4 *" &
    done
    wait
    assert_equal "$("$TABIYA" list --count games.pgn)" 12
}

test_a_long_append_splits_no_character() {
    awk 'BEGIN { printf "1. e4 {"; for (i = 0; i < 200000; i++) printf "ééééé "; print "} *" }' >long.pgn
    printf '[White "Réti"]\n\n1. Nf3 *\n' | iconv -f UTF-8 -t UTF-16 >games.pgn
    run "$TABIYA" export --append -o games.pgn long.pgn
    assert_status 0
    assert cmp <("$TABIYA" export --games 2 games.pgn) <("$TABIYA" export long.pgn)
}

run_tests
