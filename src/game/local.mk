libtabiya_a_SOURCES += \
	src/game/edit.c src/game/edit.h \
	src/game/game.c src/game/game.h \
	src/game/line.c src/game/line.h \
	src/game/nag.c src/game/nag.h \
	src/game/tags.c src/game/tags.h \
	src/game/walk.c src/game/walk.h
