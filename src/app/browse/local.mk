libtabiya_a_SOURCES += \
	src/app/browse/dedupe.c \
	src/app/browse/hand.c src/app/browse/hand.h \
	src/app/browse/keys.c \
	src/app/browse/list.c src/app/browse/list.h \
	src/app/browse/navigate.c \
	src/app/browse/panel.c \
	src/app/browse/reference_games.c \
	src/app/browse/search.c \
	src/app/browse/show.c \
	src/app/browse/tree.c src/app/browse/tree.h
