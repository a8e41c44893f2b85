libtabiya_a_SOURCES += \
	src/review/judge.c src/review/judge.h \
	src/review/notes.c src/review/notes.h \
	src/review/review.c src/review/review.h \
	src/review/summary.c src/review/summary.h
