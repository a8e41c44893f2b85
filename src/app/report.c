/* A table as a menu, or as text. */
#include "app/report.h"

#include <limits.h>
#include <stdlib.h>

static void open_menu(Menu *menu, const char *title, Slice lines, const char *command)
{
    menu_open(menu, "%s", title);
    menu->kind = MENU_SEARCH;
    menu->heading = slice_clone(slice_take_until(&lines, '\n'));
    while (lines.length > 0) {
        char *line = slice_clone(slice_take_until(&lines, '\n'));
        menu_add(menu, NO_KEY, line, "%s %zu", command, menu->count + 1);
        free(line);
    }
}

static void print_rows(Slice lines, Buffer *out)
{
    Slice heading = slice_take_until(&lines, '\n');
    buffer_printf(out, "%4s  %.*s\n", "row", SLICE_ARGS(heading));
    for (size_t number = 1; lines.length > 0; number++) {
        Slice line = slice_take_until(&lines, '\n');
        buffer_printf(out, "%4zu  %.*s\n", number, SLICE_ARGS(line));
    }
}

void report_show(App *app, const char *title, const Table *table, const char *command,
                 size_t selected)
{
    if (table_row_count(table) == 0) {
        return;
    }
    Buffer text = {0};
    table_write(table, TABLE_TEXT, &text);
    if (app->front_end == FRONT_SCREEN) {
        open_menu(&app->menu, title, buffer_slice(&text), command);
        app->menu.selected = selected < app->menu.count ? selected : 0;
    } else {
        print_rows(buffer_slice(&text), &app->output);
    }
    buffer_free(&text);
}

bool report_read_row(Slice arguments, size_t row_count, size_t *index)
{
    int number = 0;
    if (!slice_to_int(arguments, 0, INT_MAX, &number)) {
        return false;
    }
    *index = number > 0 && (size_t)number <= row_count ? (size_t)number - 1 : SIZE_MAX;
    return true;
}
