# The programs that compare the levels with people. docs/engine.md has the method.
human_samples = tests/human/samples.c tests/human/samples.h

check_PROGRAMS += tests/human/agreement
tests_human_agreement_SOURCES = tests/human/agreement.c $(human_samples)
tests_human_agreement_LDADD = libtabiya.a

check_PROGRAMS += tests/human/fit
tests_human_fit_SOURCES = tests/human/fit.c $(human_samples)
tests_human_fit_LDADD = libtabiya.a

script_tests += tests/human/human_test.sh
