/* Escape sequences for the clipboard. */
#include "tui/clipboard.h"

#include <curses.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "app/keymap.h"
#include "base/base64.h"
#include "base/memory.h"
#include "base/monotonic.h"

enum { MOST_MEGABYTES = 4, LONGEST_PASTE = MOST_MEGABYTES << 20, SILENCE_MS = 1000 };

/* curses reads a byte at a time, so a long paste is read past it. Keys that follow the paste in the
 * same block are given back to curses, whose queue holds more than one block and less than four. */
enum { BLOCK_SIZE = 64, BYTES_THROUGH_CURSES = 4 * BLOCK_SIZE };

static const char PASTE_CLOSING[] = "\033[201~";

typedef struct {
    bool is_open;
    bool is_broken_off;
    Buffer text;
    size_t bytes_read;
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

/* Never waits. Returns how many bytes there were. */
static size_t read_block(unsigned char block[BLOCK_SIZE])
{
    if (paste.bytes_read < BYTES_THROUGH_CURSES) {
        int byte = getch();
        block[0] = (unsigned char)byte;
        return byte != ERR;
    }
    int waiting = 0;
    if (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting <= 0) {
        return 0;
    }
    ssize_t count = read(STDIN_FILENO, block, BLOCK_SIZE);
    return count > 0 ? (size_t)count : 0;
}

/* No time limit ends a paste, since on a slow line the rest of it would then run as keys. Should
 * the closing bracket be lost, the way out is Ctrl-C after a silence. */
static bool take_block(const unsigned char *block, size_t count)
{
    Milliseconds now = monotonic_now();
    paste.is_broken_off = block[0] == CONTROL_KEY('C') && now - paste.last_byte_at > SILENCE_MS;
    paste.last_byte_at = now;
    paste.bytes_read += count;

    size_t taken = 0;
    bool is_closed = false;
    while (taken < count && !is_closed) {
        is_closed = take_byte(block[taken++]) || paste.is_broken_off;
    }
    while (count > taken) {
        ungetch(block[--count]);
    }
    return is_closed;
}

bool clipboard_read_paste(void)
{
    unsigned char block[BLOCK_SIZE];
    for (size_t count = read_block(block); count > 0; count = read_block(block)) {
        if (take_block(block, count)) {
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
        return FAIL(error, "the paste was cut off");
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
