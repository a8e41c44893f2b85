#!/usr/bin/env bash
# Unsaved work outlives the program, however that ends.
# shellcheck source=../support/screen.sh
source "$(dirname "$0")/../support/screen.sh"

recovery_files() {
    find "$HOME" -name 'recovery-*.pgn'
}

is_kept() {
    grep -qsF -- "$1" "$XDG_STATE_HOME"/tabiya/recovery-*.pgn
}

nothing_is_kept() {
    [[ -z $(find "$HOME" -name 'recovery-*') ]]
}

start_and_play() {
    screen_start
    wait_for 'White to move'
    screen_enter "$1"
    wait_for "1. $1"
}

kill_once_kept() {
    wait_until is_kept "$1"
    screen_signal KILL
    wait_for_exit 137
}

start_and_recover() {
    screen_start
    wait_for "Unsaved work was found: \`recover\` loads it."
    screen_enter :recover
    wait_for "$1"
}

write_three_games() {
    printf '[Round "%s"]\n\n1.%s   *\n\n' 1 e4 2 d4 3 c4 >games.pgn
}

moves_in() {
    "$TABIYA" export --to san "$1" | paste -sd, -
}

test_the_computer_does_not_move_for_you_in_a_recovered_game() {
    screen_start --play black --level 1
    kill_once_kept '1. '
    screen_start --play white --level 1
    screen_enter :recover
    wait_for 'Recovered 1 game.'
    screen_enter :end
    wait_for 'Black to move. To go on with the computer'
}

test_work_is_recovered_after_a_kill() {
    start_and_play e4
    kill_once_kept '1. e4'
    assert_equal "$(find "$HOME" -name 'recovery-*.pgn' -perm 600)" "$(recovery_files)"
    start_and_recover 'Recovered 1 game.'
    screen_enter ':wq game.pgn'
    wait_for_exit 0
    assert_equal "$(moves_in game.pgn)" e4
    assert nothing_is_kept
}

test_work_is_recovered_after_a_hang_up() {
    start_and_play e4
    screen_hang_up
    wait_for_exit 129
    start_and_recover '1. e4'
}

test_a_crash_restores_the_terminal_and_work_is_recovered() {
    needs_no_tsan
    ulimit -c 0
    ASAN_OPTIONS=$ASAN_OPTIONS:handle_segv=0 start_and_play e4
    wait_until is_kept '1. e4'
    screen_signal SEGV
    wait_for_exit 139
    assert_terminal_restored
    start_and_recover '1. e4'
}

test_a_comment_that_is_being_typed_outlives_a_hang_up() {
    start_and_play e4
    screen_enter :comment
    screen_type 'Best by te'
    wait_for 'Best by te'
    screen_hang_up
    wait_for_exit 129
    assert is_kept '{Best by te}'

    screen_start --plain
    wait_for 'White>'
    screen_type 'comment Plain so f'
    wait_for 'Plain so f'
    screen_signal HUP
    wait_for_exit 129
    assert is_kept '{Plain so f}'
}

test_any_signal_that_ends_it_restores_the_terminal() {
    start_and_play e4
    screen_signal USR1
    wait_for_exit $((128 + $(kill -l USR1)))
    assert_terminal_restored
    assert is_kept '1. e4'
}

# A sanitizer cannot run under a limit of address space, but has a limit of its own.
test_running_out_of_memory_restores_the_terminal() {
    needs_no_tsan
    local mode limit='ulimit -v 100000'
    if grep -q __asan_init "$TABIYA"; then
        limit=true
        ASAN_OPTIONS+=:allocator_may_return_null=1:max_allocation_size_mb=16:detect_leaks=0:log_path=stderr
    fi
    awk 'BEGIN { for (i = 0; i < 3000000; i++) print "*\n" }' >many.pgn
    for mode in '' --plain; do
        screen_start_command bash -c "$limit; exec \"\$0\" $mode" "$TABIYA"
        wait_for 'White to move'
        screen_enter ':open many.pgn'
        screen_enter ':game 3000000'
        wait_for_exit 2
        assert_terminal_restored
        wait_for 'out of memory'
    done
}

