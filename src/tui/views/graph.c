/* The evaluation graph. Bars rise from the middle while White is better, and hang while Black is.
 * The row under them marks the faults and the current move. */
#include "tui/views/graph.h"

#include <math.h>
#include <stdlib.h>

#include "app/analyse/reviewing.h"
#include "base/memory.h"
#include "game/line.h"
#include "game/tags.h"
#include "review/notes.h"

enum {
    EIGHTHS = 8,
    FRAME_ROWS = 2,         /* the heading and the marks */
    ROWS_FOR_EACH_PAIR = 8, /* of the panel, for each two rows of bars */
    MOST_HALF_HEIGHT = 3,
};

/* By how many eighths of the cell they fill, from below. */
static const char *const BLOCKS[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

/* A move without an evaluation counts as the one before it. */
static void collect_points(GraphView *view, const Game *game)
{
    size_t evaluated = 0;
    double chances = 50;
    Color turn = game->start.turn;
    view->count = 0;
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child) {
        Evaluation evaluation;
        turn = opponent_of(turn);
        if (embedded_evaluation(game, node, &evaluation)) {
            chances = judge_win_percent(evaluation, turn);
            evaluated++;
        }
        view->points =
            memory_grow(view->points, &view->capacity, view->count + 1, sizeof(GraphPoint));
        view->points[view->count++] = (GraphPoint){node, chances, review_fault_of(game, node)};
    }
    if (evaluated * 2 <= view->count) {
        view->count = 0;
    }
}

/* The points of a column run from its first up to the next column's, but are at least one. */
static size_t first_point(const GraphView *view, int column)
{
    return (size_t)column * view->count / (size_t)view->plot.width;
}

/* Where moves must share a column, the worst speaks for it. */
static const GraphPoint *point_of_column(const GraphView *view, int column)
{
    const GraphPoint *worst = &view->points[first_point(view, column)];
    for (size_t i = first_point(view, column); i < first_point(view, column + 1); i++) {
        if (view->points[i].fault >= worst->fault) {
            worst = &view->points[i];
        }
    }
    return worst;
}

/* The first column of a point that has several. */
static int column_of_point(const GraphView *view, size_t index)
{
    size_t width = (size_t)view->plot.width;
    size_t last = ((index + 1) * width - 1) / view->count;
    size_t first = (index * width + view->count - 1) / view->count;
    return (int)(first < last ? first : last);
}

static const char *ascii_cell(int eighths, bool hangs)
{
    if (eighths > EIGHTHS / 2) {
        return "#";
    }
    return hangs ? "\"" : "_";
}

/* A hanging bar's last cell is a block in reverse, since Unicode has few that fill from above. */
static void draw_cell(const Canvas *canvas, Point point, int eighths, bool hangs)
{
    Style style = canvas->theme->roles[hangs ? ROLE_VARIATION : ROLE_TEXT];
    style.emphasis = 0;
    const char *text = BLOCKS[eighths];
    if (!canvas->unicode) {
        text = ascii_cell(eighths, hangs);
    } else if (hangs && eighths < EIGHTHS) {
        style.emphasis = REVERSED;
        text = BLOCKS[EIGHTHS - eighths];
    }
    draw_at(canvas, point, style, slice_of(text));
}

/* Negative while Black is better. */
static int eighths_of(const GraphPoint *point, int half_height)
{
    return (int)lround((point->chances / 50 - 1) * half_height * EIGHTHS);
}

/* The rows that the bars of one side reach. White has one at least, for the zero line. */
static int rows_reached(const GraphView *view, int half_height, Color side)
{
    int most = side == WHITE ? 1 : 0;
    for (int column = 0; column < view->plot.width; column++) {
        int eighths = eighths_of(point_of_column(view, column), half_height);
        most = larger(most, side == WHITE ? eighths : -eighths);
    }
    return (most + EIGHTHS - 1) / EIGHTHS;
}

/* `zero_row` is the lowest of White's. The zero line runs along its foot. */
static void draw_bar(const Canvas *canvas, int column, int zero_row, int eighths)
{
    bool hangs = eighths < 0;
    Point point = {column, zero_row};
    if (eighths <= 0) {
        draw_at(canvas, point, canvas->theme->roles[ROLE_QUIET],
                slice_of(draw_symbol(canvas, BLOCKS[1], "_")));
    }
    point.row += hangs;
    for (int left = abs(eighths); left > 0; left -= EIGHTHS) {
        draw_cell(canvas, point, smaller(left, EIGHTHS), hangs);
        point.row += hangs ? 1 : -1;
    }
}

static void draw_mark(const GraphView *view, const Canvas *canvas, size_t index, Role role,
                      const char *text)
{
    Point point = {view->plot.left + column_of_point(view, index), rect_bottom(view->plot) - 1};
    draw_at(canvas, point, canvas->theme->roles[role], slice_of(text));
}

