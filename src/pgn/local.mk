libtabiya_a_SOURCES += \
	src/pgn/boundary.c src/pgn/boundary.h \
	src/pgn/caption.c src/pgn/caption.h \
	src/pgn/census.c src/pgn/census.h \
	src/pgn/chunk.c src/pgn/chunk.h \
	src/pgn/diagnostic.c src/pgn/diagnostic.h \
	src/pgn/diagram.c src/pgn/diagram.h \
	src/pgn/epd.c src/pgn/epd.h \
	src/pgn/export.c src/pgn/export.h \
	src/pgn/export_csv.c \
	src/pgn/export_formats.h \
	src/pgn/export_html.c \
	src/pgn/export_json.c \
	src/pgn/export_lines.c \
	src/pgn/export_svg.c \
	src/pgn/export_text.c \
	src/pgn/lex_comment.c src/pgn/lex_comment.h \
	src/pgn/lex_outside.c \
	src/pgn/lex_tag.c src/pgn/lex_tag.h \
	src/pgn/lex_word.c src/pgn/lex_word.h \
	src/pgn/lexer.c src/pgn/lexer.h \
	src/pgn/limits.h \
	src/pgn/lookalike.c src/pgn/lookalike.h \
	src/pgn/markup.c src/pgn/markup.h \
	src/pgn/move_memo.c src/pgn/move_memo.h \
	src/pgn/parse_ending.c \
	src/pgn/parse_header.c \
	src/pgn/parse_language.c \
	src/pgn/parse_moves.c \
	src/pgn/parse_plain.c \
	src/pgn/parse_start.c \
	src/pgn/parse_steps.h \
	src/pgn/parser.c src/pgn/parser.h \
	src/pgn/plain.c src/pgn/plain.h \
	src/pgn/plain_run.c src/pgn/plain_run.h \
	src/pgn/reader.c src/pgn/reader.h \
	src/pgn/spans.h src/pgn/spans_wide.c \
	src/pgn/svg.c src/pgn/svg.h \
	src/pgn/web.h \
	src/pgn/writer.c src/pgn/writer.h
