#!/usr/bin/env bash
# `stats` and `crosstable` on the screen.
source "$(dirname "$0")/../support/screen.sh"
source "$(dirname "$0")/../support/games.sh"

test_a_row_of_stats_lists_its_games_and_escape_returns() {
    {
        tagged_game Ann Bob 1-0 '1. e4 c5' Date=2023.01.01 WhiteElo=1500
        tagged_game Cy Dan 1-0 '1. e4' Date=2023.02.01
        tagged_game Eve Ann 1-0 '1. d4 f5' Date=2024.01.01 BlackElo=1600
    } >games.pgn
    screen_start games.pgn
    wait_for 'game 1 of 3'
    screen_keys :
    screen_enter 'stats ann'
    wait_for 'from 1500 to 1600'
    screen_keys Left Left
    wait_for 'Ann, by year'
    screen_keys Down Enter
    wait_for '1 of 3 games (Ann, 2024)'
    screen_keys Escape
    wait_for 'Ann, by year'
    screen_keys Enter
    wait_for '1 of 3 games (Ann, 2024)'
    screen_keys Enter
    wait_for 'game 3 of 3'
    screen_keys C-g
    wait_for 'GAMES  3 games'
}

test_the_games_of_a_row_feed_the_tree_until_all_are_listed() {
    {
        tagged_game Ann Bob 1-0 '1. e4 c5' Date=2023.01.01
        tagged_game Ann Bob 1-0 '1. c4 c5' Date=2023.02.01
        tagged_game Ann Eve 1-0 '1. d4 f5' Date=2024.01.01
    } >games.pgn
    screen_start games.pgn
    wait_for 'game 1 of 3'
    screen_keys Home :
    screen_enter 'stats ann'
    wait_for 'other tables'
    screen_keys Left Left
    wait_for 'Ann, by year'
    screen_keys Enter
    wait_for 'their tree'
    screen_keys C-t
    wait_for 'Tree: 2 games, Ann, 2023'
    assert screen_lacks d4
    screen_keys i
    wait_for '1 of 3 games'
    screen_keys Escape
    wait_for 'Tree: 2 games, Ann, 2023'
    screen_keys C-g
    wait_for 'GAMES  3 games'
    screen_keys Escape
    wait_for 'Tree: 3 games'
}

test_the_name_for_stats_is_completed() {
    tagged_game Ann 'Van Wely, Loek' 1-0 '1. e4' >games.pgn
    screen_start games.pgn
    wait_for '1. e4'
    screen_keys :
    screen_type 'stats van w'
    screen_keys Tab
    wait_for ':stats Van Wely, Loek'
    screen_keys Enter
    wait_for_match 'black +1 '
}

test_a_report_follows_what_was_done_in_its_list() {
    pairings <<<$'1 Ann Bob 1-0\n2 Bob Ann 0-1\n3 Ann Bob 1-0' >games.pgn
    screen_start games.pgn
    wait_for 'game 1 of 3'
    screen_keys :
    screen_enter 'stats ann'
    wait_for_match 'all +3 '
    screen_keys Enter d
    wait_for 'is deleted'
    screen_keys Escape
    wait_for_match 'all +2 '
    screen_keys Escape
    wait_for_gone 'other tables'
    screen_keys :
    screen_enter crosstable
    wait_for_match 'Ann +2.0'
    screen_keys Enter d
    wait_for 'is deleted'
    screen_keys Escape
    wait_for_match 'Ann +1.0'
}

test_a_wide_crosstable_scrolls_and_keeps_its_names() {
    local round
    {
        pairings Event=Match <<<'1 Ann Bob 1-0'
        for round in {1..20}; do echo "$round Ann P$round 1-0"; done | pairings Event=Open
    } >games.pgn
    screen_start --game 2 games.pgn
    wait_for 'game 2 of 21'
    screen_keys :
    screen_enter crosstable
    wait_for 'There are 2 events'
    screen_keys Enter
    wait_for 'more columns'
    assert screen_lacks R20
    for round in {1..20}; do screen_keys Right; done
    wait_for R20
    wait_for_match '1 Ann +20.0 +[0-9]+w1'
    screen_type p17
    screen_keys Enter
    wait_for '1 of 21 games (P17)'
}

run_tests
