/* Scrolling a table sideways. */
#include "tui/views/table_line.h"

#include "base/width.h"

/* Headings are ASCII, so a byte is a cell. */
static size_t end_of_next_column(const char *heading, size_t end)
{
    end += strspn(heading + end, " ");
    return end + strcspn(heading + end, " ");
}

static size_t skip_columns(const char *heading, size_t end, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        end = end_of_next_column(heading, end);
    }
    return end;
}

Cut table_line_cut(const char *heading, size_t fixed_columns, size_t hidden_columns, size_t room)
{
    Cut cut = {.fixed_end = skip_columns(heading, 0, fixed_columns)};
    if (fixed_columns == 0) {
        return cut;
    }
    cut.start = skip_columns(heading, cut.fixed_end, hidden_columns);
    cut.end = cut.start;
    for (size_t end = cut.start; heading[end] != '\0';) {
        bool is_first = end == cut.start; /* which is shown even if it does not fit */
        end = end_of_next_column(heading, end);
        if (is_first || cut.fixed_end + end - cut.start <= room) {
            cut.end = end;
        } else {
            cut.columns_beyond++;
        }
    }
    return cut;
}

void table_line_draw(Pen *pen, Role role, const char *line, Cut cut)
{
    if (cut.fixed_end == 0) {
        pen_write_shortened(pen, role, line);
        return;
    }
    Slice whole = slice_of(line);
    Buffer shown = {0};
    buffer_add_slice(&shown, text_fit(whole, cut.fixed_end));
    buffer_add_slice(&shown, slice_between(slice_end(text_fit(whole, cut.start)),
                                           slice_end(text_fit(whole, cut.end))));
    pen_write_shortened(pen, role, buffer_text(&shown));
    buffer_free(&shown);
}
