/* Setting up curses, and translating its keys. */
#include "tui/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/memory.h"
#include "tui/background_color.h"
#include "tui/clipboard.h"
#include "tui/image/display.h"

enum { ESCAPE_DELAY_MS = 25, SEQUENCE_DELAY_MS = 250 };

static SCREEN *screen;
static bool uses_color;
static bool knows_mouse;
static bool uses_mouse;
static MouseEvent mouse_event;
static Background background;

/* The answer comes in among the keys. Linux's console knows the mouse, but not the question. */
static void ask_for_background(void)
{
    background = background_from_environment();
    if (knows_mouse && !slice_starts_with(slice_of(termname()), "linux")) {
        fputs(BACKGROUND_QUESTION, stdout);
        fflush(stdout);
    }
}

/* curses puts the keypad in application mode, where each key sends Escape, O and one of these. */
static const char KEYPAD_CODES[] = "pqrstuvwxyjklmnoXM";
static const char KEYPAD_CHARACTERS[] = "0123456789*+,-./=\r";

/* Terminal descriptions leave these out, or give them names that say nothing of the key's label. */
static void take_over_keypad(void)
{
    for (const char *code = KEYPAD_CODES; *code != '\0'; code++) {
        define_key((char[]){ESCAPE_KEY, 'O', *code, '\0'}, 0);
    }
}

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
    idcok(stdscr, FALSE); /* an image would be shifted with the characters */
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    if (getenv("ESCDELAY") == NULL) {
        set_escdelay(ESCAPE_DELAY_MS);
    }

    knows_mouse = has_key(KEY_MOUSE);
    keyok(KEY_MOUSE, FALSE); /* mouse_event.c reads the reports */
    take_over_keypad();
    ask_for_background();

    clipboard_use_brackets(true);

    uses_color = has_colors() && start_color() == OK;
    if (uses_color) {
        use_default_colors();
    }
    return true;
}

void terminal_close(void)
{
    display_free();
    delscreen(screen);
}

void terminal_leave(void)
{
    if (display_erase()) { /* not every terminal has a second screen to take it away with */
        clear();
        refresh();
    }
    terminal_use_mouse(false);
    clipboard_use_brackets(false);
    endwin();
}

void terminal_use_mouse(bool is_wanted)
{
    /* xterm's modes for buttons, for dragging, and for reports in decimal. */
    static const char ON[] = "\033[?1000h\033[?1002h\033[?1006h";
    static const char OFF[] = "\033[?1006l\033[?1002l\033[?1000l";
    if (knows_mouse && is_wanted != uses_mouse) {
        uses_mouse = is_wanted;
        fputs(is_wanted ? ON : OFF, stdout);
        fflush(stdout);
    }
}

MouseEvent terminal_mouse_event(void)
{
    return mouse_event;
}

void terminal_resume(void)
{
    refresh();
    clipboard_use_brackets(true);
    terminal_refit();
}

void terminal_refit(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    display_erase();
    clearok(curscr, TRUE);
}

Rect terminal_area(void)
{
    return (Rect){0, 0, COLS, LINES};
}

const Theme *terminal_theme(ThemeName name)
{
    /* Direct-colour terminals take RGB values where the palettes have indexes. */
    static Theme theme;
    theme = theme_for(name, !uses_color ? 0 : COLORS > 256 ? BASIC_COLORS : COLORS);
    return &theme;
}

/* A terminal that does not know a question may print it, so the screen is cleared afterwards. */
void terminal_ask_about_images(void)
{
    refresh();
    support_ask();
    terminal_refit();
}

