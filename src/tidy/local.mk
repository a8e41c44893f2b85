libtabiya_a_SOURCES += \
	src/tidy/edits.c src/tidy/edits.h \
	src/tidy/spellings.c src/tidy/spellings.h \
	src/tidy/spellings_csv.c src/tidy/spellings_csv.h \
	src/tidy/split.c src/tidy/split.h
