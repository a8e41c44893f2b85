# The generator of the manual's reference, and the test that holds the manual to the program.
check_PROGRAMS += tests/manual/generate
tests_manual_generate_SOURCES = tests/manual/generate.c
tests_manual_generate_LDADD = libtabiya.a

script_tests += tests/manual/manual_test.sh tests/manual/recipes_test.sh

# Run this after changing the table of commands or of options, and commit the page.
.PHONY: manual
manual: tests/manual/generate$(EXEEXT)
	$(AM_V_GEN)tests/manual/generate$(EXEEXT) $(srcdir)/man/tabiya.6 >tests/manual/tabiya.6
	$(AM_V_at)mv tests/manual/tabiya.6 $(srcdir)/man/tabiya.6
