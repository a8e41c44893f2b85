libtabiya_a_SOURCES += \
	src/online/play/live_game.c src/online/play/live_game.h \
	src/online/play/lobby.c src/online/play/lobby.h \
	src/online/play/record.c src/online/play/record.h \
	src/online/play/terms.c src/online/play/terms.h \
	src/online/play/words.c src/online/play/words.h
