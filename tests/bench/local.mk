# Programs that measure, for `make bench PGN=FILE`. No test runs them, but `make check` builds them.
bench_programs = tests/bench/boards tests/bench/cards tests/bench/first_frame tests/bench/open_file
check_PROGRAMS += $(bench_programs)
EXTRA_DIST += tests/bench/arrange.sh tests/bench/bench.sh tests/bench/images.sh \
	tests/bench/training.sh

tests_bench_boards_SOURCES = tests/bench/boards.c tests/bench/cpu_time.h \
	tests/support/mailbox.c tests/support/matrix.c
tests_bench_boards_LDADD = libtabiya.a

tests_bench_cards_SOURCES = tests/bench/cards.c
tests_bench_cards_LDADD = libtabiya.a

tests_bench_first_frame_SOURCES = tests/bench/first_frame.c
tests_bench_first_frame_LDADD = libtabiya.a

tests_bench_open_file_SOURCES = tests/bench/open_file.c tests/bench/cpu_time.h
tests_bench_open_file_LDADD = libtabiya.a

.PHONY: bench
bench: tabiya$(EXEEXT) $(bench_programs) tests/terminal/fake_terminal$(EXEEXT)
	@bash $(srcdir)/tests/bench/bench.sh '$(PGN)'
