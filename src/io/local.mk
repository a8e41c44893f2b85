libtabiya_a_SOURCES += \
	src/io/archive.c src/io/archive.h \
	src/io/codepage.c src/io/codepage.h \
	src/io/csv.c src/io/csv.h \
	src/io/file_kind.c src/io/file_kind.h \
	src/io/file_set.c src/io/file_set.h \
	src/io/guess.c src/io/guess.h \
	src/io/gunzip.c src/io/gunzip.h \
	src/io/pack.c src/io/pack.h \
	src/io/path.c src/io/path.h \
	src/io/safe_file.c src/io/safe_file.h \
	src/io/sql.c src/io/sql.h \
	src/io/stream.c src/io/stream.h \
	src/io/text_file.c src/io/text_file.h \
	src/io/transcode.c src/io/transcode.h \
	src/io/unpack.c src/io/unpack.h
