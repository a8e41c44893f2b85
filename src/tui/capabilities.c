/* It has a file to itself, since term.h defines common words as macros. */
#include "tui/capabilities.h"

#include <stdlib.h>

#include "base/buffer.h"

#include <curses.h>
#include <term.h>

enum { PALETTE_SIZE = 256, SEQUENCE_SIZE = 256 };

void capabilities_forbid_scrolling(void)
{
    change_scroll_region = scroll_reverse = parm_index = parm_rindex = NULL;
    insert_line = delete_line = parm_insert_line = parm_delete_line = NULL;
    scroll_forward = NULL;
    idcok(stdscr, FALSE);
}

/* In terminfo's language: each exact colour as RGB, and any other by its index. `layer` is 3 for
 * the text and 4 for its background. */
static void write_sequence(char sequence[SEQUENCE_SIZE], int layer, const Rgb colors[])
{
    Buffer text = {0};
    buffer_printf(&text, "\033[%d8;%%?", layer);
    for (int i = 0; i < EXACT_COLOR_COUNT; i++) {
        buffer_printf(&text, "%%p1%%{%d}%%=%%t2;%u;%u;%u%%e", FIRST_EXACT_COLOR + i,
                      colors[i] >> 16, colors[i] >> 8 & 0xFF, colors[i] & 0xFF);
    }
    snprintf(sequence, SEQUENCE_SIZE, "%s5;%%p1%%d%%;m", buffer_text(&text));
    buffer_free(&text);
}

bool capabilities_set_exact_colors(const Rgb colors[EXACT_COLOR_COUNT])
{
    static char foreground[SEQUENCE_SIZE];
    static char background[SEQUENCE_SIZE];
    static Rgb present[EXACT_COLOR_COUNT];
    if (set_a_foreground == foreground && memcmp(colors, present, sizeof present) == 0) {
        return false;
    }
    memcpy(present, colors, sizeof present);
    write_sequence(foreground, 3, colors);
    write_sequence(background, 4, colors);
    set_a_foreground = foreground;
    set_a_background = background;
    return true;
}

bool capabilities_prepare_exact_colors(void)
{
    const char *claim = getenv("COLORTERM");
    bool is_claimed =
        claim != NULL && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0);
    if (!has_colors() || (!is_claimed && max_colors <= PALETTE_SIZE)) {
        return false;
    }
    max_colors = PALETTE_SIZE;
    max_pairs = PALETTE_SIZE;
    capabilities_set_exact_colors((Rgb[EXACT_COLOR_COUNT]){0});
    return true;
}
