libtabiya_a_SOURCES += \
	src/app/config/complete.c src/app/config/complete.h \
	src/app/config/complete_filter.c src/app/config/complete_filter.h \
	src/app/config/engine_settings.c src/app/config/engine_settings.h \
	src/app/config/help.c \
	src/app/config/option_table.c src/app/config/option_table.h \
	src/app/config/option_values.c \
	src/app/config/rc_file.c src/app/config/rc_file.h \
	src/app/config/settings.c \
	src/app/config/settings_page.c
