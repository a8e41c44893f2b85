libtabiya_a_SOURCES += \
	src/export/caption.c src/export/caption.h \
	src/export/csv.c \
	src/export/export.c src/export/export.h \
	src/export/formats.h \
	src/export/html.c \
	src/export/html_graph.c src/export/html_graph.h \
	src/export/json.c \
	src/export/lines.c \
	src/export/markup.c src/export/markup.h \
	src/export/png.c \
	src/export/polyglot.c \
	src/export/quote.c src/export/quote.h \
	src/export/svg.c \
	src/export/table.c src/export/table.h \
	src/export/text.c \
	src/export/titles.c src/export/titles.h
