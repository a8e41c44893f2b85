/* The palettes. Text keeps the terminal's own background, in mid-tones that read on light and dark.
 * Squares are mid-tones too, so that both sides' pieces stand out on all of them. */
#include "tui/theme.h"

#include <stdlib.h>

#include "base/memory.h"

enum { BLACK_8, RED_8, GREEN_8, YELLOW_8, BLUE_8, MAGENTA_8, CYAN_8, WHITE_8 };

#define ON_DEFAULT(color, emphasis)    \
    {                                  \
        color, DEFAULT_COLOR, emphasis \
    }

static const Style RICH_TEXT[ROLE_COUNT] = {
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
    [ROLE_WHITE_WINS] = {16, 253, 0},
    [ROLE_DRAWS] = {16, 246, 0},
    [ROLE_BLACK_WINS] = {253, 238, 0},
};

static const Style COLORBLIND_TEXT[ROLE_COUNT] = {
    [ROLE_TEXT] = ON_DEFAULT(DEFAULT_COLOR, 0),
    [ROLE_STRONG] = ON_DEFAULT(DEFAULT_COLOR, BOLD),
    [ROLE_QUIET] = ON_DEFAULT(244, 0),
    [ROLE_RULE] = ON_DEFAULT(241, 0),
    [ROLE_BAR] = {253, 237, 0},
    [ROLE_ACCENT] = ON_DEFAULT(68, BOLD),
    [ROLE_SELECTED] = {16, 110, 0},
    [ROLE_ERROR] = ON_DEFAULT(166, BOLD),
    [ROLE_COMMENT] = ON_DEFAULT(136, ITALIC),
    [ROLE_VARIATION] = ON_DEFAULT(73, 0),
    [ROLE_DEEP_VARIATION] = ON_DEFAULT(103, 0),
    [ROLE_GOOD_MOVE] = ON_DEFAULT(33, BOLD),
    [ROLE_DOUBTFUL_MOVE] = ON_DEFAULT(136, BOLD),
    [ROLE_BAD_MOVE] = ON_DEFAULT(166, BOLD | UNDERLINED),
    [ROLE_WHITE_WINS] = {16, 253, 0},
    [ROLE_DRAWS] = {16, 246, 0},
    [ROLE_BLACK_WINS] = {253, 238, 0},
};

static const Style BASIC_TEXT[ROLE_COUNT] = {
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
    [ROLE_WHITE_WINS] = {BLACK_8, WHITE_8, 0},
    [ROLE_DRAWS] = {BLACK_8, YELLOW_8, 0},
    [ROLE_BLACK_WINS] = {WHITE_8, BLUE_8, 0},
};

static const Style PLAIN_TEXT[ROLE_COUNT] = {
    [ROLE_STRONG] = {.emphasis = BOLD}, [ROLE_BAR] = {.emphasis = REVERSED},
    [ROLE_ACCENT] = {.emphasis = BOLD}, [ROLE_SELECTED] = {.emphasis = REVERSED},
    [ROLE_ERROR] = {.emphasis = BOLD},  [ROLE_COMMENT] = {.emphasis = ITALIC},
};

static const Theme WOOD = {
    .roles = RICH_TEXT,
    .squares =
        {
            [TINT_NONE] = {180, 137},
            [TINT_LAST_MOVE] = {143, 101},
            [TINT_CAPTURE] = {173, 131},
            [TINT_CHECK] = {160, 160},
            [TINT_IN_HAND] = {71, 71},
            [TINT_CURSOR] = {68, 68},
        },
    .marked = {35, 167, 178, 32},
    .arrows = {114, 203, 221, 75},
    .pieces = {231, 16},
    .target_dot = 157,
    .has_color = true,
    .exact_squares = {0xC4A27A, 0x9A7250, 0xB8B058, 0x8F8A3C},
    .palette = &WOOD_PALETTE,
};

static const Theme GREEN = {
    .roles = RICH_TEXT,
    .squares =
        {
            [TINT_NONE] = {108, 65},
            [TINT_LAST_MOVE] = {143, 100},
            [TINT_CAPTURE] = {173, 131},
            [TINT_CHECK] = {160, 160},
            [TINT_IN_HAND] = {37, 37},
            [TINT_CURSOR] = {68, 68},
        },
    .marked = {35, 167, 178, 32},
    .arrows = {156, 203, 221, 75},
    .pieces = {231, 16},
    .target_dot = 229,
    .has_color = true,
    .exact_squares = {0x9DB884, 0x668A52, 0xBDBB55, 0x939A38},
    .palette = &GREEN_PALETTE,
};

