# Everything but the two front ends goes into a library, which the tests link too.
noinst_LIBRARIES = libtabiya.a
libtabiya_a_SOURCES =

include src/base/local.mk
include src/io/local.mk
include src/chess/local.mk
include src/game/local.mk
include src/pgn/local.mk
include src/pgn/web/local.mk
include src/db/local.mk
include src/engine/local.mk
include src/uci/local.mk
include src/app/local.mk

bin_PROGRAMS = tabiya
tabiya_SOURCES =
tabiya_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS) $(READLINE_CFLAGS)
tabiya_LDADD = libtabiya.a $(NCURSES_LIBS) $(READLINE_LIBS)

include src/tui/local.mk
include src/cli/local.mk
