libtabiya_a_SOURCES += \
	src/train/bare_king.h \
	src/train/drill.c src/train/drill.h \
	src/train/drill_plan.c src/train/drill_plan.h \
	src/train/drill_visible.c \
	src/train/endgames.c src/train/endgames.h \
	src/train/fingerprint.c src/train/fingerprint.h \
	src/train/goal.c src/train/goal.h \
	src/train/kbnk.c src/train/kbnk.h \
	src/train/kpk.c src/train/kpk.h \
	src/train/mate_search.c src/train/mate_search.h \
	src/train/proof.h \
	src/train/theory.c src/train/theory.h
