libtabiya_a_SOURCES += \
	src/dedupe/differences.c src/dedupe/differences.h \
	src/dedupe/duplicates.c src/dedupe/duplicates.h \
	src/dedupe/facts.c src/dedupe/facts.h \
	src/dedupe/names.c src/dedupe/names.h \
	src/dedupe/same_game.c src/dedupe/same_game.h
