# Scripts that run the real program without a terminal. See tests/support/tap.sh.
script_tests += \
	tests/cli/annotate_test.sh \
	tests/cli/archives_test.sh \
	tests/cli/board_options_test.sh \
	tests/cli/clock_test.sh \
	tests/cli/completion_test.sh \
	tests/cli/engine_faults_test.sh \
	tests/cli/opponent_test.sh \
	tests/cli/real_engines_test.sh \
	tests/cli/explorer_test.sh \
	tests/cli/export_test.sh \
	tests/cli/uci_test.sh \
	tests/cli/keep_test.sh \
	tests/cli/lichess_test.sh \
	tests/cli/filter_test.sh \
	tests/cli/game_list_test.sh \
	tests/cli/login_test.sh \
	tests/cli/new_game_test.sh \
	tests/cli/notation_test.sh \
	tests/cli/openings_test.sh \
	tests/cli/rc_file_test.sh \
	tests/cli/saving_test.sh \
	tests/cli/reading_test.sh \
	tests/cli/repertoire_test.sh \
	tests/cli/schedule_test.sh \
	tests/cli/train_test.sh \
	tests/cli/tree_test.sh \
	tests/cli/watch_test.sh \
	tests/cli/several_files_test.sh \
	tests/cli/share_test.sh \
	tests/cli/overwrite_test.sh \
	tests/cli/plain_edit_test.sh \
	tests/cli/plain_files_test.sh \
	tests/cli/plain_play_test.sh \
	tests/cli/puzzle_file_test.sh \
	tests/cli/setup_test.sh \
	tests/cli/review_test.sh
