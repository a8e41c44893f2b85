libtabiya_a_SOURCES += \
	src/app/engines/choice.c src/app/engines/choice.h \
	src/app/engines/engines.c src/app/engines/engines.h
