# bash-completion loads a command's completion from the file of its name in this folder.
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = src/cli/tabiya.bash

tabiya_SOURCES += \
	src/cli/cli.c src/cli/cli.h \
	src/cli/main.c \
	src/cli/print.c src/cli/print.h \
	src/cli/progress.c src/cli/progress.h
