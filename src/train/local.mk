libtabiya_a_SOURCES += \
	src/train/drill.c src/train/drill.h \
	src/train/drill_plan.c src/train/drill_plan.h \
	src/train/drill_visible.c \
	src/train/lesson.c src/train/lesson.h \
	src/train/lesson_words.c src/train/lesson_words.h
