libtabiya_a_SOURCES += \
	src/tablebase/describe.c src/tablebase/describe.h \
	src/tablebase/fathom.c src/tablebase/fathom.h \
	src/tablebase/folders.c src/tablebase/folders.h \
	src/tablebase/probe.c src/tablebase/probe.h \
	src/tablebase/tablebases.c src/tablebase/tablebases.h \
	src/tablebase/warnings.c src/tablebase/warnings.h \
	src/tablebase/worker.c src/tablebase/worker.h
