/* A column is a stack of rows, each a line of text or a board. A row that must stay with the next
 * waits for it, and such a group starts a new column if it does not fit. */
#include "export/pdf/columns.h"

#include <stdlib.h>

#include "base/memory.h"
#include "export/pdf/figure.h"

enum { INDENT = 11, DEEPEST_INDENT = 8, MAIN_BOARD = 164, VARIATION_BOARD = 136, RULE_GAP = 4 };

/* Chapters' titles with nothing under them stay with the next game, up to this height. */
enum { TALLEST_RUN_OF_TITLES = 150 };

struct Row {
    PangoLayout *layout; /* owns `line`; NULL for a board */
    TextLine line;
    Scene *scene;
    double board_size;
    size_t depth;
    double gap; /* above it, unless it starts a column */
    double height;
    bool has_rule;
};

typedef struct {
    TextStyle text;
    double gap;
    bool is_heading; /* all its lines stay with what follows */
} ElementStyle;

static const ElementStyle STYLES[] = {
    [ELEMENT_TITLE] = {{.size = 11, .is_bold = true, .most_lines = 4}, 15, true},
    [ELEMENT_SUBTITLE] = {{.size = 8.2, .most_lines = 6}, 0.5, true},
    [ELEMENT_MOVES] = {{.size = 9.5}, 3, false},
    [ELEMENT_NOTE] = {{.size = 9.5, .follows_script = true}, 2, false},
    [ELEMENT_DIAGRAM] = {{.size = 8.5, .is_italic = true, .is_centred = true}, 0, false},
    [ELEMENT_SOLUTION_TITLE] = {{.size = 9.5, .is_italic = true, .most_lines = 4}, 8, true},
};

enum { GAP_ABOVE_BOARD = 7, GAP_BELOW_CAPTION = 3 };

static double indent_of(size_t depth)
{
    return INDENT * (double)(depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT);
}

