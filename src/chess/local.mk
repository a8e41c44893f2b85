libtabiya_a_SOURCES += \
	src/chess/attacks.c src/chess/attacks.h \
	src/chess/bitboard.h \
	src/chess/castling.c src/chess/castling.h \
	src/chess/chess.c src/chess/chess.h \
	src/chess/fen.c src/chess/fen.h \
	src/chess/move_input.c src/chess/move_input.h \
	src/chess/movegen.c src/chess/movegen.h \
	src/chess/names.c src/chess/names.h \
	src/chess/outcome.c src/chess/outcome.h \
	src/chess/polyglot.c src/chess/polyglot.h \
	src/chess/polyglot_random.c \
	src/chess/position.c src/chess/position.h \
	src/chess/position_play.h \
	src/chess/premove.c src/chess/premove.h \
	src/chess/refusal.c src/chess/refusal.h \
	src/chess/san.c src/chess/san.h \
	src/chess/san_fast.c src/chess/san_fast.h \
	src/chess/setup.c src/chess/setup.h \
	src/chess/setup_edit.c src/chess/setup_edit.h \
	src/chess/spelling.c src/chess/spelling.h \
	src/chess/spelling_other.c \
	src/chess/types.h \
	src/chess/zobrist.c src/chess/zobrist.h
