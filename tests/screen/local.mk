# Scripts that run the real program in tmux. See tests/support/screen.sh.
script_tests += \
	tests/screen/analysis_engine_test.sh \
	tests/screen/annotate_test.sh \
	tests/screen/clipboard_test.sh \
	tests/screen/clock_test.sh \
	tests/screen/dedupe_test.sh \
	tests/screen/engine_loading_test.sh \
	tests/screen/engine_test.sh \
	tests/screen/explorer_test.sh \
	tests/screen/export_test.sh \
	tests/screen/finding_test.sh \
	tests/screen/game_list_test.sh \
	tests/screen/login_test.sh \
	tests/screen/mouse_test.sh \
	tests/screen/new_game_test.sh \
	tests/screen/openings_test.sh \
	tests/screen/lichess_test.sh \
	tests/screen/look_test.sh \
	tests/screen/opponent_test.sh \
	tests/screen/play_test.sh \
	tests/screen/prompt_test.sh \
	tests/screen/recovery_test.sh \
	tests/screen/replay_test.sh \
	tests/screen/train_test.sh \
	tests/screen/tree_test.sh \
	tests/screen/watch_test.sh \
	tests/screen/saving_test.sh \
	tests/screen/setup_test.sh \
	tests/screen/fetch_test.sh \
	tests/screen/reports_test.sh \
	tests/screen/review_test.sh \
	tests/screen/several_files_test.sh \
	tests/screen/summary_test.sh \
	tests/screen/tablebase_test.sh \
	tests/screen/terminal_test.sh
