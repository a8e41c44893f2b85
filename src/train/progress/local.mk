libtabiya_a_SOURCES += \
	src/train/progress/cards.c src/train/progress/cards.h \
	src/train/progress/exercises.c src/train/progress/exercises.h \
	src/train/progress/fsrs.c src/train/progress/fsrs.h \
	src/train/progress/journal.c src/train/progress/journal.h \
	src/train/progress/knowledge.c src/train/progress/knowledge.h \
	src/train/progress/marks.c src/train/progress/marks.h \
	src/train/progress/rating.c src/train/progress/rating.h \
	src/train/progress/schedule.c src/train/progress/schedule.h \
	src/train/progress/shelf.c src/train/progress/shelf.h \
	src/train/progress/store.c src/train/progress/store.h \
	src/train/progress/tables.c src/train/progress/tables.h
