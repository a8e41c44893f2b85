libtabiya_a_SOURCES += \
	src/app/edit/arrows.c \
	src/app/edit/comments.c \
	src/app/edit/external_editor.c src/app/edit/external_editor.h \
	src/app/edit/glyphs.c \
	src/app/edit/moves.c \
	src/app/edit/paste.c src/app/edit/paste.h \
	src/app/edit/pattern_search.c src/app/edit/pattern_search.h \
	src/app/edit/position_editor.c src/app/edit/position_editor.h \
	src/app/edit/setup_words.c src/app/edit/setup_words.h \
	src/app/edit/tag_date.c src/app/edit/tag_date.h \
	src/app/edit/tags.c \
	src/app/edit/variations.c
