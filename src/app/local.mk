libtabiya_a_SOURCES += \
	src/app/advice.c src/app/advice.h \
	src/app/analysis.c src/app/analysis.h \
	src/app/app.c src/app/app.h \
	src/app/arguments.c src/app/arguments.h \
	src/app/background.c src/app/background.h \
	src/app/command.c src/app/command.h \
	src/app/command_table.c \
	src/app/commands_annotate.c \
	src/app/commands_arrows.c \
	src/app/commands_board.c \
	src/app/commands_clock.c \
	src/app/commands_comment.c \
	src/app/commands_edit.c \
	src/app/commands_export.c \
	src/app/commands_files.c \
	src/app/commands_list.c \
	src/app/commands_navigate.c \
	src/app/commands_opponent.c \
	src/app/commands_panel.c \
	src/app/commands_play.c \
	src/app/commands_recover.c \
	src/app/commands_reference.c \
	src/app/commands_review.c \
	src/app/commands_search.c \
	src/app/commands_settings.c \
	src/app/commands_show.c \
	src/app/commands_tags.c \
	src/app/commands_train.c \
	src/app/commands_tree.c src/app/commands_tree.h \
	src/app/commands_variations.c \
	src/app/complete.c src/app/complete.h \
	src/app/describe.c src/app/describe.h \
	src/app/dialog.c src/app/dialog.h \
	src/app/editor.c src/app/editor.h \
	src/app/engine_settings.c src/app/engine_settings.h \
	src/app/engines.c src/app/engines.h \
	src/app/hand.c src/app/hand.h \
	src/app/handlers.h \
	src/app/help.c src/app/help.h \
	src/app/keymap.c src/app/keymap.h \
	src/app/mode.c src/app/mode.h \
	src/app/move_run.c src/app/move_run.h \
	src/app/near_miss.c src/app/near_miss.h \
	src/app/new_game.c src/app/new_game.h \
	src/app/opponent.c src/app/opponent.h \
	src/app/option_table.c \
	src/app/options.c src/app/options.h \
	src/app/paste.c src/app/paste.h \
	src/app/play.c src/app/play.h \
	src/app/position_editor.c src/app/position_editor.h \
	src/app/rc_file.c src/app/rc_file.h \
	src/app/reading.c src/app/reading.h \
	src/app/reviewing.c src/app/reviewing.h \
	src/app/setup_words.c src/app/setup_words.h \
	src/app/sketch.h \
	src/app/tag_date.c src/app/tag_date.h \
	src/app/timing.c src/app/timing.h \
	src/app/training.c src/app/training.h
