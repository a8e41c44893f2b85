tabiya_SOURCES += \
	src/tui/background_color.c src/tui/background_color.h \
	src/tui/clipboard.c src/tui/clipboard.h \
	src/tui/draw.c src/tui/draw.h \
	src/tui/exact_colors.c src/tui/exact_colors.h \
	src/tui/hotspots.c src/tui/hotspots.h \
	src/tui/layout.c src/tui/layout.h \
	src/tui/mouse_event.c src/tui/mouse_event.h \
	src/tui/prompt.c src/tui/prompt.h \
	src/tui/screen.c src/tui/screen.h \
	src/tui/terminal.c src/tui/terminal.h \
	src/tui/theme.c src/tui/theme.h \
	src/tui/typeahead.c src/tui/typeahead.h \
	src/tui/view.h \
	src/tui/view_stack.c src/tui/view_stack.h
