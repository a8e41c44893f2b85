# What the tests share: a library for the unit tests, and others for the scripts.
tests_libsupport_a_SOURCES = \
	tests/support/mailbox.c tests/support/matrix.c tests/support/reference.h \
	tests/support/play.c tests/support/play.h \
	tests/support/reread.c tests/support/reread.h \
	tests/support/scratch.c tests/support/scratch.h \
	tests/support/short_game.c tests/support/short_game.h \
	tests/support/unit.c tests/support/unit.h

EXTRA_DIST += \
	tests/support/engines.sh \
	tests/support/leaks.supp \
	tests/support/races.supp \
	tests/support/offline.sh \
	tests/support/scripted_engine.sh \
	tests/support/pane.sh \
	tests/support/games.sh \
	tests/support/screen.sh \
	tests/support/script.sh \
	tests/support/stand_in.sh \
	tests/support/table_engine.sh \
	tests/support/tablebases.sh \
	tests/support/tap.sh
