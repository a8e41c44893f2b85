libtabiya_a_SOURCES += \
	src/online/fetch/collection.c src/online/fetch/collection.h \
	src/online/fetch/download.c src/online/fetch/download.h \
	src/online/fetch/fetch.c src/online/fetch/fetch.h \
	src/online/fetch/from_chesscom.c \
	src/online/fetch/from_file.c \
	src/online/fetch/from_lichess.c \
	src/online/fetch/frontier.c src/online/fetch/frontier.h \
	src/online/fetch/identity.c src/online/fetch/identity.h \
	src/online/fetch/source.c src/online/fetch/source.h \
	src/online/fetch/spool.c src/online/fetch/spool.h