static void draw_rule(cairo_t *cairo, double x, double y, double width, double height, double shade)
{
    cairo_save(cairo);
    cairo_set_source_rgb(cairo, shade, shade, shade);
    cairo_set_line_width(cairo, 0.5);
    cairo_move_to(cairo, x, y);
    cairo_rel_line_to(cairo, width, height);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

/* A faint line runs beside each level of variation, so that the eye can find where it resumes. */
static void draw_row(const Columns *columns, const Row *row, double gap)
{
    const Pages *pages = columns->pages;
    double left = pages_column_left(pages, columns->column);
    double top = pages->top + columns->filled + gap;
    double indent = indent_of(row->depth);
    if (row->has_rule) {
        draw_rule(pages->cairo, left, top - RULE_GAP, pages->column_width, 0, 0);
    }
    for (size_t level = 1; level <= row->depth && level <= DEEPEST_INDENT; level++) {
        double above = level == row->depth ? 0 : gap;
        draw_rule(pages->cairo, left + indent_of(level) - INDENT / 2.0, top - above, 0,
                  above + row->height, 0.7);
    }
    if (row->layout != NULL) {
        paragraph_draw_line(pages->cairo, row->line, left + indent, top);
    } else {
        figure_draw(pages->cairo, row->scene, left + (indent + pages->column_width) / 2, top,
                    row->board_size);
    }
}

static void next_column(Columns *columns)
{
    columns->filled = 0;
    columns->column = (columns->column + 1) % COLUMN_COUNT;
    if (columns->column == 0) {
        pages_turn(columns->pages);
    }
}

static void drop_waiting(Columns *columns)
{
    for (size_t i = 0; i < columns->waiting_count; i++) {
        if (columns->waiting[i].layout != NULL) {
            g_object_unref(columns->waiting[i].layout);
        }
        free(columns->waiting[i].scene);
    }
    columns->waiting_count = 0;
    columns->waiting_height = 0;
}

static void place_waiting(Columns *columns)
{
    if (columns->filled > 0 &&
        columns->filled + columns->waiting_height > columns->pages->column_height) {
        next_column(columns);
    }
    for (size_t i = 0; i < columns->waiting_count; i++) {
        const Row *row = &columns->waiting[i];
        if (columns->filled + row->height > columns->pages->column_height) {
            next_column(columns); /* the group is taller than a column */
        }
        double gap = columns->filled > 0 ? row->gap : 0;
        draw_row(columns, row, gap);
        columns->filled += gap + row->height;
    }
    drop_waiting(columns);
}

static void add_row(Columns *columns, Row row, bool stays_with_next)
{
    columns->waiting = memory_grow(columns->waiting, &columns->waiting_capacity,
                                   columns->waiting_count + 1, sizeof row);
    columns->waiting[columns->waiting_count++] = row;
    columns->waiting_height += row.gap + row.height;
    if (!stays_with_next) {
        place_waiting(columns);
    }
}

/* Players who need two lines get one each. The caller unrefs the result. */
static PangoLayout *lay_out(Pages *pages, const Element *element, TextStyle style)
{
    double width = pages->column_width - indent_of(element->depth);
    PangoLayout *layout = paragraph_new(&pages->fonts, element->text, style, width);
    if (element->kind != ELEMENT_TITLE || pango_layout_get_line_count(layout) == 1) {
        return layout;
    }
    char *title = slice_clone(element->text);
    char *dash = strstr(title, " - ");
    if (dash != NULL) {
        dash[2] = '\n';
        g_object_unref(layout);
        layout = paragraph_new(&pages->fonts, slice_of(title), style, width);
    }
    free(title);
    return layout;
}

/* Neither a paragraph's first line nor its last is left alone in a column. */
static void add_text(Columns *columns, const Element *element)
{
    ElementStyle style = STYLES[element->kind];
    style.text.size -= element->depth > 0 ? 0.5 : 0;
    PangoLayout *layout = lay_out(columns->pages, element, style.text);
    int count = pango_layout_get_line_count(layout);
    PangoLayoutIter *lines = pango_layout_get_iter(layout);
    for (int i = 0; i < count; i++, pango_layout_iter_next_line(lines)) {
        Row row = {.layout = g_object_ref(layout),
                   .line = paragraph_line(lines),
                   .depth = element->depth,
                   .gap = i == 0 ? style.gap : 0,
                   .has_rule = i == 0 && element->kind == ELEMENT_TITLE};
        row.height = row.line.height + (element->kind == ELEMENT_DIAGRAM ? GAP_BELOW_CAPTION : 0);
        bool is_last = i == count - 1;
        add_row(columns, row, style.is_heading || (!is_last && (i == 0 || i == count - 2)));
    }
    pango_layout_iter_free(lines);
    g_object_unref(layout);
}

static void add_board(Columns *columns, const Element *element)
{
    double size = element->depth == 0 ? MAIN_BOARD : VARIATION_BOARD;
    add_row(columns,
            (Row){.scene = memory_clone(&element->scene, sizeof element->scene),
                  .board_size = size,
                  .depth = element->depth,
                  .gap = GAP_ABOVE_BOARD,
                  .height = size + FIGURE_FOOT},
            element->text.length > 0);
}

void columns_add(Columns *columns, const Element *element)
{
    bool is_title = element->kind == ELEMENT_TITLE || element->kind == ELEMENT_SOLUTION_TITLE;
    if (is_title && columns->waiting_height > TALLEST_RUN_OF_TITLES) {
        place_waiting(columns);
    }
    if (element->kind == ELEMENT_DIAGRAM) {
        add_board(columns, element);
    }
    if (element->text.length > 0) {
        add_text(columns, element);
    }
}

void columns_finish(Columns *columns)
{
    place_waiting(columns);
    if (columns->filled > 0) {
        pages_turn(columns->pages);
    }
    columns->column = 0;
    columns->filled = 0;
}

void columns_free(Columns *columns)
{
    drop_waiting(columns);
    free(columns->waiting);
}
