libtabiya_a_SOURCES += \
	src/base/ascii.h \
	src/base/base64.c src/base/base64.h \
	src/base/block.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/calendar.c src/base/calendar.h \
	src/base/checksum.c src/base/checksum.h \
	src/base/clamp.h \
	src/base/compiler.h \
	src/base/cpu.c src/base/cpu.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/fold.c src/base/fold.h \
	src/base/intern.c src/base/intern.h \
	src/base/memory.c src/base/memory.h \
	src/base/monotonic.c src/base/monotonic.h \
	src/base/parallel.c src/base/parallel.h \
	src/base/plural.h \
	src/base/random.c src/base/random.h \
	src/base/slice.c src/base/slice.h \
	src/base/turns.c src/base/turns.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/width.c src/base/width.h \
	src/base/words.c src/base/words.h
