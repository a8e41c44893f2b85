# Seeded random input for the real program. `make check` has a short run, and `make monkey` the
# long one, which is best made in a build with sanitizers.
check_PROGRAMS += tests/monkey/monkey
tests_monkey_monkey_SOURCES = \
	tests/monkey/events.c tests/monkey/events.h \
	tests/monkey/monkey.c \
	tests/monkey/sandbox.c tests/monkey/sandbox.h \
	tests/monkey/subject.c tests/monkey/subject.h \
	tests/monkey/words.c tests/monkey/words.h
tests_monkey_monkey_LDADD = libtabiya.a

script_tests += tests/monkey/monkey_test.sh

MONKEY_SEED = 1
MONKEY_EVENTS = 200000

.PHONY: monkey
monkey: tabiya$(EXEEXT) tests/monkey/monkey$(EXEEXT)
	LSAN_OPTIONS='suppressions=$(abs_srcdir)/tests/support/leaks.supp:print_suppressions=0' \
		tests/monkey/monkey$(EXEEXT) ./tabiya$(EXEEXT) $(MONKEY_SEED) $(MONKEY_EVENTS)
