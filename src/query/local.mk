libtabiya_a_SOURCES += \
	src/query/exact_position.c src/query/exact_position.h \
	src/query/filter.c src/query/filter.h \
	src/query/filter_line.c \
	src/query/filter_parse.c \
	src/query/player_name.c src/query/player_name.h \
	src/query/prefilter.c src/query/prefilter.h \
	src/query/tag_order.c src/query/tag_order.h \
	src/query/tag_value.c src/query/tag_value.h \
	src/query/unique.c src/query/unique.h