static const Theme BLUE = {
    .roles = RICH_TEXT,
    .squares =
        {
            [TINT_NONE] = {110, 67},
            [TINT_LAST_MOVE] = {108, 65},
            [TINT_CAPTURE] = {174, 131},
            [TINT_CHECK] = {160, 160},
            [TINT_IN_HAND] = {71, 71},
            [TINT_CURSOR] = {172, 172},
        },
    .marked = {35, 167, 178, 32},
    .arrows = {120, 203, 221, 117},
    .pieces = {231, 16},
    .target_dot = 229,
    .has_color = true,
    .exact_squares = {0x87AFD7, 0x5C80A2, 0x8CB890, 0x5C9470},
    .palette = &BLUE_PALETTE,
};

static const Theme SLATE = {
    .roles = RICH_TEXT,
    .squares =
        {
            [TINT_NONE] = {248, 244},
            [TINT_LAST_MOVE] = {109, 66},
            [TINT_CAPTURE] = {174, 131},
            [TINT_CHECK] = {160, 160},
            [TINT_IN_HAND] = {71, 71},
            [TINT_CURSOR] = {68, 68},
        },
    .marked = {35, 167, 178, 32},
    .arrows = {114, 203, 221, 75},
    .pieces = {231, 16},
    .target_dot = 157,
    .has_color = true,
    .exact_squares = {0xA6AAB0, 0x787E86, 0x82B0B6, 0x588C94},
    .palette = &SLATE_PALETTE,
};

/* Grey, with blue against yellow and orange: nothing rests on telling red from green. */
static const Theme COLORBLIND = {
    .roles = COLORBLIND_TEXT,
    .squares =
        {
            [TINT_NONE] = {248, 244},
            [TINT_LAST_MOVE] = {74, 31},
            [TINT_CAPTURE] = {178, 136},
            [TINT_CHECK] = {166, 166},
            [TINT_IN_HAND] = {178, 178},
            [TINT_CURSOR] = {27, 27},
        },
    .marked = {36, 166, 178, 27},
    .arrows = {123, 208, 227, 21},
    .pieces = {231, 16},
    .target_dot = 227,
    .has_color = true,
    .exact_squares = {0xA6AAB0, 0x787E86, 0x6CAED8, 0x3C88B8},
    .palette = &COLORBLIND_PALETTE,
};

/* No two of the eight colours show both white and black pieces, so it is drawn as in a book. */
static const Theme BASIC = {
    .roles = BASIC_TEXT,
    .squares =
        {
            [TINT_NONE] = {WHITE_8, CYAN_8},
            [TINT_LAST_MOVE] = {YELLOW_8, YELLOW_8},
            [TINT_CAPTURE] = {RED_8, RED_8},
            [TINT_CHECK] = {RED_8, RED_8},
            [TINT_IN_HAND] = {GREEN_8, GREEN_8},
            [TINT_CURSOR] = {GREEN_8, GREEN_8},
        },
    .marked = {GREEN_8, RED_8, YELLOW_8, MAGENTA_8},
    .arrows = {GREEN_8, RED_8, YELLOW_8, MAGENTA_8},
    .pieces = {BLACK_8, BLACK_8},
    .target_dot = BLACK_8,
    .has_color = true,
    .is_printed = true,
};

/* draw.c ignores the colours of a theme that has none. */
static const Theme MONO = {.roles = PLAIN_TEXT, .palette = &GREY_PALETTE};

static bool is_color_unwanted(void)
{
    const char *no_color = getenv("NO_COLOR");
    return no_color != NULL && no_color[0] != '\0';
}

Theme theme_for(ThemeName name, int colors)
{
    static const Theme *const THEMES[] = {
        [THEME_AUTO] = &WOOD, [THEME_WOOD] = &WOOD,   [THEME_GREEN] = &GREEN,
        [THEME_BLUE] = &BLUE, [THEME_SLATE] = &SLATE, [THEME_COLORBLIND] = &COLORBLIND,
    };
    if (colors < BASIC_COLORS || name == THEME_MONO ||
        (name == THEME_AUTO && is_color_unwanted())) {
        return MONO;
    }
    Theme theme = colors >= 256 ? *THEMES[name] : BASIC;
    theme.palette = THEMES[name]->palette;
    return theme;
}

Style theme_on_light(Style style)
{
    static const struct {
        short usual;
        short on_light;
    } COLORS[] = {
        {33, 26},  {35, 28},   {68, 25},   {71, 22},   {73, 24},   {103, 60},
        {136, 94}, {167, 160}, {172, 130}, {241, 248}, {244, 242}, {CYAN_8, BLUE_8},
    };
    for (size_t i = 0; i < COUNT_OF(COLORS) && style.background == DEFAULT_COLOR; i++) {
        if (COLORS[i].usual == style.foreground) {
            style.foreground = COLORS[i].on_light;
            break;
        }
    }
    return style;
}
