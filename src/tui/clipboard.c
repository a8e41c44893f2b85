/* Escape sequences for the clipboard. */
#include "tui/clipboard.h"

#include <curses.h>
#include <stdio.h>

#include "app/keymap.h"
#include "base/base64.h"
#include "base/memory.h"
#include "base/monotonic.h"

enum { MOST_MEGABYTES = 4, LONGEST_PASTE = MOST_MEGABYTES << 20, SILENCE_MS = 1000 };

static const char PASTE_CLOSING[] = "\033[201~";

typedef struct {
    bool is_open;
    bool is_broken_off;
    Buffer text;
    size_t closing_matched; /* how much of PASTE_CLOSING the latest bytes are */
    int last_byte;
    Milliseconds last_byte_at;
} Paste;

static Paste paste;

/* Oldest first. Several may come while a long command runs. */
static Paste *complete;
static size_t complete_count;
static size_t complete_capacity;

static void send(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

void clipboard_copy(Slice text)
{
    Buffer sequence = {0};
    buffer_add(&sequence, "\033]52;c;");
    base64_add(&sequence, text);
    buffer_add(&sequence, "\a");
    send(buffer_text(&sequence));
    buffer_free(&sequence);
}

void clipboard_use_brackets(bool wanted)
{
    send(wanted ? "\033[?2004h" : "\033[?2004l");
}

void clipboard_begin_paste(void)
{
    paste = (Paste){.is_open = true, .last_byte_at = monotonic_now()};
    keypad(stdscr, FALSE); /* an arrow's sequence is text now, like the rest */
}

bool clipboard_is_pasting(void)
{
    return paste.is_open;
}

/* Terminals send a line end as a carriage return, and CR LF as it is. */
static void keep(int byte)
{
    bool is_second_half = byte == '\n' && paste.last_byte == '\r';
    if (!is_second_half && byte != '\0' && paste.text.length <= LONGEST_PASTE) {
        buffer_add_char(&paste.text, (char)(byte == '\r' ? '\n' : byte));
    }
    paste.last_byte = byte;
}

/* Says whether the byte completes the closing bracket. */
static bool take_byte(int byte)
{
    if (byte != PASTE_CLOSING[paste.closing_matched]) {
        for (size_t i = 0; i < paste.closing_matched; i++) {
            keep(PASTE_CLOSING[i]);
        }
        paste.closing_matched = 0;
    }
    if (byte == PASTE_CLOSING[paste.closing_matched]) {
        paste.closing_matched++;
    } else {
        keep(byte);
    }
    return paste.closing_matched == strlen(PASTE_CLOSING);
}

static void end_paste(void)
{
    complete = memory_grow(complete, &complete_capacity, complete_count + 1, sizeof paste);
    complete[complete_count++] = paste;
    paste = (Paste){0};
    keypad(stdscr, TRUE);
}

/* No time limit ends a paste, since on a slow line the rest of it would then run as keys. Should
 * the closing bracket be lost, the way out is Ctrl-C after a silence. */
bool clipboard_read_paste(void)
{
    for (int byte = getch(); byte != ERR; byte = getch()) {
        Milliseconds now = monotonic_now();
        paste.is_broken_off =
            (Key)byte == CONTROL_KEY('C') && now - paste.last_byte_at > SILENCE_MS;
        paste.last_byte_at = now;
        if (paste.is_broken_off || take_byte(byte)) {
            end_paste();
            return true;
        }
    }
    return false;
}

bool clipboard_take_paste(Buffer *text, Error *error)
{
    Paste oldest = complete[0];
    memmove(complete, complete + 1, --complete_count * sizeof oldest);
    *text = oldest.text;
    if (oldest.is_broken_off) {
        return FAIL(error, "the paste broke off");
    }
    return text->length <= LONGEST_PASTE ||
           FAIL(error, "the paste is over %d MiB: put it in a file, and open that", MOST_MEGABYTES);
}

void clipboard_drop_pastes(void)
{
    while (complete_count > 0) {
        buffer_free(&complete[--complete_count].text);
    }
}
