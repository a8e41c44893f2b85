#!/usr/bin/env bash
# Downloads, from the shell and from a script, against the stand-in.
source "$(dirname "$0")/../support/script.sh"
source "$(dirname "$0")/../support/stand_in.sh"

# shellcheck disable=SC2120 # The argument is optional.
go_online() {
    needs_library CURL
    needs_library JANSSON
    stand_in_start "$@"
}

fetch() { run "$TABIYA" fetch "$@"; }

fetch_well() {
    fetch "$@"
    assert_stderr ''
    assert_status 0
}

# fetch_fails REASON ARGUMENT...
fetch_fails() {
    fetch "${@:2}"
    assert_stderr_has "$1"
    assert_status 2
}

# rivals [FILE]: the number of each game's Rival, in order.
rivals() { sed -n 's/^\[.* "Rival\([0-9]*\)"\].*/\1/p' "$@" | paste -sd' ' -; }

# game WHITE BLACK DATE TIME [TIME_CONTROL [MOVES]]
game() {
    local moves=${6:-1. e4 e5 1-0}
    printf '[%s "%s"]\n' White "$1" Black "$2" Result "${moves##* }" Date "$3" UTCDate "$3" \
        UTCTime "$4" TimeControl "${5:-300+3}"
    printf '\n%s\n\n' "$moves"
}

# serve SITE NAME: adds the games on standard input to that player's.
serve() {
    cat >served.pgn
    stand_in games "$1" "$2" served.pgn
}

BLUNDER='1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'

test_a_build_without_the_libraries_names_the_package() {
    fetch lichess:Ann
    assert_status 2
    if ! has_library CURL; then
        assert_stderr_has libcurl4-openssl-dev
    elif ! has_library JANSSON; then
        assert_stderr_has libjansson-dev
    fi
}

test_bad_usage_is_refused() {
    fetch_fails 'name one source'
    fetch_fails 'is not lichess:NAME' nonsense
    fetch_fails "is not a player's name" lichess:a/../b
    fetch_fails 'choose one' lichess:Ann -o a.pgn --into b.pgn
    fetch_fails 'not a date' lichess:Ann --since soon
    fetch_fails 'not a number' lichess:Ann --max 0
}

test_a_local_file_wins() {
    game Rival7 Ann 2024.01.01 10:00:00 >lichess:Ann
    fetch_well lichess:Ann
    assert_equal "$(stdout | rivals)" 7
    play 'open lichess:Ann' pgn
    assert_equal "$(stdout | rivals)" 7
}

test_a_players_games_come_oldest_first_from_either_site() {
    go_online
    local site
    for site in chesscom lichess; do
        stand_in generate $site Ann 5 hours=360
        fetch_well $site:Ann --max 3
        assert_equal "$(stdout | rivals)" '3 4 5'
        fetch_well $site:ann --since 2024-02-10
        assert_equal "$(stdout | rivals)" '4 5'
        fetch_well $site:Ann
        assert_equal "$(stdout | rivals)" '1 2 3 4 5'
        assert_has "$(stdout)" '%clk'
    done
    assert_has "$(stdout)" '%eval'
    assert_has "$(stdout)" '[Opening '
    assert_no_violations
}

test_a_game_has_many_addresses() {
    go_online
    stand_in generate lichess Ann 2
    local address
    for address in https://lichess.org/past0002{,abcd,/black,/white#3} lichess.org/past0002; do
        fetch_well "$address"
        assert_equal "$(stdout | rivals)" 2
    done
    play 'open https://lichess.org/past0001/black#2' fen
    assert_has "$(stdout)" 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w'
}

test_a_running_game_is_not_fetched() {
    go_online
    fetch_fails 'still being played' "https://lichess.org/$(stand_in game e4 e5 Nf3 Nc6 Bb5)"
    fetch_well lichess:Ann
    assert_equal "$(stdout)" ''
}

test_a_study_has_its_orientation_and_its_chapters_are_added_once() {
    go_online
    game Rival1 A 2024.01.01 10:00:00 - '1. e4 *' >study.pgn
    stand_in study abcdefgh study.pgn
    fetch_well https://lichess.org/study/abcdefgh --into s.pgn
    assert_has "$(cat s.pgn)" '[Orientation "white"]'

    printf '%s\n\n' "$(game Rival1 A 2024.01.01 10:00:00 - '1. e4 c5 *')" \
        "$(game Rival2 A 2024.01.01 10:00:00 - '1. d4 *')" >study.pgn
    stand_in study abcdefgh study.pgn
    fetch_well https://lichess.org/study/abcdefgh --into s.pgn
    assert_equal "$(rivals s.pgn)" '1 2'
    fetch_well https://lichess.org/study/abcdefgh/chap0002
    assert_equal "$(stdout | rivals)" 2
}

