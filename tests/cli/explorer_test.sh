#!/usr/bin/env bash
# The opening tree from Lichess's explorer, against the stand-in.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/stand_in.sh
source "$(dirname "$0")/../support/stand_in.sh"

start() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start
    export LICHESS_TOKEN=$STAND_IN_TOKEN
    cat >games.pgn <<'END'
[Result "1-0"]
[WhiteElo "2600"]
[BlackElo "2600"]
1. e4 e5 1-0

[Result "0-1"]
[WhiteElo "2400"]
[BlackElo "2400"]
1. e4 c5 0-1

[Result "1/2-1/2"]
[WhiteElo "2200"]
[BlackElo "2200"]
1. d4 d5 1/2-1/2
END
    stand_in explorer masters games.pgn
    open_with --set reference=lichess:masters
}

# The moves and counts of the trees that were printed.
rows() {
    stdout | awk '$1 != "Move" && $1 != "Total" { print $1, $2 }' | paste -sd, -
}

test_the_tree_is_printed_as_from_a_file() {
    start
    play tree
    assert_stdout "$("$TABIYA" tree games.pgn)"
    assert_no_violations
}

test_counts_take_64_bits_and_stay_in_their_column() {
    start
    stand_in explorer lichess games.pgn weight=5000000000
    play tree 'set reference=lichess:players' tree
    assert_stdout_has 'Move          Games  White  Draws  Black   Elo
e4      10000000000    50%     0%    50%  2500
d4       5000000000     0%   100%     0%  2200'
    assert_no_violations
}

test_a_position_is_asked_for_once() {
    start
    play tree e4 tree back tree
    assert_equal "$(rows)" 'e4 2,d4 1,c5 1,e5 1,e4 2,d4 1'
    assert_equal "$(count_requests /masters)" 2
}

test_nothing_is_sent_until_the_tree_is_asked_for() {
    start
    play e4 e5 'set reference=lichess:players' back
    assert_file "$STAND_IN_LOG" ''
}

test_the_name_is_kept_as_it_is() {
    play 'keep reference=lichess:players'
    play 'set reference'
    assert_stdout reference=lichess:players
}

test_a_local_file_of_that_name_wins() {
    start
    echo '1. b3 *' >lichess:masters
    play tree
    assert_equal "$(rows)" 'b3 1'
    assert_file "$STAND_IN_LOG" ''
}

test_it_needs_a_token() {
    start
    LICHESS_TOKEN='' refused 'tabiya login' tree
    assert_file "$STAND_IN_LOG" ''
}

test_castling_comes_in_either_form_and_nonsense_is_dropped() {
    start
    stand_in fault /masters body '{"moves":[{"uci":"e1h1","white":5},{"uci":"e1c1","draws":4},
        {"uci":"e1g1","white":3},{"uci":"e1e5","white":9},{"uci":"a1a2","white":-1},7,
        {"uci":"h1h2","black":1e30,"averageRating":1e30}]}'
    open_with --set reference=lichess:masters --fen '4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1'
    play tree
    assert_equal "$(rows)" 'Rh2 1000000000000,O-O 5,O-O-O 4'
}

# fails_once REASON FAULT...: the next `tree` asks again, and nothing else does.
fails_once() {
    local before
    before=$(count_requests /masters)
    stand_in fault /masters "${@:2}"
    try tree tree
    assert_status 1
    assert_stderr_has "$1"
    assert_equal "$(rows)" 'e4 2,d4 1'
    assert_equal "$(count_requests /masters)" $((before + 2))
}

test_a_bad_reply_is_told_and_not_kept() {
    start
    fails_once 'not accepted' status 401
    fails_once 'in trouble' html 502
    fails_once 'broken JSON' broken-json
    fails_once 'no list of moves' body '{"moves":3}'
}

test_a_429_is_waited_out() {
    start
    stand_in fault /masters status 429 retry_after=1
    play tree
    assert_stdout_has 'asks for a pause'
    assert_stdout_has Total
}

test_it_has_no_games_to_list() {
    start
    local line
    for line in tree-games 'reference-game 1' 'quote 1' gaps; do
        refused 'explorer has no games to list' "$line"
    done
    play 'filter Tal' tree
    assert_stdout_has 'The filter does not apply'
}

test_another_name_is_refused() {
    refused 'lichess:masters or lichess:players' 'set reference=lichess:master'
}

run_tests
