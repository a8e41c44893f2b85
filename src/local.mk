# Everything but the two front ends goes into a library, which the tests link too.
noinst_LIBRARIES = libtabiya.a
libtabiya_a_SOURCES =

include src/base/local.mk
include src/chess/local.mk
include src/game/local.mk
