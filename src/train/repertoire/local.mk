libtabiya_a_SOURCES += \
	src/train/repertoire/deviations.c src/train/repertoire/deviations.h \
	src/train/repertoire/gaps.c src/train/repertoire/gaps.h \
	src/train/repertoire/repertoire.c src/train/repertoire/repertoire.h
