libtabiya_a_SOURCES += \
	src/app/reports/crosstable.c \
	src/app/reports/listed.c src/app/reports/listed.h \
	src/app/reports/shown_sheet.c src/app/reports/shown_sheet.h \
	src/app/reports/stats.c
