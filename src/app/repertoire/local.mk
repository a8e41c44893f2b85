libtabiya_a_SOURCES += \
	src/app/repertoire/deviations.c \
	src/app/repertoire/gaps.c \
	src/app/repertoire/shown.c src/app/repertoire/shown.h
