libtabiya_a_SOURCES += \
	src/app/lichess/dialog.c src/app/lichess/dialog.h \
	src/app/lichess/lichess.c \
	src/app/lichess/mode.c src/app/lichess/mode.h \
	src/app/lichess/offer.c src/app/lichess/offer.h \
	src/app/lichess/sending.c src/app/lichess/sending.h \
	src/app/lichess/session.c src/app/lichess/session.h \
	src/app/lichess/sitting.c src/app/lichess/sitting.h \
	src/app/lichess/state.c src/app/lichess/state.h \
	src/app/lichess/watch.c src/app/lichess/watch.h \
	src/app/lichess/watch_file.c src/app/lichess/watch_file.h
