libtabiya_a_SOURCES += \
	src/io/codepage.c src/io/codepage.h \
	src/io/guess.c src/io/guess.h \
	src/io/stream.c src/io/stream.h \
	src/io/transcode.c src/io/transcode.h \
	src/io/unpack.c src/io/unpack.h