bool terminal_has_unicode(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

Background terminal_background(void)
{
    return background;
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
    if (code >= KEY_F(1) && code <= KEY_F(12)) {
        return F1_KEY + (code - KEY_F(1));
    }

    /* Arrows with a modifier have no fixed codes, only names such as kLFT5. */
    const char *name = keyname((int)code);
    if (name != NULL && strncmp(name, "kLFT", strlen("kLFT")) == 0) {
        return WITH_ALT | LEFT_KEY;
    }
    if (name != NULL && strncmp(name, "kRIT", strlen("kRIT")) == 0) {
        return WITH_ALT | RIGHT_KEY;
    }
    return NO_KEY;
}

static Key translate_character(wint_t code)
{
    if (code == '\n') {
        return ENTER_KEY;
    }
    return code == '\b' ? BACKSPACE_KEY : code;
}

static Key read_mouse_report(Slice parameters, bool is_release)
{
    if (slice_take_prefix(&parameters, "<")) {
        mouse_event = mouse_event_from_parameters(parameters, is_release);
        return MOUSE_KEY;
    }
    if (parameters.length > 0 || is_release) {
        return NO_KEY;
    }
    int buttons = getch();
    int column = getch();
    mouse_event = mouse_event_from_bytes(buttons, column, getch());
    return MOUSE_KEY;
}

static Key translate_control_sequence(Slice parameters, wint_t last)
{
    Key modifier = parameters.length > 0 ? WITH_ALT : 0;
    switch (last) {
    case 0:
        return WITH_ALT | '[';
    case 'M':
    case 'm':
        return read_mouse_report(parameters, last == 'm');
    case '~':
        if (slice_is(parameters, PASTE_OPENING_CODE)) {
            clipboard_begin_paste();
        }
        return NO_KEY;
    case 'A':
        return UP_KEY;
    case 'B':
        return DOWN_KEY;
    case 'C':
        return modifier | RIGHT_KEY;
    case 'D':
        return modifier | LEFT_KEY;
    case 'H':
        return HOME_KEY;
    case 'F':
        return END_KEY;
    default:
        return NO_KEY;
    }
}

/* Reads the rest of a sequence that the terminal's description lacks, and waits for it on a slow
 * line. Taken for keys, its characters would run commands. */
static Key read_control_sequence(void)
{
    Buffer sequence = {0};
    buffer_add_char(&sequence, '[');
    wint_t code = 0;
    timeout(SEQUENCE_DELAY_MS);
    while (get_wch(&code) == OK && code < '@') {
        buffer_add_char(&sequence, (char)code);
    }
    Key key = translate_control_sequence(slice_drop(buffer_slice(&sequence), 1), code);
    nodelay(stdscr, TRUE);
    buffer_add_char(&sequence, (char)code);
    support_take_answer(buffer_slice(&sequence));
    buffer_free(&sequence);
    return key;
}

/* Whether those two, after Escape, start a terminal's answer and are not keys with Alt. */
static bool starts_answer(wint_t first, int second)
{
    return (first == ']' && second >= '0' && second <= '9') || (first == 'P' && second == '>') ||
           (first == '_' && second == 'G');
}

/* An answer ends in Bell, or in Escape and a backslash. */
static Key read_answer(wint_t first)
{
    timeout(support_deadline() != NEVER ? SEQUENCE_DELAY_MS : 0);
    int code = getch();
    nodelay(stdscr, TRUE);
    if (!starts_answer(first, code)) {
        if (code != ERR) {
            ungetch(code);
        }
        return WITH_ALT | first;
    }

    Buffer answer = {0};
    buffer_add_char(&answer, (char)first);
    timeout(SEQUENCE_DELAY_MS);
    for (; code != ERR && code != '\a' && code != '\\'; code = getch()) {
        buffer_add_char(&answer, (char)code);
    }
    nodelay(stdscr, TRUE);
    background_from_answer(slice_drop(buffer_slice(&answer), 1), &background);
    support_take_answer(buffer_slice(&answer));
    buffer_free(&answer);
    return NO_KEY;
}

/* After Escape and 'O'. */
static Key read_keypad_key(void)
{
    int code = getch();
    const char *found = code > 0 && code <= CHAR_MAX ? strchr(KEYPAD_CODES, code) : NULL;
    if (found != NULL) {
        return (Key)KEYPAD_CHARACTERS[found - KEYPAD_CODES];
    }
    if (code >= 'A' && code <= 'H') {
        return translate_control_sequence(slice_of(""), (wint_t)code);
    }
    if (code != ERR) {
        ungetch(code);
    }
    return WITH_ALT | 'O';
}

static Key read_after_escape(void)
{
    wint_t code = 0;
    timeout(support_is_answer_coming() ? SEQUENCE_DELAY_MS : 0); /* a slow line may split it */
    int kind = get_wch(&code);
    nodelay(stdscr, TRUE);
    if (kind == ERR) {
        return ESCAPE_KEY;
    }
    if (kind == KEY_CODE_YES && code == KEY_BACKSPACE) {
        return WITH_ALT | BACKSPACE_KEY;
    }
    if (kind == KEY_CODE_YES || code == ESCAPE_KEY) {
        ungetch((int)code);
        return ESCAPE_KEY;
    }
    if (code == 'O') {
        return read_keypad_key();
    }
    if (code == ']' || code == 'P' || code == '_') {
        return read_answer(code);
    }
    return code == '[' ? read_control_sequence() : WITH_ALT | translate_character(code);
}

Key terminal_read_key(void)
{
    Key key = NO_KEY;
    while (key == NO_KEY) {
        if (clipboard_is_pasting()) {
            return clipboard_read_paste() ? PASTE_KEY : NO_KEY;
        }
        wint_t code = 0;
        int kind = get_wch(&code);
        if (kind == ERR) {
            break;
        }
        if (kind == KEY_CODE_YES) {
            key = translate_function_key(code);
        } else {
            key = code == ESCAPE_KEY ? read_after_escape() : translate_character(code);
        }
    }
    return key;
}

void terminal_ring(void)
{
    beep();
}
