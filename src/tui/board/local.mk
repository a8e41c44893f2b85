tabiya_SOURCES += \
	src/tui/board/board.c src/tui/board/board.h \
	src/tui/board/mouse.c src/tui/board/mouse.h \
	src/tui/board/paint.c src/tui/board/paint.h \
	src/tui/board/picture.c src/tui/board/picture.h \
	src/tui/board/piece_art.c src/tui/board/piece_art.h \
	src/tui/board/scene.c src/tui/board/scene.h \
	src/tui/board/text.c src/tui/board/text.h
