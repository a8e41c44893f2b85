/* The colours are chosen here, and not by the library: a square must come out in the same shade
 * whichever part of the board it is sent with, and without dithering. */
#include "draw/sixel.h"

#include "config.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"

#ifdef HAVE_SIXEL

#undef PACKAGE_VERSION /* the library defines its own */
#include <sixel.h>

/* A shade is a colour cut down to five bits a channel. */
enum { CHANNELS = 3, CHANNEL_BITS = 5, SHADE_COUNT = 1 << (CHANNELS * CHANNEL_BITS) };

typedef struct {
    unsigned shade;
    unsigned uses;
} Usage;

typedef struct {
    unsigned char colors[MOST_SIXEL_COLORS * CHANNELS];
    int count;
    unsigned char index_of[SHADE_COUNT];
} ColorMap;

static unsigned shade_of(uint32_t pixel)
{
    return (pixel >> 9 & 0x7C00) | (pixel >> 6 & 0x3E0) | (pixel >> 3 & 0x1F);
}

/* From 0 to 255. */
static int channel_of(unsigned shade, int channel)
{
    unsigned value = shade >> (CHANNELS - 1 - channel) * CHANNEL_BITS & 0x1F;
    return (int)(value << 3 | value >> 2);
}

static int compare_uses(const void *a, const void *b)
{
    const Usage *first = a;
    const Usage *second = b;
    if (first->uses != second->uses) {
        return first->uses > second->uses ? -1 : 1;
    }
    return (int)first->shade - (int)second->shade;
}

/* Leaves the shades that the image has at the front, commonest first, and returns their number. */
static size_t rank_shades(Image image, Usage usages[SHADE_COUNT])
{
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            usages[shade_of(image_row(image, y)[x])].uses++;
        }
    }
    size_t count = 0;
    for (unsigned shade = 0; shade < SHADE_COUNT; shade++) {
        if (usages[shade].uses > 0) {
            usages[count++] = (Usage){shade, usages[shade].uses};
        }
    }
    qsort(usages, count, sizeof *usages, compare_uses);
    return count;
}

static unsigned char nearest_color(const ColorMap *map, unsigned shade)
{
    int nearest = 0;
    int least = INT_MAX;
    for (int i = 0; i < map->count; i++) {
        int distance = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            distance += abs(map->colors[i * CHANNELS + channel] - channel_of(shade, channel));
        }
        if (distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return (unsigned char)nearest;
}

static void choose_colors(Image image, int most_colors, ColorMap *map)
{
    Usage *usages = memory_new(SHADE_COUNT, sizeof *usages);
    size_t count = rank_shades(image, usages);
    for (; map->count < most_colors && (size_t)map->count < count; map->count++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            map->colors[map->count * CHANNELS + channel] =
                (unsigned char)channel_of(usages[map->count].shade, channel);
        }
    }
    for (size_t i = 0; i < count; i++) {
        map->index_of[usages[i].shade] = nearest_color(map, usages[i].shade);
    }
    free(usages);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the library gives the type. */
static int add_bytes(char *bytes, int count, void *out)
{
    buffer_add_slice(out, (Slice){bytes, (size_t)count});
    return count;
}

static void encode(unsigned char *indexes, Image image, ColorMap *map, Buffer *out)
{
    sixel_output_t *output = NULL;
    sixel_dither_t *dither = NULL;
    if (SIXEL_SUCCEEDED(sixel_output_new(&output, add_bytes, out, NULL)) &&
        SIXEL_SUCCEEDED(sixel_dither_new(&dither, map->count, NULL))) {
        sixel_dither_set_palette(dither, map->colors);
        sixel_dither_set_pixelformat(dither, SIXEL_PIXELFORMAT_PAL8);
        sixel_encode(indexes, image.width, image.height, 1, dither, output);
    }
    sixel_dither_unref(dither);
    sixel_output_unref(output);
}

void sixel_add(Image image, int most_colors, Buffer *out)
{
    ColorMap *map = memory_new(1, sizeof *map);
    choose_colors(image, most_colors, map);
    unsigned char *indexes = memory_new((size_t)image.width, (size_t)image.height);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            indexes[y * image.width + x] = map->index_of[shade_of(image_row(image, y)[x])];
        }
    }
    encode(indexes, image, map, out);
    free(indexes);
    free(map);
}

bool sixel_check(Error *error UNUSED)
{
    return true;
}

#else

bool sixel_check(Error *error)
{
    return FAIL(
        error,
        "sixel needs libsixel, which this build lacks: install libsixel-dev and build again");
}

void sixel_add(Image image UNUSED, int most_colors UNUSED, Buffer *out UNUSED)
{
}

#endif
