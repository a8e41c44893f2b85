tabiya_SOURCES += \
	src/cli/subcommands/board.c \
	src/cli/subcommands/check.c \
	src/cli/subcommands/crosstable.c \
	src/cli/subcommands/deviations.c \
	src/cli/subcommands/due.c \
	src/cli/subcommands/edit_flags.c src/cli/subcommands/edit_flags.h \
	src/cli/subcommands/engine_count.c src/cli/subcommands/engine_count.h \
	src/cli/subcommands/export.c \
	src/cli/subcommands/export_job.c src/cli/subcommands/export_job.h \
	src/cli/subcommands/fetch.c \
	src/cli/subcommands/fetch_review.c src/cli/subcommands/fetch_review.h \
	src/cli/subcommands/gaps.c \
	src/cli/subcommands/list.c \
	src/cli/subcommands/login.c \
	src/cli/subcommands/login_wait.c src/cli/subcommands/login_wait.h \
	src/cli/subcommands/perft.c \
	src/cli/subcommands/repertoire_job.c src/cli/subcommands/repertoire_job.h \
	src/cli/subcommands/review.c \
	src/cli/subcommands/review_queue.c src/cli/subcommands/review_queue.h \
	src/cli/subcommands/review_signals.c src/cli/subcommands/review_signals.h \
	src/cli/subcommands/stats.c \
	src/cli/subcommands/tree.c \
	src/cli/subcommands/uci.c \
	src/cli/subcommands/user.c src/cli/subcommands/user.h \
	src/cli/subcommands/web_browser.c src/cli/subcommands/web_browser.h
