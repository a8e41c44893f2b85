#!/usr/bin/env bash
# The settings page's offer of Stockfish.
# shellcheck source=tests/support/screen.sh
source "$(dirname "$0")/../support/screen.sh"
# shellcheck source=tests/support/engines.sh
source "$(dirname "$0")/../support/engines.sh"

open_settings() {
    mkdir bin
    printf '#!%s\nexec %s\n' "$BASH" "$(scripted prompt h2h4)" >bin/stockfish
    chmod +x bin/stockfish
    screen_start_command env "PATH=$PWD/bin:$PATH" "$TABIYA" "$@"
    wait_for help
    screen_keys F2
    wait_for 'Most used'
}

test_stockfish_is_offered_and_is_kept_for_analysis_alone() {
    open_settings
    wait_for_match 'use Stockfish +< off >'
    screen_type stockf
    screen_keys Right
    wait_for_match 'use Stockfish +< on >'
    screen_keys Enter
    wait_for 'Kept analysis-engine'
    assert_file "$XDG_CONFIG_HOME/tabiya/tabiyarc" 'set analysis-engine=stockfish'
    screen_keys Escape
    wait_for_gone 'Settings'
    screen_enter :hint
    wait_for 'Hint: h4'
}

test_there_is_no_offer_beside_an_engine_of_the_users_own() {
    open_settings --engine other
    wait_for analysis-engine
    assert screen_lacks Stockfish
}

run_tests
