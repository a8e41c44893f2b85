libtabiya_a_SOURCES += \
	src/engine/endings.c src/engine/endings.h \
	src/engine/evaluate.c src/engine/evaluate.h \
	src/engine/exchange.c src/engine/exchange.h \
	src/engine/habit_weights.c \
	src/engine/habits.c src/engine/habits.h \
	src/engine/hash_table.c src/engine/hash_table.h \
	src/engine/level.c src/engine/level.h \
	src/engine/line_reader.c src/engine/line_reader.h \
	src/engine/node.c src/engine/node.h \
	src/engine/options.c src/engine/options.h \
	src/engine/order.c src/engine/order.h \
	src/engine/prune.c src/engine/prune.h \
	src/engine/score.h \
	src/engine/search.c src/engine/search.h \
	src/engine/search_state.c \
	src/engine/server.c src/engine/server.h \
	src/engine/terms.h \
	src/engine/terms_king.h \
	src/engine/terms_pawns.h \
	src/engine/terms_pieces.h \
	src/engine/think.c src/engine/think.h \
	src/engine/weights.c src/engine/weights.h
