libtabiya_a_SOURCES += \
	src/pgn/fast/move_cache.c src/pgn/fast/move_cache.h \
	src/pgn/fast/moves.c src/pgn/fast/moves.h \
	src/pgn/fast/parse.c \
	src/pgn/fast/scan.c src/pgn/fast/scan.h \
	src/pgn/fast/spans.h \
	src/pgn/fast/spans_wide.c \
	src/pgn/fast/text_stats.c src/pgn/fast/text_stats.h
