libtabiya_a_SOURCES += \
	src/train/lesson/course_due.c \
	src/train/lesson/course_endgames.c \
	src/train/lesson/course_game.c \
	src/train/lesson/course_puzzles.c \
	src/train/lesson/course_rated.c \
	src/train/lesson/courses.h \
	src/train/lesson/lesson.c src/train/lesson/lesson.h \
	src/train/lesson/referee.c src/train/lesson/referee.h \
	src/train/lesson/words.c src/train/lesson/words.h
