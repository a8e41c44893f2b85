libtabiya_a_SOURCES += \
	src/query/advice.c src/query/advice.h \
	src/query/condition.h \
	src/query/condition_moves.c \
	src/query/condition_parse.c \
	src/query/condition_tags.c \
	src/query/exact_position.c src/query/exact_position.h \
	src/query/filter.c src/query/filter.h \
	src/query/filter_build.c \
	src/query/filter_line.c \
	src/query/occasion.c src/query/occasion.h \
	src/query/pattern.c src/query/pattern.h \
	src/query/pattern_words.c \
	src/query/player_name.c src/query/player_name.h \
	src/query/prefilter.c src/query/prefilter.h \
	src/query/sequence.c src/query/sequence.h \
	src/query/tag_order.c src/query/tag_order.h \
	src/query/tag_value.c src/query/tag_value.h \
	src/query/target.c src/query/target.h \
	src/query/unique.c src/query/unique.h
