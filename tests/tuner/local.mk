# The programs that fit the evaluation's weights. docs/engine.md has the method.
check_PROGRAMS += tests/tuner/label
tests_tuner_label_SOURCES = tests/tuner/label.c
tests_tuner_label_LDADD = libtabiya.a

check_PROGRAMS += tests/tuner/tune
tests_tuner_tune_SOURCES = tests/tuner/print.c tests/tuner/print.h tests/tuner/tune.c
tests_tuner_tune_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests
tests_tuner_tune_LDADD = libtabiya.a