test_plain_mode_keeps_and_mentions_work_too() {
    screen_start --plain
    wait_for 'White>'
    screen_enter e4
    kill_once_kept '1. e4'
    screen_start --plain
    wait_for 'Unsaved work was found'
}

test_a_script_neither_mentions_nor_leaves_work() {
    start_and_play e4
    screen_stop
    run "$TABIYA" <<<d4
    assert_stdout ''
    assert_stderr ''
    assert is_kept '1. e4'
    refute is_kept '1. d4'
}

test_saving_undoing_and_quitting_leave_nothing() {
    start_and_play e4
    wait_until is_kept '1. e4'
    screen_keys u
    wait_until nothing_is_kept
    screen_enter d4
    wait_until is_kept '1. d4'
    screen_enter ':save game.pgn'
    wait_until nothing_is_kept
    screen_enter d5
    wait_until is_kept '1. d4 d5'
    screen_keys q n
    wait_for_exit 0
    assert nothing_is_kept
}

test_changes_since_the_last_save_return_to_their_places() {
    write_three_games
    screen_start games.pgn
    wait_for games.pgn
    local line
    for line in delete-game new b3 save 'game 3' end b6 'game 1' delete-game new g3; do
        screen_enter ":$line"
    done
    kill_once_kept '1. g3'
    assert_equal "$(moves_in games.pgn)" d4,c4,b3

    cd "$HOME" || exit
    start_and_recover 'Recovered changes to 3 games of games.pgn.'
    screen_enter :wq
    wait_for_exit 0
    assert_equal "$(moves_in "$OLDPWD/games.pgn")" 'c4,b3 b6,g3'
    assert_file_has "$OLDPWD/games.pgn" '1.c4   *'
}

test_work_on_a_file_that_has_changed_comes_back_as_new_games() {
    write_three_games
    screen_start games.pgn
    wait_for games.pgn
    screen_keys End
    screen_enter e5
    kill_once_kept '1. e4 e5'
    echo '1. f4 *' >games.pgn
    run "$TABIYA" games.pgn <<<$'recover\nsave'
    assert_stdout_has 'because games.pgn has changed'
    assert_equal "$(moves_in games.pgn)" 'f4,e4 e5'
}

open_three_games_and_enter() {
    local line
    write_three_games
    screen_start games.pgn
    wait_for games.pgn
    for line in "$@"; do
        screen_enter ":$line"
    done
}

test_a_deletion_is_made_again_in_a_file_that_was_touched() {
    open_three_games_and_enter delete-game
    kill_once_kept '%delete 1'
    touch -t 200001010000 games.pgn
    run "$TABIYA" <<<$'recover\nsave'
    assert_equal "$(moves_in games.pgn)" d4,c4
    assert nothing_is_kept
}

test_a_deletion_that_no_longer_applies_does_not_hide_older_work() {
    start_and_play g3
    kill_once_kept '1. g3'
    touch -t 200001010000 "$(recovery_files)"
    open_three_games_and_enter delete-game
    kill_once_kept '%delete 1'
    echo '1. f4 *' >games.pgn
    run "$TABIYA" <<<$'recover\nrecover\nsave older.pgn'
    assert_stdout_has 'No game was deleted again, because games.pgn has changed.'
    assert_equal "$(moves_in older.pgn) $(moves_in games.pgn)" 'g3 f4'
    assert nothing_is_kept
}

test_a_saved_deletion_that_was_undone_returns_to_its_place() {
    open_three_games_and_enter 'game 2' delete-game save undo
    kill_once_kept '%add 2'
    assert_equal "$(moves_in games.pgn)" e4,c4
    run "$TABIYA" <<<$'recover\nsave'
    assert_equal "$(moves_in games.pgn)" e4,d4,c4
}

test_the_newest_comes_first_and_undo_does_not_lose_it() {
    start_and_play e4
    screen_stop
    touch -t 200001010000 "$(recovery_files)"
    start_and_play d4
    screen_stop
    start_and_recover "There is more to \`recover\`."
    wait_for '1. d4'
    screen_keys u q
    wait_for_exit 0
    assert is_kept '1. e4'
    assert is_kept '1. d4'
}

# leave_games PGN...: as a run that was killed would, having added them.
leave_games() {
    mkdir -p "$XDG_STATE_HOME/tabiya"
    {
        echo '%tabiya-recovery 1'
        printf '%%add\n%s\n' "$@"
    } >"$XDG_STATE_HOME/tabiya/recovery-1.pgn"
}

