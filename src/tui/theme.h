/* The colours of the screen. Views ask for a role or a kind of square, never for a colour. */
#ifndef TABIYA_TUI_THEME_H
#define TABIYA_TUI_THEME_H

#include "app/options.h"
#include "draw/style.h"
#include "game/embedded.h"

enum { DEFAULT_COLOR = -1, BASIC_COLORS = 8, EXACT_SQUARE_COUNT = 4 };

typedef enum {
    BOLD = 1 << 0,
    FAINT = 1 << 1,
    ITALIC = 1 << 2,
    REVERSED = 1 << 3,
    UNDERLINED = 1 << 4,
    PICTORIAL = 1 << 5, /* part of a picture, whose colours stay as they are */
} Emphasis;

typedef struct {
    short foreground;
    short background;
    unsigned emphasis;
} Style;

typedef enum {
    ROLE_TEXT,
    ROLE_STRONG,
    ROLE_QUIET,
    ROLE_RULE,
    ROLE_BAR,
    ROLE_ACCENT,
    ROLE_SELECTED,
    ROLE_ERROR,
    ROLE_COMMENT,
    ROLE_VARIATION,
    ROLE_DEEP_VARIATION,
    ROLE_GOOD_MOVE,
    ROLE_DOUBTFUL_MOVE,
    ROLE_BAD_MOVE,
    ROLE_WHITE_WINS, /* the three stretches of a bar of results */
    ROLE_DRAWS,
    ROLE_BLACK_WINS,
    ROLE_COUNT,
} Role;

typedef enum {
    TINT_NONE,
    TINT_LAST_MOVE,
    TINT_CAPTURE,
    TINT_CHECK,
    TINT_IN_HAND,
    TINT_CURSOR,
    TINT_COUNT,
} Tint;

typedef struct {
    const Style *roles;           /* one for each Role */
    short squares[TINT_COUNT][2]; /* light, then dark */
    short marked[INK_COUNT];      /* the squares that a comment marks */
    short arrows[INK_COUNT];
    short pieces[COLOR_COUNT];
    short target_dot;
    bool has_color;
    bool is_printed; /* both sides are in black ink, and White's pieces are outlines */

    Rgb exact_squares[EXACT_SQUARE_COUNT]; /* the first four of `squares`, where the terminal has
                                              24-bit colour */
    const Palette *palette;                /* for an image */
} Theme;

/* The named theme, or the nearest that a terminal with that many colours can show. */
Theme theme_for(ThemeName name, int colors);

/* The text colours are a compromise between light and dark. This is one where light is certain. */
Style theme_on_light(Style style);

#endif
