libtabiya_a_SOURCES += \
	src/app/online/connection.c src/app/online/connection.h \
	src/app/online/downloads.c src/app/online/downloads.h \
	src/app/online/explorer.c src/app/online/explorer.h
