#!/usr/bin/env bash
# Games against a repertoire: deviations and gaps.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

# game WHITE BLACK MOVES RESULT
game() {
    printf '[White "%s"]\n[Black "%s"]\n[Result "%s"]\n\n%s %s\n\n' "$1" "$2" "$4" "$3" "$4"
}

write_files() {
    printf '%s\n' '[Orientation "white"]' '1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5 *' >lines.pgn
    {
        game Ann Bob '1. e4 e5 2. Bc4 Bc5' 0-1
        game Ann '=Cy' '1. e4 e6 2. d4' 1/2-1/2
        game Bob Ann '1. e4 e5 2. Nf3 d6' 1-0
        game Ann Di '1. Nf3 Nc6 2. e4 e5 3. Bb5 a6' 1-0
        game Ann Ed '1. e4 c5' '*'
    } >games.pgn
}

test_each_game_that_left_the_book_has_a_row() {
    write_files
    run "$TABIYA" deviations lines.pgn games.pgn --player ann --to csv
    assert_status 0
    assert_stdout "$(printf '%s\n' game,ply,who,played,prepared,score,opponent,date,side,file \
        1,3,player,Bc4,Nf3,0,Bob,,white,games.pgn "2,2,opponent,e6,e5 c5,0.5,'=Cy,,white,games.pgn" \
        4,6,end,a6,,1,Di,,white,games.pgn)"
    run "$TABIYA" deviations lines.pgn games.pgn --player Ann --result 1-0 --to json
    assert_stdout_has '{"game":4,"ply":6,"who":"end","played":"a6","prepared":"","score":1,'
    run "$TABIYA" deviations lines.pgn games.pgn --player Ann
    assert_stdout_has 'You left the book in 1 game (score 0%); opponents in 1 (score 50%); it ran out in 1'
}

test_a_move_of_another_repertoire_is_not_forgotten() {
    needs_library SQLITE
    echo '1. e4 *' >e4.pgn
    echo '1. d4 *' >d4.pgn
    game Ann Bob '1. d4 d5' 1-0 >games.pgn
    play 'open d4.pgn' 'train add' 'open e4.pgn' 'train add' 'train due' e4 train e4
    run "$TABIYA" deviations e4.pgn games.pgn --player Ann
    assert_stdout_has 'You left the book in 1 game'
    assert_equal "$("$TABIYA" due --count)" 0
}

test_another_players_games_make_nothing_due() {
    needs_library SQLITE
    write_files
    open_with lines.pgn games.pgn
    play 'train add' 'set new-per-day=0' 'deviations An' 'set name=Bob' 'deviations Ann' 'train due'
    assert_stdout_has 'Nothing is due.'
}

test_an_old_game_makes_a_move_due_but_costs_it_nothing() {
    needs_library SQLITE
    write_files
    { echo '[Date "2001.02.03"]' && game Ann Bob '1. d4' 1-0 && game Ann Bob '1. e4 c5 2. a3' 1-0; } >old.pgn
    open_with lines.pgn old.pgn
    play 'train add' 'train due' e4 cancel 'deviations Ann' 'set new-per-day=0' 'train due' e4
    assert_stdout_has 'Position 1 of 2. Play your move for White.'
    assert_stdout_has 'Position 2 of 2, after 1. e4 c5. New move: 2. c3.'
    assert_matches "$("$TABIYA" due --cards --to csv)" ',e2e4,.*,2,0$'
}

test_the_side_is_named_or_tagged() {
    write_files
    run "$TABIYA" deviations lines.pgn games.pgn --player Ann --side black --to csv
    assert_equal "$(stdout | sed 1d | cut -d, -f1-4)" 3,4,player,d6
    echo '1. e4 *' >bare.pgn
    run "$TABIYA" deviations bare.pgn games.pgn --player Ann
    assert_status 2
    assert_stderr_has 'give --side white or --side black'
}

test_bad_usage_and_bad_input_are_told_apart() {
    write_files
    cp lines.pgn before.pgn
    local arguments
    for arguments in 'lines.pgn' 'gone.pgn games.pgn' 'lines.pgn gone.pgn' \
        'lines.pgn games.pgn -o lines.pgn' 'lines.pgn games.pgn --to pdf'; do
        # shellcheck disable=SC2086 # A word for each argument.
        run "$TABIYA" gaps $arguments
        assert_status 2
    done
    assert cmp lines.pgn before.pgn
    run "$TABIYA" deviations lines.pgn games.pgn
    assert_stderr_has 'name the player with --player'
    echo '1. e4 e5 2. Ke3 *' >broken.pgn
    run "$TABIYA" deviations broken.pgn games.pgn --player Ann --side white --count
    assert_status 1
    assert_stderr_has 'broken.pgn:1:13: error'
    assert_stdout 4
}

