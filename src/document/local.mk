libtabiya_a_SOURCES += \
	src/document/document.c src/document/document.h \
	src/document/explorer.c src/document/explorer.h \
	src/document/folds.c src/document/folds.h \
	src/document/game_list.c src/document/game_list.h \
	src/document/history.c src/document/history.h \
	src/document/recent.c src/document/recent.h \
	src/document/recovery.c src/document/recovery.h \
	src/document/recovery_file.c src/document/recovery_file.h
