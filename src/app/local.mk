libtabiya_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/arguments.c src/app/arguments.h \
	src/app/command.c src/app/command.h \
	src/app/dialog.c src/app/dialog.h \
	src/app/keymap.c src/app/keymap.h \
	src/app/long_job.c src/app/long_job.h \
	src/app/menu_search.c src/app/menu_search.h \
	src/app/near_miss.c src/app/near_miss.h \
	src/app/open_file.c src/app/open_file.h \
	src/app/options.c src/app/options.h \
	src/app/reference.c src/app/reference.h \
	src/app/remote_tree.c src/app/remote_tree.h \
	src/app/report.c src/app/report.h \
	src/app/state.c src/app/state.h \
	src/app/task.c src/app/task.h \
	src/app/usage.c src/app/usage.h \
	src/app/workspace.c src/app/workspace.h
