libtabiya_a_SOURCES += \
	src/app/all/features.c src/app/all/features.h
