/* The two ways in which terminals tell their background. */
#include "tui/background_color.h"

#include <stdlib.h>

#include "base/ascii.h"

enum { LIGHT_GREY = 7, DARK_GREY = 8, BRIGHT_WHITE = 15, HEX_BASE = 16 };

Background background_from_environment(void)
{
    const char *colors = getenv("COLORFGBG"); /* such as "0;15" or "15;default;0" */
    const char *last = colors != NULL ? strrchr(colors, ';') : NULL;
    int color = 0;
    if (last == NULL || !slice_to_int(slice_of(last + 1), 0, BRIGHT_WHITE, &color)) {
        return BACKGROUND_AUTO;
    }
    return color == LIGHT_GREY || color > DARK_GREY ? BACKGROUND_LIGHT : BACKGROUND_DARK;
}

/* The first hexadecimal digit of a channel is precise enough. Negative if there is none. */
static int take_channel(Slice *channels)
{
    static const char DIGITS[HEX_BASE + 1] = "0123456789abcdef";
    Slice channel = slice_take_until(channels, '/');
    const char *digit =
        channel.length > 0 ? memchr(DIGITS, ascii_to_lower(channel.data[0]), HEX_BASE) : NULL;
    return digit != NULL ? (int)(digit - DIGITS) : -1;
}

void background_from_answer(Slice answer, Background *background)
{
    if (!slice_take_prefix(&answer, "11;rgb:") && !slice_take_prefix(&answer, "11;rgba:")) {
        return;
    }
    int red = take_channel(&answer);
    int green = take_channel(&answer);
    int blue = take_channel(&answer);
    if (red >= 0 && green >= 0 && blue >= 0) {
        int brightness = (3 * red + 6 * green + blue) / 10; /* as the eye weighs them */
        *background = brightness >= HEX_BASE / 2 ? BACKGROUND_LIGHT : BACKGROUND_DARK;
    }
}
