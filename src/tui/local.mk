tabiya_SOURCES += \
	src/tui/draw.c src/tui/draw.h \
	src/tui/layout.c src/tui/layout.h \
	src/tui/line_editor.c src/tui/line_editor.h \
	src/tui/prompt.c src/tui/prompt.h \
	src/tui/score.c src/tui/score.h \
	src/tui/screen.c src/tui/screen.h \
	src/tui/signals.c src/tui/signals.h \
	src/tui/terminal.c src/tui/terminal.h \
	src/tui/theme.c src/tui/theme.h \
	src/tui/view_board.c src/tui/view_board.h \
	src/tui/view_games.c src/tui/view_games.h \
	src/tui/view_menu.c src/tui/view_menu.h \
	src/tui/view_moves.c src/tui/view_moves.h \
	src/tui/view_pager.c src/tui/view_pager.h \
	src/tui/view_players.c src/tui/view_players.h \
	src/tui/view_status.c src/tui/view_status.h \
	src/tui/wait.c src/tui/wait.h
