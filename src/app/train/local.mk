libtabiya_a_SOURCES += \
	src/app/train/commands.c \
	src/app/train/training.c src/app/train/training.h
