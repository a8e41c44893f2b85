libtabiya_a_SOURCES += \
	src/app/play/advice.c src/app/play/advice.h \
	src/app/play/clock.c src/app/play/clock.h \
	src/app/play/computer.c \
	src/app/play/ending.c \
	src/app/play/manners.c src/app/play/manners.h \
	src/app/play/move_run.c src/app/play/move_run.h \
	src/app/play/new_game.c \
	src/app/play/opponent.c src/app/play/opponent.h \
	src/app/play/play.c src/app/play/play.h \
	src/app/play/premoving.c src/app/play/premoving.h \
	src/app/play/rematch.c src/app/play/rematch.h \
	src/app/play/resuming.c src/app/play/resuming.h \
	src/app/play/timing.c src/app/play/timing.h
