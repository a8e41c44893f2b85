libtabiya_a_SOURCES += \
	src/export/pdf/bulletin.c \
	src/export/pdf/element.c src/export/pdf/element.h \
	src/export/pdf/score.c src/export/pdf/score.h \
	src/export/pdf/typesetter.h \
	src/export/pdf/worksheet.c

if HAVE_PANGO
libtabiya_a_SOURCES += \
	src/export/pdf/columns.c src/export/pdf/columns.h \
	src/export/pdf/figure.c src/export/pdf/figure.h \
	src/export/pdf/grid.c src/export/pdf/grid.h \
	src/export/pdf/pages.c src/export/pdf/pages.h \
	src/export/pdf/paragraph.c src/export/pdf/paragraph.h \
	src/export/pdf/typesetter.c
else
libtabiya_a_SOURCES += src/export/pdf/without_pango.c
endif
