# The programs that fit the evaluation's weights. docs/engine.md has the method.
check_PROGRAMS += tests/tuner/label
tests_tuner_label_SOURCES = tests/tuner/label.c
tests_tuner_label_LDADD = libtabiya.a
