/* The mix of keys, clicks, pastes and resizes. */
#include "monkey/events.h"

#include "monkey/words.h"

#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"

typedef struct {
    Random *random;
    struct winsize *size;
    Buffer *input;
} Event;

static void press_special_key(Event event)
{
    static const char *const KEYS[] = {
        "\033OA", "\033OB", "\033OC",   "\033OD",    "\033OA",    "\033OB",     "\033OC",
        "\033OC", "\033OH", "\033OF",   "\033[5~",   "\033[6~",   "\033[3~",    "\033[Z",
        "\033OP", "\033OR", "\033[15~", "\033[1;5D", "\033[1;5C", "\033[99;9z", "\r",
        "\r",     "\r",     "\t",       " ",         "\177",      "\033\033",   "\033\033",
    };
    buffer_add(event.input, PICK(event.random, KEYS));
}

/* There is no '/' or '=', and 'q' is rare. */
static void press_character(Event event)
{
    static const char CHARACTERS[] = "abcdefghijklmnoprstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                     "!\"#$%&'()*+,-.:;<>?@[\\]^_`{|}uuyn..,;![]";
    size_t index = random_below(event.random, strlen(CHARACTERS));
    buffer_add_char(event.input, (char)(one_in(event.random, 400) ? 'q' : CHARACTERS[index]));
}

/* Ctrl and a letter, other than the C that quits; or a byte that is not UTF-8. */
static void press_control_key(Event event)
{
    size_t letter = 1 + random_below(event.random, 26);
    buffer_add_char(event.input, (char)(letter != 3 ? letter : 0xFF));
}

/* With the focus on the board, this often plays a move: pick up, next target, put down. */
static void move_by_keys(Event event)
{
    buffer_printf(event.input, "\033O%c\r\t\r", (char)('A' + random_below(event.random, 4)));
}

static void type_move(Event event)
{
    buffer_add(event.input, ESCAPES "m");
    words_add_move(event.random, event.input);
    buffer_add(event.input, "\r");
}

static void type_command(Event event)
{
    static const char *const ENDINGS[] = {"\r", "\r", "\r", "\r", "\r", "\r", "\r", "\t\r"};
    buffer_add(event.input, one_in(event.random, 2) ? ESCAPES ":" : ":");
    words_add_command(event.random, event.input);
    buffer_add(event.input, PICK(event.random, ENDINGS));
}

static void type_text(Event event)
{
    words_add_text(event.random, event.input);
    buffer_add(event.input, one_in(event.random, 2) ? "\r" : "");
}

/* A report for some cell, which may be just outside the window. */
static void report_mouse(Event event, int button, char ending)
{
    size_t column = random_below(event.random, event.size->ws_col + 2U);
    size_t row = random_below(event.random, event.size->ws_row + 2U);
    buffer_printf(event.input, "\033[<%d;%zu;%zu%c", button, column, row, ending);
}

static void click(Event event)
{
    enum { LEFT = 0, MIDDLE = 1, RIGHT = 2, CONTROL = 16, DRAG = 32, WHEEL_UP = 64, WHEEL_DOWN };
    static const int BUTTONS[] = {LEFT,  LEFT,    LEFT,     LEFT,      MIDDLE,
                                  RIGHT, CONTROL, WHEEL_UP, WHEEL_DOWN};
    int button = PICK(event.random, BUTTONS);
    Random same_cell = *event.random;
    report_mouse(event, button, 'M');
    if (one_in(event.random, 3)) {
        report_mouse(event, button | DRAG, 'M');
    } else {
        event.random = &same_cell;
    }
    report_mouse(event, button, 'm');
}

static void paste_text(Event event)
{
    static const char *const ENDINGS[] = {"", "", "\n", "\r\nq\r\n", "\t\033[A\001", "\xE9\xFF"};
    buffer_add(event.input, PASTE_START);
    words_add_text(event.random, event.input);
    buffer_printf(event.input, "%s" PASTE_END, PICK(event.random, ENDINGS));
}

/* These have slashes, so any prompt is closed first. */
static void paste_chess(Event event)
{
    static const char *const PASTES[] = {
        "7k/P7/8/8/8/8/1p6/7K w - - 0 1",
        "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 99 60",
        "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
        "8/8/8/8/8/8/8/8 w - - 0 1",
        "1. e4 e5 (1... c5 {Sharp} 2. Nf3) 2. Ke3 d5 *",
        "1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"Réti\"]\n\n1. Nf3 1/2-1/2",
    };
    buffer_printf(event.input, ESCAPES PASTE_START "%s" PASTE_END, PICK(event.random, PASTES));
}

static void resize(Event event)
{
    static const struct winsize SIZES[] = {
        {.ws_col = 80, .ws_row = 24}, {.ws_col = 40, .ws_row = 16},  {.ws_col = 120, .ws_row = 40},
        {.ws_col = 80, .ws_row = 24}, {.ws_col = 200, .ws_row = 60},
    };
    if (one_in(event.random, 2)) {
        *event.size = PICK(event.random, SIZES);
    } else {
        event.size->ws_col = (unsigned short)(1 + random_below(event.random, 140));
        event.size->ws_row = (unsigned short)(1 + random_below(event.random, 50));
    }
}

void events_add(Random *random, struct winsize *size, Buffer *input)
{
    static const struct {
        size_t percent;
        void (*add)(Event event);
    } MIX[] = {
        {24, press_special_key}, {22, press_character}, {5, press_control_key},
        {5, move_by_keys},       {9, type_move},        {14, type_command},
        {3, type_text},          {13, click},           {2, paste_text},
        {1, paste_chess},        {2, resize},
    };
    size_t roll = random_below(random, 100);
    size_t kind = 0;
    for (; roll >= MIX[kind].percent; kind++) {
        roll -= MIX[kind].percent;
    }
    MIX[kind].add((Event){random, size, input});
}
