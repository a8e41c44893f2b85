libtabiya_a_SOURCES += \
	src/app/analyse/analysis.c src/app/analyse/analysis.h \
	src/app/analyse/lines.c src/app/analyse/lines.h \
	src/app/analyse/mistakes.c \
	src/app/analyse/probing.c src/app/analyse/probing.h \
	src/app/analyse/reviewing.c src/app/analyse/reviewing.h \
	src/app/analyse/summing_up.c src/app/analyse/summing_up.h \
	src/app/analyse/threat.c src/app/analyse/threat.h
