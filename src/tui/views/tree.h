/* The opening tree's panel. */
#ifndef TABIYA_TUI_VIEWS_TREE_H
#define TABIYA_TUI_VIEWS_TREE_H

#include "app/app.h"
#include "tui/layout.h"

/* A zeroed TreeView is ready. */
typedef struct {
    size_t first_row;
    Rect rows; /* as last drawn; empty while the tree is hidden */
    int wanted_rows;
} TreeView;

/* If the tree is shown, takes its room from `*side`. */
void view_tree_draw(TreeView *view, const App *app, const Canvas *canvas, Rect *side);

/* A click on that line of the screen picks its move, and a second one plays it. */
void view_tree_click(const TreeView *view, App *app, int line);

#endif