test_a_round_is_collected_as_its_games_end() {
    go_online
    local round=https://lichess.org/broadcast/open/round-1/round001
    { game Rival1 A 2024.01.01 10:00:00 - '1. e4 *' && game Rival2 B 2024.01.01 10:00:00; } >r.pgn
    stand_in round round001 r.pgn
    fetch_fails login $round
    export LICHESS_TOKEN=$STAND_IN_TOKEN
    fetch_well $round
    assert_equal "$(stdout | rivals)" '1 2'
    fetch_well $round --into all.pgn
    stand_in round-game round001 1 '1. e4 e5 0-1'
    fetch_well $round --into all.pgn
    assert_equal "$(rivals all.pgn)" '2 1'
}

test_an_archive_is_unpacked_and_its_games_are_added_once() {
    needs_library ZLIB
    go_online
    { game Rival1 A 2024.01.01 10:00:00 && game Rival2 A 2024.01.01 10:00:00; } | gzip >g.pgn.gz
    stand_in file g.pgn.gz g.pgn.gz
    fetch_well "$STAND_IN_URL/files/g.pgn.gz" --into all.pgn
    fetch_well "$STAND_IN_URL/files/g.pgn.gz" --into all.pgn
    assert_equal "$(rivals all.pgn)" '1 2'
}

test_into_asks_for_what_is_new_and_keeps_every_byte() {
    go_online
    printf '%% mine\n[White "Ann"]\n[Date "2030.01.01"]\n\n1.d4   {kept}  *' >all.pgn
    stand_in generate lichess Ann 3 hours=1000
    stand_in generate chesscom Ann 3 hours=1000
    cp all.pgn before.pgn
    fetch_well lichess:Ann --into all.pgn --max 2
    fetch_well chesscom:Ann --into all.pgn
    stand_in generate chesscom Ann 1
    : >"$STAND_IN_LOG"
    fetch_well lichess:Ann --into all.pgn
    fetch_well chesscom:Ann --into all.pgn
    assert_equal "$(rivals all.pgn)" '1 2 1 2 3 3 4'
    assert_equal "$(head -c "$(wc -c <before.pgn)" all.pgn)" "$(cat before.pgn)"
    assert_equal "$(count_requests since=)" "$(count_requests /api/games/user)"
    assert_equal "$(count_requests /2024/01/)" 0
    assert_no_violations
}

test_into_finds_games_that_turn_up_behind_the_newest() {
    go_online
    stand_in generate lichess Ann 3
    fetch_well lichess:Ann --into all.pgn
    {
        game Ann Rival4 2023.11.01 10:00:00 -
        game Ann Rival5 2024.01.03 11:00:00 5400+30
        game Ann Rival6 2024.01.03 12:00:00
    } | serve lichess Ann
    fetch_well lichess:Ann --into all.pgn
    assert_equal "$(rivals all.pgn)" '1 2 3 4 5 6'
}

test_a_game_that_was_saved_by_itself_hides_no_others() {
    go_online
    stand_in generate lichess Ann 4
    fetch_well https://lichess.org/past0004 --into all.pgn
    fetch_well lichess:Ann --into all.pgn
    assert_equal "$(rivals all.pgn)" '4 1 2 3'
}

test_pages_and_exercises_that_look_like_one_game_are_all_added() {
    local site number=0
    for site in training/abc01 training/abc02 'abcdefgh#10' 'abcdefgh#20'; do
        printf '[White "Rival%d"]\n[Site "https://lichess.org/%s"]\n\n1. e4 *\n\n' \
            $((++number)) "$site"
    done >exercises.pgn
    fetch_well exercises.pgn --into all.pgn
    assert_equal "$(rivals all.pgn)" '1 2 3 4'
}

test_a_date_that_leaves_a_gap_is_warned_of() {
    go_online
    stand_in generate lichess Ann 10
    fetch_well lichess:Ann --into all.pgn --max 3
    fetch lichess:Ann --into all.pgn --since 2024-01-08
    assert_stderr_has 'are left out'
}

test_into_goes_on_after_a_cut_or_a_stall() {
    go_online
    stand_in generate lichess Ann 6
    stand_in fault dateAsc cut-games 2
    fetch_fails 'the connection was cut' lichess:Ann --into all.pgn
    assert_equal "$(rivals all.pgn)" '1 2'
    stand_in fault dateAsc stall-after 1700 skip=1
    TABIYA_TIMEOUT=1 fetch_fails 'no answer has come' lichess:Ann --into all.pgn
    stand_in release
    fetch_well lichess:Ann --into all.pgn
    fetch_well lichess:Ann
    assert_equal "$(cat all.pgn)" "$(stdout)"
}

