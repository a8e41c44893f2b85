/* Painting a scene in pixels, through cairo, for the terminal and for PNG files. */
#ifndef TABIYA_DRAW_PAINTER_H
#define TABIYA_DRAW_PAINTER_H

#include "base/buffer.h"
#include "base/error.h"
#include "draw/scene.h"
#include "draw/style.h"

/* Each pixel is 0xAARRGGBB. An Image may be a window into a larger one. */
typedef struct {
    uint32_t *pixels;
    int width;
    int height;
    int stride; /* in pixels */
} Image;

/* It starts transparent. The caller frees `pixels`. */
Image image_new(int width, int height);

static inline uint32_t *image_row(Image image, int y)
{
    return image.pixels + (ptrdiff_t)y * image.stride;
}

/* Fails, and names the package, in a build without cairo. The functions below then do nothing. */
bool painter_check(Error *error);

/* The board is as high as the image, and stands at its left. */
void painter_paint(Image image, const Scene *scene, const Palette *palette);

void painter_add_png(Image image, Buffer *out);

#endif
