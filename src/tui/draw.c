/* Drawing through curses. */
#include "tui/draw.h"

#include <curses.h>

#include "base/fold.h"

enum { MOST_PAIRS = 255 };

static Rect reserved;
static Buffer covered;

/* Pairs are handed out as colours are first used, and keep their meaning from frame to frame. */
static short pair_for(Style style)
{
    static Style pairs[MOST_PAIRS + 1];
    static short count;
    static short oldest;
    for (short pair = 1; pair <= count; pair++) {
        if (pairs[pair].foreground == style.foreground &&
            pairs[pair].background == style.background) {
            return pair;
        }
    }

    if (count < MOST_PAIRS && count + 1 < COLOR_PAIRS) {
        oldest = ++count;
    } else if (count > 0) {
        oldest = (short)(oldest % count + 1);
    }
    pairs[oldest] = style;
    init_pair(oldest, style.foreground, style.background);
    return oldest;
}

static void use_style(const Canvas *canvas, Style style)
{
    if (canvas->background == BACKGROUND_LIGHT && (style.emphasis & PICTORIAL) == 0) {
        style = theme_on_light(style);
    }

    attr_t attributes = A_NORMAL;
    attributes |= (style.emphasis & BOLD) != 0 ? A_BOLD : 0;
    attributes |= (style.emphasis & FAINT) != 0 ? A_DIM : 0;
    attributes |= (style.emphasis & REVERSED) != 0 ? A_REVERSE : 0;
    attributes |= (style.emphasis & UNDERLINED) != 0 ? A_UNDERLINE : 0;
#ifdef A_ITALIC
    attributes |= (style.emphasis & ITALIC) != 0 ? A_ITALIC : 0;
#endif
    wattr_set(stdscr, attributes, (short)(canvas->theme->has_color ? pair_for(style) : 0), NULL);
}

void draw_begin(void)
{
    wattr_set(stdscr, A_NORMAL, 0, NULL);
    erase();
    reserved = (Rect){0};
    buffer_clear(&covered);
}

/* curses scrolls rows that have moved, and an image would move with them. So each row gets its
 * number in invisible characters, and then looks like no other. */
static void number_row(const Canvas *canvas, Rect cells, int row)
{
    enum { BITS = 8 };
    bool is_inside = row >= cells.top && row < rect_bottom(cells);
    for (int bit = 0; bit < BITS; bit++) {
        Point cell = {cells.left + bit, row};
        if ((row >> bit & 1) != 0 && (is_inside || mvinch(row, cell.column) == ' ')) {
            draw_at(canvas, cell, (Style){DEFAULT_COLOR, DEFAULT_COLOR, 0},
                    slice_of(is_inside ? "\u2002" : "\u00A0"));
        }
    }
}

/* They hold hard spaces, so that curses writes over them when the image has to go. */
void draw_reserve(const Canvas *canvas, Rect cells)
{
    for (int row = 0; row < cells.height; row++) {
        Pen pen = pen_at(canvas, cells, row);
        pen_fill(&pen, ROLE_TEXT, "\u00A0");
    }
    for (int row = 0; row < LINES; row++) {
        number_row(canvas, cells, row);
    }
    reserved = cells;
    buffer_add_repeated(&covered, 0, (size_t)cells.width * (size_t)cells.height);
}

Slice draw_covered_cells(void)
{
    return buffer_slice(&covered);
}

static void note_covered(const Pen *pen, int width)
{
    for (Point cell = {pen->column, pen->row}; cell.column < pen->column + width; cell.column++) {
        if (rect_has(reserved, cell)) {
            covered.data[(cell.row - reserved.top) * reserved.width + cell.column - reserved.left] =
                1;
        }
    }
}

void draw_send(Buffer *sequences)
{
    if (sequences->length > 0) {
        Point cursor = draw_cursor();
        buffer_printf(sequences, "\033[%d;%dH", cursor.row + 1, cursor.column + 1);
        fwrite(sequences->data, 1, sequences->length, stdout);
        fflush(stdout);
    }
    buffer_free(sequences);
}

Point draw_cursor(void)
{
    return (Point){getcurx(curscr), getcury(curscr)};
}

void draw_finish(const Pen *cursor)
{
    curs_set(cursor != NULL);
    if (cursor != NULL) {
        move(cursor->row, cursor->column);
    }
    refresh();
}

Pen pen_at(const Canvas *canvas, Rect rect, int row)
{
    bool is_inside = row >= 0 && row < rect.height;
    return (Pen){canvas, rect.top + row, rect.left, is_inside ? rect_right(rect) : rect.left};
}

