libtabiya_a_SOURCES += \
	src/online/explorer_cache.c src/online/explorer_cache.h \
	src/online/explorer_query.c src/online/explorer_query.h \
	src/online/feed.c src/online/feed.h \
	src/online/http.c src/online/http.h \
	src/online/json.c src/online/json.h \
	src/online/lichess.c src/online/lichess.h \
	src/online/network.c src/online/network.h \
	src/online/oauth.c src/online/oauth.h \
	src/online/pkce.c src/online/pkce.h \
	src/online/redirect.c src/online/redirect.h \
	src/online/request.c src/online/request.h \
	src/online/token.c src/online/token.h
