/* One diagram, in pixels. */
#include <stdlib.h>

#include "draw/painter.h"
#include "export/formats.h"

enum { BOARD_PIXELS = 800 };

void export_png(const Game *game, const ExportOptions *options, Buffer *out)
{
    Scene scene = export_scene(game, options);
    Image image = image_new(BOARD_PIXELS, BOARD_PIXELS);
    painter_paint(image, &scene, &WOOD_PALETTE);
    painter_add_png(image, out);
    free(image.pixels);
}
