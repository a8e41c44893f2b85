# bash-completion loads a command's completion from the file of its name in this folder.
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = src/cli/tabiya.bash

tabiya_SOURCES += \
	src/cli/arrange.c src/cli/arrange.h \
	src/cli/batch.c src/cli/batch.h \
	src/cli/board.c \
	src/cli/check.c \
	src/cli/cli.c src/cli/cli.h \
	src/cli/crosstable.c \
	src/cli/deviations.c \
	src/cli/due.c \
	src/cli/edit_flags.c src/cli/edit_flags.h \
	src/cli/engine_count.c src/cli/engine_count.h \
	src/cli/export.c \
	src/cli/export_job.c src/cli/export_job.h \
	src/cli/fetch.c \
	src/cli/fetch_review.c src/cli/fetch_review.h \
	src/cli/gaps.c \
	src/cli/inputs.c src/cli/inputs.h \
	src/cli/list.c \
	src/cli/login.c \
	src/cli/login_wait.c src/cli/login_wait.h \
	src/cli/main.c \
	src/cli/narrator.c src/cli/narrator.h \
	src/cli/output.c src/cli/output.h \
	src/cli/overwrite.c src/cli/overwrite.h \
	src/cli/perft.c \
	src/cli/plain.c src/cli/plain.h \
	src/cli/print.c src/cli/print.h \
	src/cli/progress.c src/cli/progress.h \
	src/cli/repertoire_job.c src/cli/repertoire_job.h \
	src/cli/report.c src/cli/report.h \
	src/cli/review.c \
	src/cli/review_queue.c src/cli/review_queue.h \
	src/cli/review_signals.c src/cli/review_signals.h \
	src/cli/scan.c src/cli/scan.h \
	src/cli/scan_flags.c \
	src/cli/script.c src/cli/script.h \
	src/cli/second_file.c src/cli/second_file.h \
	src/cli/stats.c \
	src/cli/table_output.c src/cli/table_output.h \
	src/cli/tree.c \
	src/cli/uci.c \
	src/cli/user.c src/cli/user.h \
	src/cli/web_browser.c src/cli/web_browser.h
