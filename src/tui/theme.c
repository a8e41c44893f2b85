/* The palettes. Text keeps the terminal's own background, in mid-tones that read on light and dark.
 */
#include "tui/theme.h"

enum { BLACK_8, RED_8, GREEN_8, YELLOW_8, BLUE_8, MAGENTA_8, CYAN_8, WHITE_8 };

#define ON_DEFAULT(color, emphasis)    \
    {                                  \
        color, DEFAULT_COLOR, emphasis \
    }

static const Theme RICH = {
    .roles =
        {
            [ROLE_TEXT] = ON_DEFAULT(DEFAULT_COLOR, 0),
            [ROLE_STRONG] = ON_DEFAULT(DEFAULT_COLOR, BOLD),
            [ROLE_QUIET] = ON_DEFAULT(244, 0),
            [ROLE_RULE] = ON_DEFAULT(241, 0),
            [ROLE_BAR] = {253, 237, 0},
            [ROLE_ACCENT] = ON_DEFAULT(68, BOLD),
            [ROLE_SELECTED] = {16, 110, 0},
            [ROLE_ERROR] = ON_DEFAULT(167, BOLD),
            [ROLE_COMMENT] = ON_DEFAULT(71, ITALIC),
            [ROLE_VARIATION] = ON_DEFAULT(73, 0),
            [ROLE_DEEP_VARIATION] = ON_DEFAULT(103, 0),
            [ROLE_GOOD_MOVE] = ON_DEFAULT(35, BOLD),
            [ROLE_DOUBTFUL_MOVE] = ON_DEFAULT(172, BOLD),
            [ROLE_BAD_MOVE] = ON_DEFAULT(167, BOLD),
        },
    .squares =
        {
            [TINT_PLAIN] = {137, 94},
            [TINT_LAST_MOVE] = {143, 100},
            [TINT_CAPTURE] = {173, 131},
            [TINT_CHECK] = {160, 160},
            [TINT_IN_HAND] = {71, 71},
            [TINT_CURSOR] = {68, 68},
        },
    .pieces = {231, 16},
    .target_dot = 157,
    .has_color = true,
};

static const Theme BASIC = {
    .roles =
        {
            [ROLE_TEXT] = ON_DEFAULT(DEFAULT_COLOR, 0),
            [ROLE_STRONG] = ON_DEFAULT(DEFAULT_COLOR, BOLD),
            [ROLE_QUIET] = ON_DEFAULT(DEFAULT_COLOR, 0),
            [ROLE_RULE] = ON_DEFAULT(DEFAULT_COLOR, FAINT),
            [ROLE_BAR] = ON_DEFAULT(DEFAULT_COLOR, REVERSED),
            [ROLE_ACCENT] = ON_DEFAULT(DEFAULT_COLOR, BOLD),
            [ROLE_SELECTED] = {BLACK_8, CYAN_8, 0},
            [ROLE_ERROR] = ON_DEFAULT(RED_8, BOLD),
            [ROLE_COMMENT] = ON_DEFAULT(GREEN_8, 0),
            [ROLE_VARIATION] = ON_DEFAULT(CYAN_8, 0),
            [ROLE_DEEP_VARIATION] = ON_DEFAULT(MAGENTA_8, 0),
            [ROLE_GOOD_MOVE] = ON_DEFAULT(GREEN_8, BOLD),
            [ROLE_DOUBTFUL_MOVE] = ON_DEFAULT(MAGENTA_8, BOLD),
            [ROLE_BAD_MOVE] = ON_DEFAULT(RED_8, BOLD),
        },
    .squares =
        {
            [TINT_PLAIN] = {CYAN_8, BLUE_8},
            [TINT_LAST_MOVE] = {YELLOW_8, YELLOW_8},
            [TINT_CAPTURE] = {RED_8, RED_8},
            [TINT_CHECK] = {RED_8, RED_8},
            [TINT_IN_HAND] = {GREEN_8, GREEN_8},
            [TINT_CURSOR] = {MAGENTA_8, MAGENTA_8},
        },
    .pieces = {WHITE_8, BLACK_8},
    .target_dot = WHITE_8,
    .has_color = true,
};

/* draw.c ignores the colours of a theme that has none. */
static const Theme MONOCHROME = {
    .roles =
        {
            [ROLE_STRONG] = {.emphasis = BOLD},
            [ROLE_BAR] = {.emphasis = REVERSED},
            [ROLE_ACCENT] = {.emphasis = BOLD},
            [ROLE_SELECTED] = {.emphasis = REVERSED},
            [ROLE_ERROR] = {.emphasis = BOLD},
            [ROLE_COMMENT] = {.emphasis = ITALIC},
        },
};

const Theme *theme_for(int colors)
{
    return colors >= 256 ? &RICH : colors >= 8 ? &BASIC : &MONOCHROME;
}
