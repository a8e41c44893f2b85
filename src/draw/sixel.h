/* Images as sixels, through libsixel. */
#ifndef TABIYA_DRAW_SIXEL_H
#define TABIYA_DRAW_SIXEL_H

#include "draw/painter.h"

enum { MOST_SIXEL_COLORS = 256 };

/* Fails, and names the package, in a build without libsixel. */
bool sixel_check(Error *error);

/* Appends the whole escape sequence, in at most that many colours. The image must be opaque. */
void sixel_add(Image image, int most_colors, Buffer *out);

#endif
