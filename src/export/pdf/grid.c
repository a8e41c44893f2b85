/* A cell has a numbered caption, a board and a question. A long question shrinks the board. */
#include "export/pdf/grid.h"

#include <math.h>
#include <stdlib.h>

#include "export/pdf/figure.h"

enum { GRID_ROWS = 3, CELLS_A_PAGE = GRID_ROWS * COLUMN_COUNT };

/* In points. Two lines of a question leave the board at its full size. */
enum { CAPTION_HEIGHT = 17, USUAL_QUESTION_HEIGHT = 23, CELL_GAP = 14 };

/* In characters: more than a cell holds. */
enum { LONGEST_QUESTION = 1000 };

static void draw_caption(Pages *pages, size_t number, Slice caption, double left, double top)
{
    static const TextStyle STYLE = {.size = 10, .is_bold = true, .is_centred = true};
    Buffer text = {0};
    buffer_printf(&text, "%zu. %.*s", number, SLICE_ARGS(caption));
    PangoLayout *layout =
        paragraph_new(&pages->fonts, buffer_slice(&text), STYLE, pages->column_width);
    paragraph_draw(pages->cairo, layout, left, top);
    g_object_unref(layout);
    buffer_free(&text);
}

/* Its paragraphs run together. */
static PangoLayout *lay_out_question(Pages *pages, Slice question)
{
    static const TextStyle STYLE = {
        .size = 8.5, .is_centred = true, .follows_script = true, .most_lines = 6};
    char *text = g_strdelimit(slice_clone(utf8_prefix(question, LONGEST_QUESTION)), "\n", ' ');
    PangoLayout *layout = paragraph_new(&pages->fonts, slice_of(text), STYLE, pages->column_width);
    free(text);
    return layout;
}

bool grid_add(Pages *pages, size_t index, const Scene *scene, Slice caption, Slice question)
{
    size_t cell = index % CELLS_A_PAGE;
    if (cell == 0 && index > 0) {
        pages_turn(pages);
    }
    size_t row = cell / COLUMN_COUNT;
    double height = (pages->column_height + CELL_GAP) / GRID_ROWS;
    double left = pages_column_left(pages, cell % COLUMN_COUNT);
    double top = pages->top + (double)row * height;

    PangoLayout *layout = lay_out_question(pages, question);
    double board = height - CELL_GAP - CAPTION_HEIGHT - FIGURE_FOOT -
                   fmax(paragraph_height(layout), USUAL_QUESTION_HEIGHT);
    draw_caption(pages, index + 1, caption, left, top);
    figure_draw(pages->cairo, scene, left + pages->column_width / 2, top + CAPTION_HEIGHT, board);
    paragraph_draw(pages->cairo, layout, left, top + CAPTION_HEIGHT + board + FIGURE_FOOT);
    bool is_whole = !pango_layout_is_ellipsized(layout);
    g_object_unref(layout);
    return is_whole;
}
