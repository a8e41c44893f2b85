libtabiya_a_SOURCES += \
	src/online/watch/bridge.c src/online/watch/bridge.h \
	src/online/watch/coverage.c src/online/watch/coverage.h \
	src/online/watch/fields.c src/online/watch/fields.h \
	src/online/watch/game_stream.c src/online/watch/game_stream.h \
	src/online/watch/messages.c src/online/watch/messages.h \
	src/online/watch/overlay.c src/online/watch/overlay.h \
	src/online/watch/positions.c src/online/watch/positions.h \
	src/online/watch/round.c src/online/watch/round.h \
	src/online/watch/source.c src/online/watch/source.h \
	src/online/watch/tv.c src/online/watch/tv.h
