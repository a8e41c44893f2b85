libtabiya_a_SOURCES += \
	src/app/engines/engines.c src/app/engines/engines.h
