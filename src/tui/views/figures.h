/* A move's evaluation and clock time, in the short forms that the moves panel shows. */
#ifndef TABIYA_TUI_VIEWS_FIGURES_H
#define TABIYA_TUI_VIEWS_FIGURES_H

#include "game/game.h"

typedef enum { FIGURE_EVALUATION, FIGURE_CLOCK } FigureKind;

enum { FIGURE_KIND_COUNT = FIGURE_CLOCK + 1 };

typedef struct {
    char text[32];
} Figure;

/* Such as "+0.24", "#-3", "4:05" or "1:30:00", in ASCII; or "" if the move has none. */
Figure figure_of(const Game *game, NodeId node, FigureKind kind);

/* The width of the widest on the main line. */
int figure_columns(const Game *game, FigureKind kind);

#endif
