/* Printing what commands leave behind. */
#include "cli/print.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

int print_flush(void)
{
    static int first_failure; /* a stream remembers that it failed, but not why */
    if ((fflush(stdout) != 0 || ferror(stdout)) && first_failure == 0) {
        first_failure = errno;
    }
    return first_failure;
}

/* Names and comments come from files, and must not be able to drive the terminal. */
static void print_safely(Slice text, FILE *stream)
{
    Buffer safe = {0};
    if (isatty(fileno(stream))) {
        utf8_add_printable(&safe, text);
    } else {
        buffer_add_slice(&safe, text);
    }
    fputs(buffer_text(&safe), stream);
    print_flush();
    buffer_free(&safe);
}

void print_results(App *app)
{
    print_safely(buffer_slice(&app->output), stdout);
    if (app->message.length > 0 &&
        (app->message_kind != MESSAGE_NOTE || app->front_end == FRONT_PLAIN)) {
        buffer_add_char(&app->message, '\n');
        print_safely(buffer_slice(&app->message),
                     app->message_kind == MESSAGE_ERROR ? stderr : stdout);
    }
    buffer_clear(&app->output);
    buffer_clear(&app->message);
}

void print_menu(const Menu *menu)
{
    Buffer text = {0};
    buffer_printf(&text, "%s\n", menu->title);
    for (size_t i = 0; i < menu->count; i++) {
        buffer_printf(&text, "  %s  %s\n", name_of_key(menu->items[i].shortcut).text,
                      menu->items[i].label);
    }
    print_safely(buffer_slice(&text), stdout);
    buffer_free(&text);
}
