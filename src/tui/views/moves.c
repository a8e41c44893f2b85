/* The moves panel. */
#include "tui/views/moves.h"

#include "tui/views/figures.h"

enum { CONTEXT_ROWS = 3, HEADING_COLUMNS = 8 };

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
}

/* The scrolling waits for the next frame, which may first have a new move to find. */
void view_moves_scroll(MovesView *view, const App *app, int rows)
{
    if (view->scrolled_at != app->file->document.node) {
        view->rows_to_scroll = 0;
    }
    view->scrolled_at = app->file->document.node;
    view->rows_to_scroll += rows;
}

void view_moves_scroll_half_pages(MovesView *view, const App *app, int count)
{
    view_moves_scroll(view, app, count * larger(view->body.height / 2, 1));
}

static void choose_first_row(MovesView *view, NodeId node, Rect body, bool is_new_layout)
{
    size_t height = (size_t)larger(body.height, 1);
    if (is_new_layout || node != view->followed || body.height != view->body.height) {
        follow_current_move(view, node, height);
    }
    view->followed = node;
    view->body = body;

    int wanted = (int)view->first_row + (view->scrolled_at == node ? view->rows_to_scroll : 0);
    view->first_row = (size_t)larger(smaller(wanted, (int)view->score.row_count - (int)height), 0);
    view->rows_to_scroll = 0;
}

/* The current move's figures, for which the columns may have had no room. */
static void draw_figures(const Document *document, Pen pen)
{
    Buffer text = {0};
    for (FigureKind kind = FIGURE_EVALUATION; kind <= FIGURE_CLOCK; kind++) {
        Figure figure = figure_of(&document->game, document->node, kind);
        if (figure.text[0] != '\0') {
            buffer_printf(&text, "%s%s ", text.length == 0 ? " " : "", figure.text);
        }
    }
    pen.end--;
    if ((int)text.length + HEADING_COLUMNS <= pen_room(&pen)) {
        pen_write_right(&pen, ROLE_TEXT, buffer_text(&text));
    }
    buffer_free(&text);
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
    rect = view_graph_draw(&view->graph, app, canvas, rect);
    draw_heading(canvas, rect, app->focus == FOCUS_MOVES ? ROLE_ACCENT : ROLE_QUIET, "Moves");
    draw_figures(&app->file->document, pen_at(canvas, rect, 0));
    Rect body = {rect.left, rect.top + 1, rect.width, rect.height - 1};
    const Score *score = &view->score;
    size_t height = (size_t)larger(body.height, 1);

    bool is_new_layout = score_update(&view->score, app, canvas, body.width - 1);
    choose_first_row(view, app->file->document.node, body, is_new_layout);
    for (size_t i = score_first_span(score, view->first_row);
         i < score->span_count && score->spans[i].row < view->first_row + height; i++) {
        draw_span(view, &score->spans[i], canvas, body,
                  score->spans[i].node == app->file->document.node);
    }
    draw_scroll_bar(canvas, body, view->first_row, score->row_count);
}

NodeId view_moves_node_at(const MovesView *view, int column, int row)
{
    Point point = {column, row};
    if (!rect_has(view->body, point)) {
        return view_graph_node_at(&view->graph, point);
    }
    column -= view->body.left;
    row -= view->body.top;

    const Score *score = &view->score;
    size_t wanted = view->first_row + (size_t)row;
    NodeId found = NO_NODE;
    for (size_t i = score_first_span(score, wanted);
         i < score->span_count && score->spans[i].row == wanted; i++) {
        const Span *span = &score->spans[i];
        if (span->node != NO_NODE && (found == NO_NODE || span->column <= column)) {
            found = span->node;
        }
    }
    return found;
}

void view_moves_free(MovesView *view)
{
    score_free(&view->score);
    view_graph_free(&view->graph);
}