test_into_goes_on_after_a_signal() {
    go_online
    stand_in generate lichess Ann 5
    local signal
    for signal in TERM KILL; do
        stand_in fault dateAsc stall-games 3
        "$TABIYA" fetch lichess:Ann --into $signal.pgn 2>/dev/null &
        wait_until grep -qs Rival3 $signal.pgn
        kill -$signal $!
        wait $! 2>/dev/null || true
        assert_equal "$(rivals $signal.pgn)" '1 2 3'
        stand_in release
        fetch_well lichess:Ann --into $signal.pgn
        assert_equal "$(rivals $signal.pgn)" '1 2 3 4 5'
    done
}

test_a_full_disk_leaves_no_half_game() {
    go_online
    stand_in generate lichess Ann 30
    fetch_well lichess:Ann --into all.pgn --max 2
    (ulimit -f 4 && fetch_fails 'too large' lichess:Ann --into all.pgn)
    assert_equal "$(rivals all.pgn)" '1 2'
    assert_equal "$(ls -A)" all.pgn
}

test_games_that_another_copy_adds_meanwhile_are_not_added_again() {
    go_online
    stand_in generate lichess Ann 3
    stand_in fault dateAsc stall
    "$TABIYA" fetch lichess:Ann --into all.pgn &
    local first=$!
    wait_for_request dateAsc
    other_host_start
    other_host generate lichess Ann 2
    TABIYA_LICHESS_URL=$OTHER_HOST_URL fetch_well lichess:Ann --into all.pgn
    stand_in release
    wait $first
    assert_equal "$(rivals all.pgn)" '1 2 3'
}

test_a_file_that_is_overwritten_meanwhile_gets_no_gap() {
    go_online
    stand_in generate lichess Ann 5
    fetch_well lichess:Ann --into all.pgn --max 1
    cp all.pgn old.pgn
    stand_in fault dateAsc stall-games 3
    "$TABIYA" fetch lichess:Ann --into all.pgn 2>told &
    wait_until grep -qs Rival3 all.pgn
    cp old.pgn all.pgn
    stand_in release
    refute wait $!
    assert_file_has told 'all.pgn was overwritten'
    fetch_well lichess:Ann --into all.pgn
    assert_equal "$(rivals all.pgn)" '1 2 3 4 5'
}

test_nor_does_one_that_is_overwritten_before_the_first_game() {
    go_online
    stand_in generate lichess Ann 5
    fetch_well lichess:Ann --into old.pgn --max 1
    fetch_well lichess:Ann --into all.pgn --max 4
    local asked
    asked=$(count_requests dateAsc)
    stand_in fault dateAsc stall
    "$TABIYA" fetch lichess:Ann --into all.pgn 2>told &
    wait_until has_more_requests dateAsc "$asked"
    cp old.pgn all.pgn
    stand_in release
    refute wait $!
    assert_file_has told 'all.pgn was overwritten'
    assert cmp old.pgn all.pgn
}

