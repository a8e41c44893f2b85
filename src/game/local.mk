libtabiya_a_SOURCES += \
	src/game/clock.c src/game/clock.h \
	src/game/edit.c src/game/edit.h \
	src/game/embedded.c src/game/embedded.h \
	src/game/game.c src/game/game.h \
	src/game/line.c src/game/line.h \
	src/game/merge.c src/game/merge.h \
	src/game/nag.c src/game/nag.h \
	src/game/openings.c src/game/openings.h \
	src/game/openings_build.h \
	src/game/openings_eco.c src/game/openings_eco.h \
	src/game/openings_eco_a.c \
	src/game/openings_eco_b.c \
	src/game/openings_eco_c.c \
	src/game/openings_eco_d.c \
	src/game/openings_eco_e.c \
	src/game/openings_tsv.c \
	src/game/pace.c src/game/pace.h \
	src/game/replace.c src/game/replace.h \
	src/game/replay.c src/game/replay.h \
	src/game/search.c src/game/search.h \
	src/game/tags.c src/game/tags.h \
	src/game/time_control.c src/game/time_control.h \
	src/game/tour.c src/game/tour.h \
	src/game/unread.c src/game/unread.h \
	src/game/walk.c src/game/walk.h
