/* Wrapping an image for each kind of terminal. */
#include "tui/image/protocol.h"

#include "base/base64.h"
#include "draw/sixel.h"

enum { KITTY_CHUNK_BYTES = 3072 }; /* 4096 in base64 */

static void add_kitty(Slice png, Rect cells, int id, Buffer *out)
{
    for (bool is_first = true; png.length > 0; is_first = false) {
        Slice chunk = {png.data, png.length < KITTY_CHUNK_BYTES ? png.length : KITTY_CHUNK_BYTES};
        png = slice_drop(png, chunk.length);
        buffer_add(out, "\033_G");
        if (is_first) {
            buffer_printf(out, "a=T,f=100,i=%d,p=1,c=%d,r=%d,C=1,", id, cells.width, cells.height);
        }
        buffer_printf(out, "q=2,m=%d;", png.length > 0);
        base64_add(out, chunk);
        buffer_add(out, "\033\\");
    }
}

static void add_iterm(Slice png, Rect cells, Buffer *out)
{
    buffer_printf(out, "\033]1337;File=inline=1;size=%zu;width=%d;height=%d;preserveAspectRatio=0:",
                  png.length, cells.width, cells.height);
    base64_add(out, png);
    buffer_add_char(out, '\a');
}

/* The board may end inside its last cell, and the rest of that is transparent. */
static Image without_margin(Image image)
{
    while (image.width > 1 && image.pixels[image.width - 1] == 0) {
        image.width--;
    }
    return image;
}

void protocol_show(const ImageSupport *support, Image image, Rect cells, int id, Buffer *out)
{
    bool has_margin = without_margin(image).width < image.width;
    for (int row = cells.top; has_margin && row < rect_bottom(cells); row++) {
        buffer_printf(out, "\033[%d;%dH\u00A0", row + 1,
                      rect_right(cells)); /* an older image may be there */
    }
    buffer_printf(out, "\033[%d;%dH", cells.top + 1, cells.left + 1);
    if (support->protocol == PICTURES_SIXEL) {
        sixel_add(without_margin(image), support->colors, out);
        return;
    }
    Buffer png = {0};
    painter_add_png(image, &png);
    if (support->protocol == PICTURES_KITTY) {
        add_kitty(buffer_slice(&png), cells, id, out);
    } else {
        add_iterm(buffer_slice(&png), cells, out);
    }
    buffer_free(&png);
}

const char *protocol_erase(Pictures protocol)
{
    return protocol == PICTURES_KITTY ? "\033_Ga=d,d=A,q=2\033\\" : "";
}
