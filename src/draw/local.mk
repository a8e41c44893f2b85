libtabiya_a_SOURCES += \
	src/draw/describe.c src/draw/describe.h \
	src/draw/diagram.c src/draw/diagram.h \
	src/draw/scene.c src/draw/scene.h \
	src/draw/svg.c src/draw/svg.h
