/* A line of a table that is wider than the screen. */
#ifndef TABIYA_TUI_VIEWS_TABLE_LINE_H
#define TABIYA_TUI_VIEWS_TABLE_LINE_H

#include "tui/draw.h"

/* The parts of each line that are shown, in cells: up to `fixed_end`, and from `start` to `end`. A
 * zeroed Cut shows as much as fits. */
typedef struct {
    size_t fixed_end;
    size_t start;
    size_t end;
    size_t columns_beyond;
} Cut;

/* Keeps whole columns. Each is taken to end where a word of the heading does. */
Cut table_line_cut(const char *heading, size_t fixed_columns, size_t hidden_columns, size_t room);

void table_line_draw(Pen *pen, Role role, const char *line, Cut cut);

#endif
