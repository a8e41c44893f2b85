/* The graph of the evaluation through a game, under the moves; or the progress of its review. */
#ifndef TABIYA_TUI_VIEWS_GRAPH_H
#define TABIYA_TUI_VIEWS_GRAPH_H

#include "app/app.h"
#include "review/judge.h"
#include "tui/draw.h"

typedef struct {
    NodeId node;
    double chances; /* White's, in percent */
    Fault fault;
} GraphPoint;

/* A zeroed GraphView is empty and ready. */
typedef struct {
    GraphPoint *points; /* one for each move of the main line, if most have an evaluation */
    size_t count;
    size_t capacity;
    uint64_t revision; /* what they were made from */
    Rect plot;         /* where they were last drawn */
} GraphView;

/* Draws at the bottom of `rect`, if there is anything to show, and returns the rest of it. */
Rect view_graph_draw(GraphView *view, const App *app, const Canvas *canvas, Rect rect);

/* The move drawn at that place, or NO_NODE. */
NodeId view_graph_node_at(const GraphView *view, Point point);

void view_graph_free(GraphView *view);

#endif
