# Everything but the two front ends goes into a library, which the tests link too.
noinst_LIBRARIES = libtabiya.a
libtabiya_a_SOURCES =

include src/app/all/local.mk
include src/app/analyse/local.mk
include src/app/browse/local.mk
include src/app/config/local.mk
include src/app/edit/local.mk
include src/app/engines/local.mk
include src/app/files/local.mk
include src/app/lichess/local.mk
include src/app/local.mk
include src/app/online/local.mk
include src/app/play/local.mk
include src/app/repertoire/local.mk
include src/app/reports/local.mk
include src/app/train/local.mk
include src/base/local.mk
include src/chess/local.mk
include src/db/local.mk
include src/dedupe/local.mk
include src/document/local.mk
include src/draw/local.mk
include src/engine/local.mk
include src/export/local.mk
include src/export/pdf/local.mk
include src/export/web/local.mk
include src/game/local.mk
include src/io/local.mk
include src/online/fetch/local.mk
include src/online/local.mk
include src/online/play/local.mk
include src/online/watch/local.mk
include src/pgn/fast/local.mk
include src/pgn/local.mk
include src/query/local.mk
include src/report/local.mk
include src/review/local.mk
include src/tablebase/local.mk
include src/tidy/local.mk
include src/train/lesson/local.mk
include src/train/local.mk
include src/train/progress/local.mk
include src/train/repertoire/local.mk
include src/uci/local.mk

bin_PROGRAMS = tabiya
tabiya_SOURCES =
tabiya_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS) $(READLINE_CFLAGS)
tabiya_LDADD = libtabiya.a $(NCURSES_LIBS) $(READLINE_LIBS)

include src/cli/batch/local.mk
include src/cli/local.mk
include src/cli/plain/local.mk
include src/cli/subcommands/local.mk
include src/term/local.mk
include src/tui/board/local.mk
include src/tui/image/local.mk
include src/tui/local.mk
include src/tui/views/local.mk
