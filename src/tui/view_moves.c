/* The moves panel. */
#include "tui/view_moves.h"

enum { CONTEXT_ROWS = 3 };

/* The last row of the move's comment: the row before the next move starts. */
static size_t last_row_of(const Score *score, size_t row)
{
    for (size_t i = score_first_span(score, row + 1); i < score->span_count; i++) {
        if (score->spans[i].node != NO_NODE) {
            return score->spans[i].row - 1;
        }
    }
    return score->row_count;
}

static void follow_current_move(MovesView *view, NodeId node, size_t height)
{
    const Score *score = &view->score;
    size_t row = score->row_of_node[node];
    size_t context = height / 4 < CONTEXT_ROWS ? height / 4 : CONTEXT_ROWS;
    size_t wanted_end = last_row_of(score, row) + context + 1;
    size_t latest_start = row > context ? row - context : 0;

    if (wanted_end > view->first_row + height) {
        view->first_row = wanted_end - height;
    }
    if (view->first_row > latest_start) {
        view->first_row = latest_start;
    }
    if (view->first_row + height > score->row_count) {
        view->first_row = score->row_count > height ? score->row_count - height : 0;
    }
}

static void draw_span(const MovesView *view, const Span *span, const Canvas *canvas, Rect rect,
                      bool is_current)
{
    Pen pen = pen_at(canvas, rect, (int)(span->row - view->first_row));
    pen.column += span->column - is_current;
    Slice text = score_span_text(&view->score, span);
    if (is_current) {
        pen_printf(&pen, ROLE_SELECTED, " %.*s ", SLICE_ARGS(text));
    } else {
        pen_write_styled(&pen, canvas->theme->roles[span->role], text);
    }
}

void view_moves_draw(MovesView *view, const App *app, const Canvas *canvas, Rect rect)
{
    draw_heading(canvas, rect, app->focus == FOCUS_MOVES ? ROLE_ACCENT : ROLE_QUIET, "Moves");
    Rect body = {rect.left, rect.top + 1, rect.width, rect.height - 1};
    const Score *score = &view->score;
    size_t height = (size_t)larger(body.height, 1);

    score_update(&view->score, app, canvas, body.width - 1);
    follow_current_move(view, app->document.node, height);
    for (size_t i = score_first_span(score, view->first_row);
         i < score->span_count && score->spans[i].row < view->first_row + height; i++) {
        draw_span(view, &score->spans[i], canvas, body, score->spans[i].node == app->document.node);
    }
    draw_scroll_bar(canvas, body, view->first_row, score->row_count);
}

void view_moves_free(MovesView *view)
{
    score_free(&view->score);
}
