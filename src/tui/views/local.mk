tabiya_SOURCES += \
	src/tui/views/analysis.c src/tui/views/analysis.h \
	src/tui/views/figures.c src/tui/views/figures.h \
	src/tui/views/game.c src/tui/views/game.h \
	src/tui/views/games.c src/tui/views/games.h \
	src/tui/views/games_table.c src/tui/views/games_table.h \
	src/tui/views/graph.c src/tui/views/graph.h \
	src/tui/views/menu.c src/tui/views/menu.h \
	src/tui/views/moves.c src/tui/views/moves.h \
	src/tui/views/pager.c src/tui/views/pager.h \
	src/tui/views/players.c src/tui/views/players.h \
	src/tui/views/score.c src/tui/views/score.h \
	src/tui/views/setup.c src/tui/views/setup.h \
	src/tui/views/status.c src/tui/views/status.h \
	src/tui/views/title.c src/tui/views/title.h \
	src/tui/views/training.c src/tui/views/training.h \
	src/tui/views/tree.c src/tui/views/tree.h \
	src/tui/views/welcome.c src/tui/views/welcome.h
