libtabiya_a_SOURCES += \
	src/app/files/browser.c src/app/files/browser.h \
	src/app/files/copy.c \
	src/app/files/export.c \
	src/app/files/loading.c src/app/files/loading.h \
	src/app/files/open.c \
	src/app/files/quit.c \
	src/app/files/recent.c src/app/files/recent.h \
	src/app/files/recover.c src/app/files/recover.h \
	src/app/files/reread.c src/app/files/reread.h \
	src/app/files/save.c
