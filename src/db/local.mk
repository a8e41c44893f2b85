libtabiya_a_SOURCES += \
	src/db/assembler.c src/db/assembler.h \
	src/db/append.c src/db/append.h \
	src/db/append_packed.c \
	src/db/book_builder.c src/db/book_builder.h \
	src/db/catalogue.c src/db/catalogue.h \
	src/db/catalogue_filter.c src/db/catalogue_filter.h \
	src/db/database.c src/db/database.h \
	src/db/export_games.c src/db/export_games.h \
	src/db/indexer.h \
	src/db/loading.c src/db/loading.h \
	src/db/main_lines.c src/db/main_lines.h \
	src/db/open.c \
	src/db/opening_tree.c src/db/opening_tree.h \
	src/db/opening_tree_write.c \
	src/db/puzzle_catalogue.c src/db/puzzle_catalogue.h \
	src/db/save.c src/db/save.h \
	src/db/selection.c src/db/selection.h \
	src/db/sort.c src/db/sort.h \
	src/db/splice.c src/db/splice.h \
	src/db/store.c src/db/store.h \
	src/db/summary.c src/db/summary.h \
	src/db/text_list.c src/db/text_list.h \
	src/db/unsaved.c src/db/unsaved.h \
	src/db/unsaved_read.c
