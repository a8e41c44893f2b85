# libFuzzer targets. `make fuzz` builds them with clang, in fuzz/, and runs each under ASan and
# UBSan; `make fuzz-pgn FUZZ_SECONDS=60` runs one. An input that fails is saved in fuzz/.
FUZZ_CC = clang
FUZZ_CFLAGS = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_SECONDS = 600
FUZZ_OPTIONS = -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=20 -rss_limit_mb=1024 \
	-print_final_stats=1

# `make check` compiles them with the ordinary compiler, so that they keep up with the code.
EXTRA_LIBRARIES = tests/libfuzz.a
tests_libfuzz_a_SOURCES = tests/fuzz/fen.c tests/fuzz/filter.c tests/fuzz/fuzz.h \
	tests/fuzz/move.c tests/fuzz/online.c tests/fuzz/pgn.c
check-local: tests/libfuzz.a

EXTRA_DIST += tests/fuzz/seeds

fuzz_compile = $(FUZZ_CC) $(DEFS) -I$(abs_builddir) -I$(abs_srcdir)/src -I$(abs_srcdir)/tests \
	$(AM_CPPFLAGS) $(CPPFLAGS) $(AM_CFLAGS) $(FUZZ_CFLAGS)

fuzz/libtabiya.a: $(libtabiya_a_SOURCES) tests/support/reread.c
	$(MKDIR_P) fuzz/objects
	rm -f $@ fuzz/objects/*.o
	$(AM_V_GEN)for file in $(libtabiya_a_SOURCES) tests/support/reread.c; do \
		case $$file in *.c) \
			$(fuzz_compile) -fsanitize=fuzzer-no-link -c $(srcdir)/$$file \
				-o fuzz/objects/$$(echo $$file | tr / -).o || exit;; \
		esac; \
	done
	$(AR) crs $@ fuzz/objects/*.o

.PHONY: fuzz fuzz-fen fuzz-filter fuzz-move fuzz-online fuzz-pgn
fuzz: fuzz-fen fuzz-filter fuzz-move fuzz-online fuzz-pgn
fuzz-fen fuzz-filter fuzz-move fuzz-online fuzz-pgn: fuzz/libtabiya.a
	name=$(@:fuzz-%=%); seeds=$(srcdir)/tests/fuzz/seeds/$$name; \
	test $$name != pgn || seeds="$$seeds $(srcdir)/tests/data/wild"; \
	$(MKDIR_P) fuzz/$$name-corpus && \
	$(fuzz_compile) -fsanitize=fuzzer $(srcdir)/tests/fuzz/$$name.c fuzz/libtabiya.a $(LIBS) \
		-o fuzz/$$name && \
	fuzz/$$name $(FUZZ_OPTIONS) -artifact_prefix=fuzz/$$name- fuzz/$$name-corpus $$seeds

clean-local:
	rm -rf fuzz tests/libfuzz.a
