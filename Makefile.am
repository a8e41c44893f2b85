# One Makefile for the whole tree. Each folder lists its own files in a local.mk.
AM_CPPFLAGS = -I$(srcdir)/src $(FEATURE_CPPFLAGS) $(OPTIONAL_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -pthread
ARFLAGS = cr

EXTRA_DIST = README.md docs quickstart
dist_man_MANS = \
	man/tabiya-check.6 \
	man/tabiya-cli.7 \
	man/tabiya-crosstable.6 \
	man/tabiya-deviations.6 \
	man/tabiya-due.6 \
	man/tabiya-export.6 \
	man/tabiya-fetch.6 \
	man/tabiya-filters.7 \
	man/tabiya-gaps.6 \
	man/tabiya-list.6 \
	man/tabiya-login.6 \
	man/tabiya-perft.6 \
	man/tabiya-review.6 \
	man/tabiya-stats.6 \
	man/tabiya-tree.6 \
	man/tabiya-uci.6 \
	man/tabiya.6 \
	man/tabiyarc.5

include src/local.mk
include tests/local.mk

# For config.h's sake, Automake's `all` runs a second make, which in `make -j all check` would build
# the same files as the first, at the same time. With these rules the first builds them all. The
# variable keeps Automake from taking the rule for a replacement of its own.
default_goal = all
$(default_goal): all-am
$(libtabiya_a_OBJECTS) $(tabiya_OBJECTS): config.h

# For clang-tidy and editors: the flags that any file of the tree compiles with, from this folder.
.PHONY: compiler-flags
compiler-flags:
	@echo $(DEFS) $(DEFAULT_INCLUDES) $(AM_CPPFLAGS) $(CPPFLAGS) $(NCURSES_CFLAGS) \
		$(READLINE_CFLAGS) $(AM_CFLAGS)
