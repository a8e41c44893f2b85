libtabiya_a_SOURCES += \
	src/export/csv.c \
	src/export/exercise.c src/export/exercise.h \
	src/export/export.c src/export/export.h \
	src/export/formats.h \
	src/export/headings.c src/export/headings.h \
	src/export/html.c \
	src/export/html_answers.c src/export/html_answers.h \
	src/export/html_graph.c src/export/html_graph.h \
	src/export/html_page.c src/export/html_page.h \
	src/export/html_score.c src/export/html_score.h \
	src/export/json.c \
	src/export/lines.c \
	src/export/marks.c src/export/marks.h \
	src/export/markup.c src/export/markup.h \
	src/export/png.c \
	src/export/polyglot.c \
	src/export/prose.c src/export/prose.h \
	src/export/quote.c src/export/quote.h \
	src/export/svg.c \
	src/export/symbols.c src/export/symbols.h \
	src/export/table.c src/export/table.h \
	src/export/text.c
