libtabiya_a_SOURCES += \
	src/report/crosstable.c src/report/crosstable.h \
	src/report/dates.c src/report/dates.h \
	src/report/events.c src/report/events.h \
	src/report/events_split.c \
	src/report/groups.c src/report/groups.h \
	src/report/namesakes.c src/report/namesakes.h \
	src/report/overview.c src/report/overview.h \
	src/report/players.c src/report/players.h \
	src/report/rating_graph.c src/report/rating_graph.h \
	src/report/scoring.c src/report/scoring.h \
	src/report/sheet.c src/report/sheet.h \
	src/report/speed.c src/report/speed.h \
	src/report/standings.c src/report/standings.h \
	src/report/stats.c src/report/stats.h \
	src/report/stats_rows.c src/report/stats_rows.h \
	src/report/stats_sheet.c src/report/stats_sheet.h
