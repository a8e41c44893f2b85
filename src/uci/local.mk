libtabiya_a_SOURCES += \
	src/uci/client.c src/uci/client.h \
	src/uci/process.c src/uci/process.h \
	src/uci/protocol.c src/uci/protocol.h
