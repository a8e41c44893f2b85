/* The escape sequences that show an image: kitty's, sixel and iTerm2's. */
#ifndef TABIYA_TUI_IMAGE_PROTOCOL_H
#define TABIYA_TUI_IMAGE_PROTOCOL_H

#include "app/options.h"
#include "draw/painter.h"
#include "tui/draw.h"
#include "tui/image/support.h"

/* Appends what shows the image in those cells, and leaves the cursor anywhere. With kitty it takes
 * the place of any that had the same `id`, which is not 0. */
void protocol_show(const ImageSupport *support, Image image, Rect cells, int id, Buffer *out);

/* What takes away all images that text does not wipe. */
const char *protocol_erase(Pictures protocol);

#endif
