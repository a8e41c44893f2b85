# Every test prints TAP. Each folder adds its tests to one of these two lists.
unit_tests =
script_tests =

# What the tests need built.
check_PROGRAMS =

include tests/support/local.mk
include tests/bench/local.mk
include tests/tuner/local.mk
include tests/human/local.mk
include tests/unit/local.mk
include tests/source/local.mk
include tests/stand_in/local.mk
include tests/terminal/local.mk
include tests/cli/local.mk
include tests/screen/local.mk
include tests/web/local.mk
include tests/formats/local.mk
include tests/monkey/local.mk
include tests/manual/local.mk
include tests/match/local.mk
include tests/motifs/local.mk
include tests/fuzz/local.mk

EXTRA_DIST += $(script_tests) tests/data

# These are the defaults for a program, so that a unit test needs no more than its name.
AM_DEFAULT_SOURCE_EXT = .c
AM_CPPFLAGS += -I$(srcdir)/tests $(CMOCKA_CFLAGS)
LDADD = tests/libsupport.a libtabiya.a $(CMOCKA_LIBS)

TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
SH_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = \
	. '$(abs_top_srcdir)/tests/support/offline.sh'; \
	export CMOCKA_MESSAGE_OUTPUT=TAP; \
	export TABIYA='$(abs_top_builddir)/tabiya$(EXEEXT)'; \
	export SOURCE_ROOT='$(abs_top_srcdir)';

if HAVE_CMOCKA
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS += $(unit_tests)
TESTS = $(script_tests) $(unit_tests)
else
# check_DATA is made before any test runs, so these are the last lines that `make check` prints.
check_DATA = cmocka-is-missing
cmocka-is-missing:
	@echo "The tests need cmocka. Install libcmocka-dev (Debian, Ubuntu), libcmocka-devel" >&2
	@echo "(Fedora) or cmocka (Arch, Homebrew), and run configure again." >&2
	@exit 1
endif
