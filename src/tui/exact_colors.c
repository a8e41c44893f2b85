/* Reading the frame back from curses. */
#include "tui/exact_colors.h"

#include <curses.h>
#include <stdlib.h>

enum { TEXT_LAYER = 38, BACKGROUND_LAYER = 48 };

typedef struct {
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes;
    short pair;
} Cell;

static bool has_exact_colors(const Theme *theme)
{
    const char *claim = getenv("COLORTERM");
    return theme->has_color && !theme->is_printed && claim != NULL &&
           (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0);
}

/* It moves the window's cursor. */
static Cell cell_at(WINDOW *window, int row, int column)
{
    Cell cell = {0};
    cchar_t character = {0};
    mvwin_wch(window, row, column, &character);
    getcchar(&character, cell.text, &cell.attributes, &cell.pair, NULL);
    return cell;
}

static bool will_be_touched(int row)
{
    for (int column = 0; column < COLS; column++) {
        Cell old = cell_at(curscr, row, column);
        Cell wanted = cell_at(stdscr, row, column);
        if (wcscmp(old.text, wanted.text) != 0 || old.attributes != wanted.attributes ||
            old.pair != wanted.pair) {
            return true;
        }
    }
    return is_cleared(curscr);
}

/* NULL unless it is the colour of a square. */
static const Rgb *exact_color(const Theme *theme, short color)
{
    for (int i = 0; i < EXACT_SQUARE_COUNT; i++) {
        if (theme->squares[i / 2][i % 2] == color) {
            return &theme->exact_squares[i];
        }
    }
    return NULL;
}

static void add_color(const Theme *theme, int layer, short color, Buffer *out)
{
    const Rgb *exact = exact_color(theme, color);
    if (exact != NULL) {
        buffer_printf(out, ";%d;2;%u;%u;%u", layer, *exact >> 16, *exact >> 8 & 0xFF,
                      *exact & 0xFF);
    } else if (color != DEFAULT_COLOR) {
        buffer_printf(out, ";%d;5;%d", layer, color);
    }
}

static void add_row(const Theme *theme, Rect board, int row, Buffer *out)
{
    Cell last = {.pair = -1};
    for (int column = board.left; column < rect_right(board); column++) {
        Cell cell = cell_at(stdscr, row, column);
        short foreground = DEFAULT_COLOR;
        short background = DEFAULT_COLOR;
        pair_content(cell.pair, &foreground, &background);
        bool is_block = cell.text[0] >= L'▀' && cell.text[0] <= L'▟';
        bool is_on_square = exact_color(theme, background) != NULL ||
                            (is_block && exact_color(theme, foreground) != NULL);
        if (!is_on_square || wcwidth(cell.text[0]) != 1) {
            last.pair = -1;
            continue;
        }
        if (last.pair < 0) {
            buffer_printf(out, "\033[%d;%dH", row + 1, column + 1);
        }
        if (cell.pair != last.pair || cell.attributes != last.attributes) {
            buffer_add(out, (cell.attributes & A_BOLD) != 0 ? "\033[0;1" : "\033[0");
            add_color(theme, TEXT_LAYER, foreground, out);
            add_color(theme, BACKGROUND_LAYER, background, out);
            buffer_add_char(out, 'm');
        }
        utf8_add(out, (Codepoint)cell.text[0]);
        last = cell;
    }
}

void exact_colors_prepare(const Theme *theme, Rect board, Buffer *out)
{
    if (!has_exact_colors(theme)) {
        return;
    }
    Point cursor = draw_cursor();
    for (int row = board.top; row < rect_bottom(board); row++) {
        if (will_be_touched(row)) {
            add_row(theme, board, row, out);
        }
    }
    wmove(curscr, cursor.row, cursor.column);
    buffer_add(out, out->length > 0 ? "\033[0m" : "");
}
