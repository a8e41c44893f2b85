# cmocka programs, each built from the .c file of its name. The TAP driver allows one group in each.
unit_tests += \
	tests/unit/app_drill_test \
	tests/unit/base_file_test \
	tests/unit/base_safe_file_test \
	tests/unit/base_text_test \
	tests/unit/base_turns_test \
	tests/unit/base_utf8_test \
	tests/unit/chess_fen_test \
	tests/unit/chess_move_input_test \
	tests/unit/chess_outcome_test \
	tests/unit/chess_perft_test \
	tests/unit/chess_premove_test \
	tests/unit/chess_random_games_test \
	tests/unit/chess_san_test \
	tests/unit/db_book_builder_test \
	tests/unit/db_database_test \
	tests/unit/db_loading_test \
	tests/unit/db_main_lines_test \
	tests/unit/db_save_test \
	tests/unit/engine_test \
	tests/unit/game_annotation_test \
	tests/unit/game_clock_test \
	tests/unit/game_embedded_test \
	tests/unit/game_openings_test \
	tests/unit/game_replace_test \
	tests/unit/game_search_test \
	tests/unit/game_tree_test \
	tests/unit/pgn_limits_test \
	tests/unit/pgn_random_test \
	tests/unit/pgn_reader_test \
	tests/unit/pgn_fast_path_test \
	tests/unit/pgn_wild_test \
	tests/unit/review_reason_test \
	tests/unit/tablebase_probe_test \
	tests/unit/train_goal_test \
	tests/unit/train_progress_test \
	tests/unit/uci_review_test
