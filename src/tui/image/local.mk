tabiya_SOURCES += \
	src/tui/image/display.c src/tui/image/display.h \
	src/tui/image/protocol.c src/tui/image/protocol.h \
	src/tui/image/support.c src/tui/image/support.h
