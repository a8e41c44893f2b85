/* The moves panel, which scrolls to keep the current move and its comment in sight. */
#ifndef TABIYA_TUI_VIEWS_MOVES_H
#define TABIYA_TUI_VIEWS_MOVES_H

#include "app/app.h"
#include "tui/views/graph.h"
#include "tui/views/score.h"

/* A zeroed MovesView is ready. */
typedef struct {
    Score score;
    GraphView graph;
    size_t first_row;
    Rect body;       /* where the rows were last drawn */
    NodeId followed; /* the panel stays where it is scrolled to until the move changes */
    int rows_to_scroll;
    NodeId scrolled_at;
} MovesView;

void view_moves_draw(MovesView *view, const App *app, const Canvas *canvas, Rect rect);

/* The move drawn at that cell of the screen, or the one nearest to it in the row; or NO_NODE. */
NodeId view_moves_node_at(const MovesView *view, int column, int row);

/* Scrolls down, or up for a negative count, without leaving the current move. */
void view_moves_scroll(MovesView *view, const App *app, int rows);
void view_moves_scroll_half_pages(MovesView *view, const App *app, int count);

void view_moves_free(MovesView *view);

#endif
