# The parts of an exported page, which are compiled into the program as strings.
web_files = \
	$(srcdir)/src/pgn/web/head.html \
	$(srcdir)/src/pgn/web/page.css \
	$(srcdir)/src/pgn/web/page.js \
	$(srcdir)/src/pgn/web/shapes.svg \
	$(srcdir)/src/pgn/web/viewer.html

EXTRA_DIST += src/pgn/web/embed.sh $(web_files)
nodist_libtabiya_a_SOURCES = web_files.c
MOSTLYCLEANFILES = web_files.c

web_files.c: $(srcdir)/src/pgn/web/embed.sh $(web_files)
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/pgn/web/embed.sh $(web_files) >$@.new && mv $@.new $@
