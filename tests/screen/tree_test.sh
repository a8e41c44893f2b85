#!/usr/bin/env bash
# The opening tree's panel, and files that load in the background.

# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

write_games() {
    cat >games.pgn <<'END'
[White "Tal"] [Black "Fischer"] [WhiteElo "2600"]
1. e4 c5 2. Nf3 1-0

[White "Keres"] [Black "Euwe"] [WhiteElo "2500"]
1. e4 e5 0-1

[White "Botvinnik"] [Black "Smyslov"]
1. d4 Nf6 2. c4 1/2-1/2
END
}

open_tree() {
    write_games
    screen_start "$@"
    wait_for 'White to move'
    screen_keys C-t
    wait_for 'Tree: 3 games'
}

test_it_shows_games_results_and_ratings() {
    open_tree games.pgn
    wait_for_match 'e4 +2 +50% +50% +2550'
    wait_for_match 'd4 +1 +100%'
    screen_keys C-t
    wait_for_gone 'Tree:'
    wait_for MOVES
}

test_without_colour_the_bar_is_drawn_in_characters() {
    NO_COLOR=1 open_tree --ascii games.pgn
    wait_for_match 'e4 +2 \++-+ 2550'
    wait_for_match 'd4 +1 =+'
}

test_enter_plays_the_picked_move() {
    open_tree --set reference=games.pgn
    screen_keys Down Enter Enter
    wait_for_match '1\. d4 +Nf6'
    wait_for 'Tree: 1 game in games.pgn'
    screen_keys Enter Enter
    wait_for 'no move to play'
    screen_keys Left Left Left
    wait_for 'Tree: 3 games'
}

test_it_respects_the_filter() {
    open_tree games.pgn
    screen_keys :
    screen_enter 'filter Keres'
    wait_for 'Tree: 1 game, Keres'
    screen_keys :
    screen_enter 'filter --player Keres --games 1'
    wait_for_match ' [01] games?, --player Keres --games 1'
}

test_a_game_behind_a_move_opens_at_the_position() {
    open_tree games.pgn
    screen_keys Right Down i
    wait_for '1 of 3 games with 1... e5'
    screen_keys Enter
    wait_for 'game 2 of 3'
    wait_for 'Black to move'
    screen_keys C-g
    wait_for Botvinnik
}

test_a_game_of_the_reference_file_is_replayed_and_quoted_but_not_deleted() {
    open_tree --set reference=games.pgn
    screen_keys Down i
    wait_for 'with 1. d4 in games.pgn'
    screen_keys d Enter
    wait_for 'Esc returns to your own game.'
    wait_for 'game 3 of 3'
    screen_keys Right Right Right
    wait_for 'Draw, 1/2-1/2'
    screen_keys Escape
    wait_for_gone 'game 3 of 3'
    screen_keys Down i
    wait_for 'with 1. d4 in games.pgn'
    screen_keys v
    wait_for 'Quoted 1/2-1/2 Botvinnik - Smyslov'
    wait_for_match '2\. c4'
}

test_the_reference_file_has_a_filter_of_its_own_and_follows_changes() {
    write_games
    cp games.pgn mine.pgn
    open_tree --set reference=games.pgn mine.pgn
    screen_enter ':filter Tal'
    wait_for 'Tree: 1 game, Tal'
    screen_enter ':copy-to games.pgn'
    wait_for 'Tree: 2 games, Tal'
    screen_keys C-g
    wait_for 'Botvinnik'
}

test_the_question_before_overwriting_names_the_reference_file() {
    local command long_way
    long_way=$(printf './%.0s' {1..30})
    open_tree --set reference=games.pgn
    cp games.pgn original.pgn
    for command in 'export pgn' 'export-list pgn' save; do
        screen_keys :
        screen_enter "$command ${long_way}games.pgn"
        wait_for 'reference'
        wait_for 'lost.'
        screen_keys Enter
        wait_for_gone 'lost.'
    done
    assert cmp games.pgn original.pgn
}

test_it_fits_the_smallest_window() {
    open_tree games.pgn
    screen_resize 40 16
    wait_for_gone 2550
    wait_for_match 'e4 +2'
}

# Far more than is read before the first frame.
write_many_games() {
    seq 20000 | awk '{ printf "[White \"Player %d\"]\n\n1. %s *\n\n", $1, $1 % 4 ? "e4" : "d4" }' >many.pgn
}

test_a_big_file_is_counted_in_the_background() {
    write_many_games
    screen_start many.pgn
    wait_for_match 'game 1 of 20000\b'
    wait_for_gone loading
    screen_keys C-t
    wait_for_match 'd4 +5000'
}

test_a_late_game_is_opened_and_the_whole_file_is_saved() {
    write_many_games
    screen_start many.pgn --game 9000
    wait_for 'Player 9000'
    screen_keys :
    screen_enter 'wq copy.pgn'
    wait_for_exit 0
    assert cmp many.pgn copy.pgn
}

test_a_tree_of_one_line_leaves_the_moves_their_room() {
    printf '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 *\n' >one.pgn
    screen_start one.pgn
    screen_keys C-t C-e
    wait_for depth
    wait_for 'Tree: 1 game'
    wait_for '9. h3'
}

run_tests
