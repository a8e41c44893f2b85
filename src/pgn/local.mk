libtabiya_a_SOURCES += \
	src/pgn/boundary.c src/pgn/boundary.h \
	src/pgn/chunk.c src/pgn/chunk.h \
	src/pgn/diagnostic.c src/pgn/diagnostic.h \
	src/pgn/epd.c src/pgn/epd.h \
	src/pgn/lex_comment.c src/pgn/lex_comment.h \
	src/pgn/lex_outside.c \
	src/pgn/lex_tag.c src/pgn/lex_tag.h \
	src/pgn/lex_word.c src/pgn/lex_word.h \
	src/pgn/lexer.c src/pgn/lexer.h \
	src/pgn/limits.h \
	src/pgn/lookalike.c src/pgn/lookalike.h \
	src/pgn/parse_ending.c \
	src/pgn/parse_header.c \
	src/pgn/parse_language.c \
	src/pgn/parse_moves.c \
	src/pgn/parse_puzzle.c \
	src/pgn/parse_start.c \
	src/pgn/parse_steps.h \
	src/pgn/parse_strict.c \
	src/pgn/parser.c src/pgn/parser.h \
	src/pgn/puzzle_layout.c src/pgn/puzzle_layout.h \
	src/pgn/reader.c src/pgn/reader.h \
	src/pgn/writer.c src/pgn/writer.h
