tabiya_SOURCES += \
	src/cli/board.c \
	src/cli/check.c \
	src/cli/cli.c src/cli/cli.h \
	src/cli/export.c \
	src/cli/main.c \
	src/cli/output.c src/cli/output.h \
	src/cli/perft.c \
	src/cli/plain.c src/cli/plain.h \
	src/cli/report.c src/cli/report.h \
	src/cli/scan.c src/cli/scan.h
