libtabiya_a_SOURCES += \
	src/db/database.c src/db/database.h \
	src/db/open.c \
	src/db/save.c src/db/save.h \
	src/db/store.c src/db/store.h
