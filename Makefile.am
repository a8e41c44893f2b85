# One Makefile for the whole tree. Each folder lists its own files in a local.mk.
AM_CPPFLAGS = -I$(srcdir)/src -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	-D_FILE_OFFSET_BITS=64 $(LIBARCHIVE_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -pthread
ARFLAGS = cr

EXTRA_DIST = README.md docs quickstart
dist_man_MANS = man/tabiya.6 man/tabiyarc.5

include src/local.mk
include tests/local.mk

# For clang-tidy and editors: the flags that any file of the tree compiles with, from this folder.
.PHONY: compiler-flags
compiler-flags:
	@echo $(DEFS) $(DEFAULT_INCLUDES) $(AM_CPPFLAGS) $(CPPFLAGS) $(NCURSES_CFLAGS) \
		$(READLINE_CFLAGS) $(AM_CFLAGS)
