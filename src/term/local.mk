tabiya_SOURCES += \
	src/term/line_editor.c src/term/line_editor.h \
	src/term/session.c src/term/session.h \
	src/term/signals.c src/term/signals.h \
	src/term/wait.c src/term/wait.h
