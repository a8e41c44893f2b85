libtabiya_a_SOURCES += \
	src/draw/cairo_painter.h \
	src/draw/describe.c src/draw/describe.h \
	src/draw/diagram.c src/draw/diagram.h \
	src/draw/outline.c src/draw/outline.h \
	src/draw/painter.c src/draw/painter.h \
	src/draw/scene.c src/draw/scene.h \
	src/draw/shape.c src/draw/shape.h \
	src/draw/sixel.c src/draw/sixel.h \
	src/draw/style.c src/draw/style.h \
	src/draw/svg.c src/draw/svg.h
