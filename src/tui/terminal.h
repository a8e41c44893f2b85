/* The terminal itself: taking it over, giving it back, and reading keys. */
#ifndef TABIYA_TUI_TERMINAL_H
#define TABIYA_TUI_TERMINAL_H

#include "app/keymap.h"
#include "app/options.h"
#include "base/error.h"
#include "tui/mouse_event.h"

bool terminal_open(Error *error);

/* After terminal_leave(). */
void terminal_close(void);

/* Lends the terminal to another program, and takes it back. */
void terminal_leave(void);
void terminal_resume(void);

/* Takes note of the window's size, and has the next frame drawn from nothing. */
void terminal_refit(void);

Rect terminal_area(void);

/* The named theme, as well as this terminal can show it. Good until the next call. */
const Theme *terminal_theme(ThemeName name);

void terminal_ask_about_images(void);

bool terminal_has_unicode(void);

/* BACKGROUND_AUTO until the terminal has said, which some never do. */
Background terminal_background(void);

/* Added to a character typed with Alt, and to Left or Right with Alt or Ctrl. A terminal sends Alt
 * as Escape, so such a character may also be one that was typed straight after Escape. */
enum { WITH_ALT = 0x1000000 };

static inline Key key_without_alt(Key key)
{
    return key & ~(Key)WITH_ALT;
}

/* Whether it may have been Escape and then a character. */
static inline bool key_may_follow_escape(Key key)
{
    return key != key_without_alt(key) && key_without_alt(key) < UP_KEY;
}

/* Stands for a report from the mouse, which terminal_mouse_event() then gives. */
enum { MOUSE_KEY = 0x120000 };

MouseEvent terminal_mouse_event(void);

/* Asks the terminal for such reports, or leaves the mouse to it. */
void terminal_use_mouse(bool is_wanted);

/* Stands for a whole paste, which clipboard_take_paste() then gives. */
enum { PASTE_KEY = MOUSE_KEY + 1 };

/* The next key that is waiting, or NO_KEY. */
Key terminal_read_key(void);

void terminal_ring(void);

#endif
