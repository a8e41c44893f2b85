/* Drawing text on the screen. Everything is clipped, and no control character gets through. */
#ifndef TABIYA_TUI_DRAW_H
#define TABIYA_TUI_DRAW_H

#include "app/options.h"
#include "base/clamp.h"
#include "base/width.h"
#include "tui/image/support.h"
#include "tui/theme.h"

typedef struct {
    int left;
    int top;
    int width;
    int height;
} Rect;

static inline int rect_right(Rect rect)
{
    return rect.left + rect.width;
}

static inline int rect_bottom(Rect rect)
{
    return rect.top + rect.height;
}

typedef struct {
    int column;
    int row;
} Point;

static inline bool rect_has(Rect rect, Point point)
{
    return point.column >= rect.left && point.column < rect_right(rect) && point.row >= rect.top &&
           point.row < rect_bottom(rect);
}

static inline Point rect_middle(Rect rect)
{
    return (Point){rect.left + rect.width / 2, rect.top + rect.height / 2};
}

typedef struct Hotspots Hotspots;

/* What this frame is drawn with. */
typedef struct {
    const Theme *theme;
    bool unicode;
    Background background; /* BACKGROUND_AUTO if nobody knows */
    Hotspots *hotspots;    /* where views note what can be clicked */
    ImageSupport images;
} Canvas;

/* Whether shapes can be drawn in coloured block characters. */
static inline bool canvas_has_blocks(const Canvas *canvas)
{
    return canvas->unicode && canvas->theme->has_color;
}

static inline bool canvas_has_images(const Canvas *canvas)
{
    return canvas->images.protocol != PICTURES_OFF;
}

/* The side whose colour the terminal's text is nearer to. */
static inline Color canvas_ink_side(const Canvas *canvas)
{
    return canvas->background == BACKGROUND_LIGHT ? BLACK : WHITE;
}

/* A place on one row, which moves right as text is written and stops at `end`. */
typedef struct {
    const Canvas *canvas;
    int row;
    int column;
    int end;
} Pen;

/* Clears the frame. draw_finish() shows it, with the terminal's cursor at `cursor` or hidden. */
void draw_begin(void);
void draw_finish(const Pen *cursor);

/* Sends escape sequences past curses, after a frame, and puts the cursor back. It frees them. */
void draw_send(Buffer *sequences);

/* Where the last frame left the terminal's cursor. */
Point draw_cursor(void);

/* Sets cells aside for an image. draw_covered_cells() has a byte for each of them, row by row: 1 if
 * it has been drawn over since, and else 0. */
void draw_reserve(const Canvas *canvas, Rect cells);
Slice draw_covered_cells(void);

/* A pen at the start of a row of `rect`, counted from its top. */
Pen pen_at(const Canvas *canvas, Rect rect, int row);

static inline int pen_room(const Pen *pen)
{
    return larger(pen->end - pen->column, 0);
}

void pen_write_styled(Pen *pen, Style style, Slice text);
void pen_write(Pen *pen, Role role, const char *text);
void pen_printf(Pen *pen, Role role, const char *format, ...) PRINTF_LIKE(3, 4);

/* Like pen_write(), but text that does not fit ends in an ellipsis. */
void pen_write_shortened(Pen *pen, Role role, const char *text);

/* Writes at the far end of the row, and leaves the pen with that much less room. */
void pen_write_right(Pen *pen, Role role, const char *text);

/* Repeats a character up to the pen's end. */
void pen_fill(Pen *pen, Role role, const char *character);

/* Writes at one place, with no pen to keep. */
void draw_at(const Canvas *canvas, Point point, Style style, Slice text);

/* The first if the terminal can show it, otherwise the second. */
static inline const char *draw_symbol(const Canvas *canvas, const char *unicode, const char *ascii)
{
    return canvas->unicode ? unicode : ascii;
}

/* A rule across the first row of `rect`, with a title in it. */
void draw_heading(const Canvas *canvas, Rect rect, Role role, const char *title);

/* Wraps each line of the text, from that row of `rect` down. Returns the row after the last. */
int draw_paragraphs(const Canvas *canvas, Rect rect, int row, Role role, Slice text);

/* Clears `rect` and frames it. Returns the room inside, less a margin at each side. */
Rect draw_box(const Canvas *canvas, Rect rect);

/* The first row to show of `total`, as near to `first` as keeps `cursor` within `height` rows. */
size_t scroll_to_show(size_t first, size_t cursor, size_t total, int height);

/* A scroll bar down the last column of `rect`, if `total` rows do not fit in it. */
void draw_scroll_bar(const Canvas *canvas, Rect rect, size_t first, size_t total);

#endif