void pen_write_styled(Pen *pen, Style style, Slice text)
{
    if (move(pen->row, pen->column) == ERR) {
        return;
    }
    use_style(pen->canvas, style);
    for (bool is_first = true; text.length > 0; is_first = false) {
        Codepoint character = utf8_printable(utf8_take(&text));
        int width = (int)character_width(character);
        if (width > pen_room(pen)) {
            pen->end = pen->column;
            return;
        }

        wchar_t wide = (wchar_t)character;
        bool is_shown = character < 0x80 || (pen->canvas->unicode && wcwidth(wide) >= 0);
        if (!is_shown) {
            const char substitute[] = {fold_to_ascii(character), '?', '\0'};
            addnstr(substitute, width);
        } else if (width > 0 || !is_first) {
            addnwstr(&wide, 1);
        }
        note_covered(pen, width);
        pen->column += width;
    }
}

void pen_write(Pen *pen, Role role, const char *text)
{
    pen_write_styled(pen, pen->canvas->theme->roles[role], slice_of(text));
}

void pen_printf(Pen *pen, Role role, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    pen_write(pen, role, buffer_text(&text));
    buffer_free(&text);
}

void pen_write_shortened(Pen *pen, Role role, const char *text)
{
    size_t room = (size_t)pen_room(pen);
    if (text_width(slice_of(text)) <= room) {
        pen_write(pen, role, text);
    } else if (room > 0) {
        pen_write_styled(pen, pen->canvas->theme->roles[role], text_fit(slice_of(text), room - 1));
        pen_write(pen, role, draw_symbol(pen->canvas, "…", "~"));
    }
}

void pen_write_right(Pen *pen, Role role, const char *text)
{
    Pen right = *pen;
    right.column = larger(pen->end - (int)text_width(slice_of(text)), pen->column);
    pen->end = right.column;
    pen_write_shortened(&right, role, text);
}

void pen_fill(Pen *pen, Role role, const char *character)
{
    for (int count = pen_room(pen); count > 0; count--) {
        pen_write(pen, role, character);
    }
}

void draw_at(const Canvas *canvas, Point point, Style style, Slice text)
{
    Pen pen = {canvas, point.row, point.column, COLS};
    pen_write_styled(&pen, style, text);
}

void draw_heading(const Canvas *canvas, Rect rect, Role role, const char *title)
{
    Pen pen = pen_at(canvas, rect, 0);
    pen_write(&pen, ROLE_RULE, draw_symbol(canvas, "── ", "-- "));
    pen_write_shortened(&pen, role, title);
    pen_write(&pen, ROLE_RULE, " ");
    pen_fill(&pen, ROLE_RULE, draw_symbol(canvas, "─", "-"));
}

int draw_paragraphs(const Canvas *canvas, Rect rect, int row, Role role, Slice text)
{
    while (text.length > 0) {
        for (Slice rest = slice_take_until(&text, '\n'); rest.length > 0 && row < rect.height;
             row++) {
            Pen pen = pen_at(canvas, rect, row);
            pen_write_styled(&pen, canvas->theme->roles[role],
                             text_take_line(&rest, (size_t)rect.width));
        }
    }
    return row;
}

Rect draw_box(const Canvas *canvas, Rect rect)
{
    static const char *const EDGES[2][3][3] = {
        {{"+", "-", "+"}, {"|", " ", "|"}, {"+", "-", "+"}},
        {{"╭", "─", "╮"}, {"│", " ", "│"}, {"╰", "─", "╯"}},
    };
    for (int row = 0; row < rect.height; row++) {
        const char *const *edge = EDGES[canvas->unicode][row == 0                ? 0
                                                         : row < rect.height - 1 ? 1
                                                                                 : 2];
        Pen pen = pen_at(canvas, rect, row);
        pen_write(&pen, ROLE_QUIET, edge[0]);
        pen_write_right(&pen, ROLE_QUIET, edge[2]);
        pen_fill(&pen, ROLE_QUIET, edge[1]);
    }
    return (Rect){rect.left + 2, rect.top + 1, rect.width - 4, rect.height - 2};
}

size_t scroll_to_show(size_t first, size_t cursor, size_t total, int height)
{
    size_t rows = (size_t)larger(height, 1);
    if (cursor >= first + rows) {
        first = cursor - rows + 1;
    }
    if (first + rows > total) {
        first = total > rows ? total - rows : 0;
    }
    return cursor < first ? cursor : first;
}

void draw_scroll_bar(const Canvas *canvas, Rect rect, size_t first, size_t total)
{
    size_t height = (size_t)larger(rect.height, 0);
    if (total <= height) {
        return;
    }
    size_t length = height * height / total > 0 ? height * height / total : 1;
    size_t start = (first * (height - length) + (total - height) / 2) / (total - height);
    for (size_t row = start; row < start + length; row++) {
        Pen pen = pen_at(canvas, rect, (int)row);
        pen_write_right(&pen, ROLE_RULE, draw_symbol(canvas, "┃", "#"));
    }
}