test_games_without_moves_are_all_recovered() {
    leave_games '[FEN "k7/8/8/8/8/8/8/KR6 w - - 0 1"] *' '[White "Tal"] *' '1. e4 *'
    run "$TABIYA" <<<$'recover\nsave games.pgn'
    assert_file_has games.pgn k7/8/8/8/8/8/8/KR6
    assert_file_has games.pgn Tal
    assert_file_has games.pgn '1. e4'
}

test_a_recovered_game_does_not_get_the_clock_of_the_empty_one() {
    leave_games '[TimeControl "600"] 1. e4 *'
    run "$TABIYA" --clock 1+0 <<<$'recover\nclock'
    assert_stdout 'No clock'
}

test_work_whose_recovery_was_undone_outlasts_a_save() {
    leave_games '1. e4 *'
    run "$TABIYA" <<<$'recover\nundo\nd4\nsave games.pgn'
    assert_equal "$(moves_in games.pgn)" d4
    assert is_kept '1. e4'
}

test_work_whose_recovery_was_undone_outlasts_other_work() {
    leave_games '1. e4 *'
    start_and_recover '1. e4'
    wait_until test ! -e "$XDG_STATE_HOME/tabiya/recovery-1.pgn"
    screen_keys u
    screen_enter d4
    wait_until is_kept '1. d4'
    screen_enter :q!
    wait_for_exit 0
    assert is_kept '1. e4'
    refute is_kept '1. d4'
}

test_an_undo_straight_after_a_save_is_kept() {
    write_three_games
    screen_start games.pgn
    wait_for games.pgn
    screen_keys End
    screen_enter e5
    wait_for_match '1\. e4 +e5'
    screen_keys s u ']'
    wait_for 'game 2 of 3'
    assert_equal "$(moves_in games.pgn)" 'e4 e5,d4,c4'
    wait_until is_kept '1. e4 *'
}

test_two_running_copies_do_not_disturb_each_other() {
    start_and_play e4
    wait_until is_kept '1. e4'
    (
        SCREEN=''
        screen_start
        wait_for 'White to move'
        assert screen_lacks 'Unsaved work'
        screen_enter :recover
        wait_for 'There is nothing to recover'
        screen_enter d4
        wait_until is_kept '1. d4'
        screen_enter :q!
        wait_for_exit 0
    )
    assert is_kept '1. e4'
    refute is_kept '1. d4'
}

test_a_state_folder_that_cannot_be_written_is_reported() {
    touch "$HOME/.local"
    start_and_play e4
    wait_for 'No recovery file is kept'
}

# suspend_and_resume ARGUMENT...: under a shell with job control.
suspend_and_resume() {
    PS1='shell$ ' screen_start_command "$BASH" --norc --noediting -i
    screen_enter "stty -g >before; $(printf '%q ' "$TABIYA" "$@")"
    wait_for 'White to move'
    screen_enter e4
    wait_for 'Black to move'
    screen_keys C-z
    wait_for Stopped
    assert is_kept '1. e4'
    assert screen_property_is alternate_on 0
    assert screen_property_is mouse_any_flag 0
    screen_enter 'stty -g >after; fg'
}

test_ctrl_z_suspends_and_resumes_the_screen() {
    suspend_and_resume
    wait_on_screen screen_property_is alternate_on 1
    wait_for '1. e4'
    screen_enter e5
    wait_for_match '1\. e4 +e5'
    assert cmp before after
}

test_ctrl_z_suspends_and_resumes_plain_mode() {
    suspend_and_resume --plain
    wait_until test -s after
    screen_enter e5
    wait_for 'After 1... e5'
    assert cmp before after
}

test_a_bad_line_of_tabiyarc_shows_on_the_status_line() {
    mkdir -p "$XDG_CONFIG_HOME/tabiya"
    printf 'bind z e4\nset colour=red\n' >"$XDG_CONFIG_HOME/tabiya/tabiyarc"
    screen_start
    wait_for "tabiyarc:2:1: warning: there is no option 'colour'"
    screen_keys z
    wait_for '1. e4'
}

run_tests
