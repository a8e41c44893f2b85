/* The moves panel, which scrolls to keep the current move and its comment in sight. */
#ifndef TABIYA_TUI_VIEW_MOVES_H
#define TABIYA_TUI_VIEW_MOVES_H

#include "tui/score.h"

/* A zeroed MovesView is ready. */
typedef struct {
    Score score;
    size_t first_row;
} MovesView;

void view_moves_draw(MovesView *view, const App *app, const Canvas *canvas, Rect rect);
void view_moves_free(MovesView *view);

#endif
