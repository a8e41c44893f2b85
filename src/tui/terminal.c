/* Setting up curses, and translating its keys. */
#include "tui/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/memory.h"

enum { ESCAPE_DELAY_MS = 25 };

static SCREEN *screen;
static bool uses_color;

bool terminal_open(Error *error)
{
    screen = newterm(NULL, stdout, stdin);
    if (screen == NULL) {
        const char *type = getenv("TERM");
        return FAIL(error, "the terminal type '%s' is unknown: set TERM, or use --plain",
                    type != NULL ? type : "");
    }

    raw(); /* Ctrl-C, Ctrl-S and Ctrl-Z arrive as keys */
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    if (getenv("ESCDELAY") == NULL) {
        set_escdelay(ESCAPE_DELAY_MS);
    }

    const char *no_color = getenv("NO_COLOR");
    uses_color = (no_color == NULL || no_color[0] == '\0') && has_colors() && start_color() == OK;
    if (uses_color) {
        use_default_colors();
    }
    return true;
}

void terminal_close(void)
{
    terminal_leave();
    delscreen(screen);
}

void terminal_leave(void)
{
    endwin();
}

void terminal_resume(void)
{
    refresh();
    terminal_refit();
}

void terminal_refit(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    clearok(curscr, TRUE);
}

Rect terminal_area(void)
{
    return (Rect){0, 0, COLS, LINES};
}

int terminal_colors(void)
{
    /* Direct-colour terminals take RGB values where the palettes have indexes. */
    return !uses_color ? 0 : COLORS > 256 ? 8 : COLORS;
}

bool terminal_has_unicode(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static Key translate_function_key(wint_t code)
{
    static const struct {
        wint_t code;
        Key key;
    } KEYS[] = {
        {KEY_UP, UP_KEY},
        {KEY_DOWN, DOWN_KEY},
        {KEY_LEFT, LEFT_KEY},
        {KEY_RIGHT, RIGHT_KEY},
        {KEY_HOME, HOME_KEY},
        {KEY_END, END_KEY},
        {KEY_PPAGE, PAGE_UP_KEY},
        {KEY_NPAGE, PAGE_DOWN_KEY},
        {KEY_IC, INSERT_KEY},
        {KEY_DC, DELETE_KEY},
        {KEY_BTAB, BACK_TAB_KEY},
        {KEY_ENTER, ENTER_KEY},
        {KEY_BACKSPACE, BACKSPACE_KEY},
    };
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].code == code) {
            return KEYS[i].key;
        }
    }
    return code >= KEY_F(1) && code <= KEY_F(12) ? F1_KEY + (code - KEY_F(1)) : NO_KEY;
}

Key terminal_read_key(void)
{
    Key key = NO_KEY;
    while (key == NO_KEY) {
        wint_t code = 0;
        int kind = get_wch(&code);
        if (kind == ERR) {
            break;
        }
        key = kind == KEY_CODE_YES ? translate_function_key(code)
              : code == '\n'       ? ENTER_KEY
              : code == '\b'       ? BACKSPACE_KEY
                                   : code;
    }
    return key;
}

bool terminal_is_hung_up(void)
{
    return !isatty(STDIN_FILENO);
}
