libtabiya_a_SOURCES += \
	src/app/train/answers.c src/app/train/answers.h \
	src/app/train/backlog.c src/app/train/backlog.h \
	src/app/train/board.c src/app/train/board.h \
	src/app/train/debrief.c src/app/train/debrief.h \
	src/app/train/mode.c src/app/train/mode.h \
	src/app/train/my_games.c \
	src/app/train/retell.c src/app/train/retell.h \
	src/app/train/shelving.c src/app/train/shelving.h \
	src/app/train/site_name.c src/app/train/site_name.h \
	src/app/train/state.c src/app/train/state.h \
	src/app/train/train.c \
	src/app/train/training.c src/app/train/training.h
