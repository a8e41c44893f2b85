libtabiya_a_SOURCES += \
	src/uci/client.c src/uci/client.h \
	src/uci/engine_tables.c src/uci/engine_tables.h \
	src/uci/fallback_book.c src/uci/fallback_book.h \
	src/uci/invocation.c src/uci/invocation.h \
	src/uci/levels.c src/uci/levels.h \
	src/uci/process.c src/uci/process.h \
	src/uci/protocol.c src/uci/protocol.h \
	src/uci/settings.c src/uci/settings.h