test_a_forgotten_move_becomes_due_once() {
    needs_library SQLITE
    write_files
    open_with lines.pgn
    play 'train add' 'train due' e4 Nf3 Bb5 c3
    run "$TABIYA" deviations lines.pgn games.pgn --player Ann
    assert_stdout_has 'What you forgot is now due.'
    play 'train due' Nf3
    assert_stdout_has 'Position 1 of 1, after 1. e4 e5. Play your move'
    play 'open games.pgn' 'deviations Ann' 'train due'
    assert_stdout_has 'Nothing is due.'
}

test_a_row_leads_to_its_game() {
    needs_library SQLITE
    write_files
    open_with lines.pgn games.pgn
    refused 'you have no repertoire yet' deviations
    refused 'no open file has a game by Player' 'train add' deviations
    play 'set name=Ann' deviations 'deviations 2' fen
    assert_stdout_has 'Your opponent played 1... e6; you had prepared for e5 or c5.'
    assert_stdout_has 'rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w'
    refused 'no such row' 'deviations Ann' 'deviations 4'
    refused 'no longer open' 'deviations Ann' 'file 2' close 'deviations 1'
}

write_reference() {
    printf '%s *\n\n' '1. e4 e5 2. Nf3 d6' '1. e4 e5 2. Nf3 Nc6' '1. e4 e5 2. Bc4 Nf6' '1. e4 e5 2. f4' \
        '1. e4 e6' '1. e4 e6' '1. e4 e6' '1. e4 Nc6' '1. d4 d5' >reference.pgn
}

test_gaps_are_weighed_as_if_the_repertoire_were_played() {
    write_files
    write_reference
    run "$TABIYA" gaps lines.pgn reference.pgn --to csv
    assert_stdout "$(printf '%s\n' percent,games,ply,reply,after '37.50,3,2,e6,1. e4' \
        '25.00,1,4,d6,1. e4 e5 2. Nf3' '12.50,1,2,Nc6,1. e4')"
    run "$TABIYA" gaps lines.pgn reference.pgn
    assert_stdout_has 'Covered: 50% of games to move 2, 25% to move 3.'
}

test_a_reply_that_transposes_is_no_gap() {
    printf '%s\n\n' '1. e4 e5 2. Nf3 Nc6 3. Bb5 *' '1. e4 Nc6 2. Nf3 *' >lines.pgn
    echo '1. e4 Nc6 2. Nf3 e5 3. Bb5 a6 *' >reference.pgn
    run "$TABIYA" gaps lines.pgn reference.pgn --side white --to csv
    assert_equal "$(stdout | sed 1d)" '100.00,1,6,a6,1. e4 e5 2. Nf3 Nc6 3. Bb5'
}

test_a_chapter_from_a_position_counts_no_game_twice() {
    printf '%s\n' '[FEN "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1"]' '1. Nf3 *' '' \
        '[Event "Open"]' '1. e4 e5 2. Nf3 *' >lines.pgn
    printf '%s *\n\n' '1. e4 c5 2. Nf3 d6' '1. e4 e6' >reference.pgn
    run "$TABIYA" gaps lines.pgn reference.pgn --side white --to csv
    assert_equal "$(stdout | sed 1d | cut -d, -f1,4 | sort)" $'50.00,d6\n50.00,e6'
}

test_a_line_that_no_reference_game_plays_is_not_called_covered() {
    write_files
    echo '1. d4 d5 *' >reference.pgn
    run "$TABIYA" gaps lines.pgn reference.pgn
    assert_stdout_has 'No reference game follows this repertoire.'
}

test_black_must_answer_every_first_move() {
    write_reference
    echo '1. e4 e6 *' >lines.pgn
    run "$TABIYA" gaps lines.pgn reference.pgn --side black --to csv
    assert_equal "$(stdout | sed 1d)" '11.11,1,1,d4,'
}

test_a_gap_leads_to_its_place() {
    write_files
    write_reference
    open_with lines.pgn
    refused 'keep reference=FILE' gaps
    play 'set reference=reference.pgn' gaps 'gaps 2' fen
    assert_stdout_has 'You have no answer to 2... d6 here.'
    assert_stdout_has 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b'
    refused 'that line has changed' 'set reference=reference.pgn' gaps e4 cut 'gaps 2'
}

run_tests
