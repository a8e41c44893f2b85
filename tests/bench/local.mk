# Programs that measure. No test runs them.
check_PROGRAMS += tests/bench/open_file
tests_bench_open_file_SOURCES = tests/bench/open_file.c
tests_bench_open_file_LDADD = libtabiya.a

check_PROGRAMS += tests/bench/first_frame
tests_bench_first_frame_SOURCES = tests/bench/first_frame.c
tests_bench_first_frame_LDADD = libtabiya.a
