libtabiya_a_SOURCES += \
	src/review/breakdown.c src/review/breakdown.h \
	src/review/breakdown_table.c src/review/breakdown_table.h \
	src/review/ending.c src/review/ending.h \
	src/review/exchange.c src/review/exchange.h \
	src/review/judge.c src/review/judge.h \
	src/review/material.c src/review/material.h \
	src/review/motif.c src/review/motif.h \
	src/review/notes.c src/review/notes.h \
	src/review/phase.c src/review/phase.h \
	src/review/reason.c src/review/reason.h \
	src/review/reason_note.c src/review/reason_note.h \
	src/review/review.c src/review/review.h \
	src/review/sentence.c src/review/sentence.h \
	src/review/solver.c src/review/solver.h \
	src/review/summary.c src/review/summary.h \
	src/review/time_trouble.c src/review/time_trouble.h
