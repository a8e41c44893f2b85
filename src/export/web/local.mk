# The parts of an exported page, which are compiled into the program as strings.
web_files = \
	$(srcdir)/src/draw/shapes.svg \
	$(srcdir)/src/export/web/board.js \
	$(srcdir)/src/export/web/exercise.js \
	$(srcdir)/src/export/web/head.html \
	$(srcdir)/src/export/web/page.css \
	$(srcdir)/src/export/web/page.js \
	$(srcdir)/src/export/web/score.js \
	$(srcdir)/src/export/web/viewer.html

EXTRA_DIST += src/export/web/embed.sh src/export/web/tsconfig.json $(web_files)
nodist_libtabiya_a_SOURCES = web_files.c
MOSTLYCLEANFILES = web_files.c

libtabiya_a_SOURCES += src/export/web/files.h

web_files.c: $(srcdir)/src/export/web/embed.sh $(web_files)
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/export/web/embed.sh $(web_files) >$@.new && mv $@.new $@