test_a_bad_reply_leaves_the_output_as_it_was() {
    go_online
    stand_in generate lichess Ann 3
    stand_in generate chesscom Ann 3
    echo old >out.pgn
    local reason fault source
    for source in lichess:Ann chesscom:Ann; do
        while IFS='|' read -r reason fault; do
            # shellcheck disable=SC2086 # The fault is several words.
            stand_in fault 'dateAsc|/pgn' $fault
            fetch_fails "$reason" $source -o out.pgn
        done <<'END'
needs a login|status 401
access is denied (403|status 403
not found (404|html 404
a web page|html 200
not PGN|broken-json
was cut|cut 700
in the middle of a game|body [Event
END
    done
    stand_in fault archives broken-json
    fetch_fails JSON chesscom:Ann -o out.pgn
    stand_in fault files html 200
    fetch_fails 'a web page' "$STAND_IN_URL/files/a.pgn" -o out.pgn
    assert_equal "$(ls -A) $(cat out.pgn)" 'out.pgn old'
}

test_a_bad_game_is_kept_and_told_of() {
    go_online
    { game Rival1 A 2024.01.01 10:00:00 - '1. e4 Ke3 1-0' && game Rival2 A 2024.01.01 10:00:00; } >g
    stand_in file g.pgn g
    fetch "$STAND_IN_URL/files/g.pgn" -o out.pgn
    assert_status 1
    assert_stderr_has 'a game has an error'
    assert_equal "$(cat out.pgn)" "$(cat g)"
}

test_a_429_is_waited_out() {
    go_online
    stand_in generate lichess Ann 2
    stand_in fault dateAsc status 429 retry_after=1
    fetch lichess:Ann
    assert_status 0
    assert_stderr_has 'asks for a pause'
    assert_equal "$(stdout | rivals)" '1 2'
}

test_certificates_are_verified() {
    go_online https
    fetch_fails 'certificate cannot be verified' lichess:Ann
    assert_equal "$(count_requests .)" 0
}

test_the_token_goes_only_to_lichess() {
    go_online
    other_host_start
    export LICHESS_TOKEN=$STAND_IN_TOKEN
    game Rival1 A 2024.01.01 10:00:00 >g.pgn
    other_host file g.pgn g.pgn
    stand_in redirect /game/export/abcdefgh "$OTHER_HOST_URL/files/g.pgn"
    stand_in generate chesscom Ann 1
    fetch_well https://lichess.org/abcdefgh
    fetch_well "$OTHER_HOST_URL/files/g.pgn"
    fetch_well chesscom:Ann
    assert_equal "$(count_requests ' token') $(count_requests 'export.* token')" '1 1'
    assert_equal "$(grep -c anonymous "$OTHER_HOST_LOG") $(grep -c . "$OTHER_HOST_LOG")" '2 2'
}

test_a_script_waits_for_a_source_and_can_save_it() {
    go_online
    stand_in generate lichess Ann 3
    echo mine >lichess-Ann.pgn
    open_with lichess:Ann --game 2
    play pgn save 'open-also lichess.org/past0001' files
    assert_equal "$(stdout | rivals)" 2
    assert_has "$(stdout)" '2* lichess-past0001.pgn'
    assert_equal "$(cat lichess-Ann.pgn) $(rivals lichess-Ann-2.pgn)" 'mine 1 2 3'
    open_with lichess:Nobody
    try pgn
    assert_status 2
}

test_review_schedules_the_mistakes_of_a_name_on_a_site() {
    needs_library SQLITE
    go_online
    game Rival1 Ann 2024.01.01 10:00:00 300+3 "$BLUNDER" | serve chesscom Ann
    play 'keep chesscom-name=ann' 'keep nodes=2000'
    fetch chesscom:Ann --into all.pgn --review
    assert_status 0
    assert_stderr_has 'Reviewed 1 game: 1 mistake of yours'
    assert_has "$(cat all.pgn)" BlackAccuracy
    assert_equal "$("$TABIYA" due --count)" 1
}

test_fetch_takes_new_games_to_review_and_drill() {
    needs_library SQLITE
    go_online
    refused 'give your name first' fetch
    game Rival1 Ann 2024.01.02 10:00:00 300+3 "$BLUNDER" | serve lichess Ann
    game ann_c Rival2 2024.01.01 10:00:00 | serve chesscom ann_c
    printf '[Orientation "white"]\n\n1. d4 d5 *\n' >white.pgn
    play 'keep lichess-name=Ann' 'keep chesscom-name=ann_c' 'keep nodes=2000' \
        'open white.pgn' 'train add'
    play fetch pgn
    assert_has "$(stdout)" '2 new games. Reviewed 2 games: 1 mistake of yours, 1 forgotten move.'
    assert_has "$(stdout)" 'has 2 positions'
    assert_equal "$(stdout | rivals)" 1
    assert_equal "$(grep -c WhiteAccuracy "$(find "$HOME" -name my-games.pgn)")" 2
    play fetch fetch
    assert_has "$(stdout)" '0 new games. Nothing was reviewed.'
    play fetch deviations
    assert_has "$(stdout)" 'You left the book in 1 game'
}

test_a_first_fetch_that_is_cut_leaves_no_gap() {
    go_online
    stand_in generate lichess Ann 6
    stand_in fault dateDesc cut-games 3
    try 'set lichess-name=Ann' 'set nodes=50' fetch fetch
    assert_stderr_has 'But 127.0.0.1'
    assert_equal "$(rivals "$(find "$HOME" -name my-games.pgn)")" '1 2 3 4 5 6'
}

test_a_review_goes_into_a_game_that_has_been_annotated() {
    go_online
    stand_in generate lichess Ann 1
    local file=$HOME/.local/share/tabiya/my-games.pgn
    mkdir -p "${file%/*}"
    fetch_well lichess:Ann --into "$file"
    play 'set lichess-name=Ann' 'set nodes=50' "open $file" 'comment Mine' save fetch
    assert_file_has "$file" Mine
    assert_file_has "$file" WhiteAccuracy
}

test_trouble_with_one_site_does_not_stop_the_other() {
    go_online
    stand_in generate chesscom Ann 1
    try 'set lichess-name=Nobody' 'set chesscom-name=Ann' 'set nodes=100' fetch pgn
    assert_status 1
    assert_stderr_has 'not found'
    assert_equal "$(stdout | rivals)" 1
}

run_tests