/* A mark needs a free column on each side, and the graver faults choose first. */
static void draw_faults(const GraphView *view, const Canvas *canvas)
{
    static const char *const MARKS[FAULT_COUNT] = {"", ".", "?", "X"};
    bool *is_taken = memory_new((size_t)view->plot.width + 2, sizeof(bool));
    for (Fault fault = FAULT_BLUNDER; fault >= FAULT_INACCURACY; fault--) {
        Role role = fault == FAULT_INACCURACY ? ROLE_DOUBTFUL_MOVE : ROLE_BAD_MOVE;
        for (size_t i = 0; i < view->count; i++) {
            bool *around = is_taken + column_of_point(view, i);
            if (view->points[i].fault == fault && !around[0] && !around[1] && !around[2]) {
                around[1] = true;
                draw_mark(view, canvas, i, role, MARKS[fault]);
            }
        }
    }
    free(is_taken);
}

static void draw_current_move(const GraphView *view, const Canvas *canvas, const Document *document)
{
    const Game *game = &document->game;
    size_t plies = line_length(game, line_main_move(game, document->node));
    if (plies > 0) {
        draw_mark(view, canvas, plies - 1, ROLE_ACCENT, draw_symbol(canvas, "▲", "^"));
    }
}

static void draw_title(const Game *game, const Canvas *canvas, Rect rect)
{
    enum { HEADING_MARGIN = 4 };
    const char *white = game_tag(game, tag_name_of_accuracy(WHITE));
    const char *black = game_tag(game, tag_name_of_accuracy(BLACK));
    Buffer title = {0};
    if (white != NULL && black != NULL) {
        buffer_printf(&title, "Accuracy: White %s, Black %s", white, black);
    }
    if (title.length > 0 && (int)title.length + HEADING_MARGIN > rect.width) {
        buffer_clear(&title);
        buffer_printf(&title, "Accuracy: %s to %s", white, black);
    }
    bool fits = title.length > 0 && (int)title.length + HEADING_MARGIN <= rect.width;
    draw_heading(canvas, rect, ROLE_QUIET, fits ? buffer_text(&title) : "Evaluation");
    buffer_free(&title);
}

static void draw_progress(const Review *review, const Canvas *canvas, Rect rect)
{
    int percent = review_percent_done(review);
    Pen pen = pen_at(canvas, rect, 0);
    pen_printf(&pen, ROLE_ACCENT, "Reviewing %2d%% ", percent);

    Pen done = pen;
    done.end = pen.column + pen_room(&pen) * percent / 100;
    pen_fill(&pen, ROLE_RULE, draw_symbol(canvas, "─", "-"));
    pen_fill(&done, ROLE_ACCENT, draw_symbol(canvas, "━", "="));
}

/* Takes `rows` off the bottom of `*rect`. */
static Rect take_rows(Rect *rect, int rows)
{
    rect->height -= rows;
    return (Rect){rect->left, rect_bottom(*rect), rect->width, rows};
}

Rect view_graph_draw(GraphView *view, const App *app, const Canvas *canvas, Rect rect)
{
    const Document *document = &app->file->document;
    view->plot = (Rect){0};
    if (reviewing_is_running(app_reviewing(app))) {
        draw_progress(&app_reviewing(app)->review, canvas, take_rows(&rect, 1));
        return rect;
    }
    if (view->revision != document->revision) {
        view->revision = document->revision;
        collect_points(view, &document->game);
    }
    int half_height = smaller(rect.height / ROWS_FOR_EACH_PAIR, MOST_HALF_HEIGHT);
    if (!app->options.graph || view->count == 0 || half_height == 0 || rect.width < 2) {
        return rect;
    }

    view->plot.width = rect.width - 1;
    int white_rows = rows_reached(view, half_height, WHITE);
    Rect area = take_rows(&rect, white_rows + rows_reached(view, half_height, BLACK) + FRAME_ROWS);
    view->plot = (Rect){area.left + 1, area.top + 1, area.width - 1, area.height - 1};
    draw_title(&document->game, canvas, area);
    for (int column = 0; column < view->plot.width; column++) {
        draw_bar(canvas, view->plot.left + column, area.top + white_rows,
                 eighths_of(point_of_column(view, column), half_height));
    }
    draw_faults(view, canvas);
    draw_current_move(view, canvas, document);
    return rect;
}

NodeId view_graph_node_at(const GraphView *view, Point point)
{
    return rect_has(view->plot, point) ? point_of_column(view, point.column - view->plot.left)->node
                                       : NO_NODE;
}

void view_graph_free(GraphView *view)
{
    free(view->points);
}
