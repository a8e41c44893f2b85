tabiya_SOURCES += \
	src/cli/plain/narrator.c src/cli/plain/narrator.h \
	src/cli/plain/plain.c src/cli/plain/plain.h \
	src/cli/plain/script.c src/cli/plain/script.h
