libtabiya_a_SOURCES += \
	src/db/database.c src/db/database.h \
	src/db/filter.c src/db/filter.h \
	src/db/filter_parse.c \
	src/db/open.c \
	src/db/save.c src/db/save.h \
	src/db/store.c src/db/store.h \
	src/db/tag_value.c src/db/tag_value.h \
	src/db/unique.c src/db/unique.h
