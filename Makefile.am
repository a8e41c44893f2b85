AM_CPPFLAGS = -I$(srcdir)/src -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	-D_FILE_OFFSET_BITS=64
AM_CFLAGS = -std=c11 -Wall -Wextra -pthread

include src/local.mk
