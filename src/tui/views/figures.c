/* Evaluations and clock times as text. */
#include "tui/views/figures.h"

#include <stdio.h>

#include "game/embedded.h"

static Figure format_clock(Milliseconds left)
{
    Figure figure;
    int seconds = (int)(left / 1000);
    int minutes = seconds / 60;
    if (minutes < 60) {
        snprintf(figure.text, sizeof figure.text, "%d:%02d", minutes, seconds % 60);
    } else {
        snprintf(figure.text, sizeof figure.text, "%d:%02d:%02d", minutes / 60, minutes % 60,
                 seconds % 60);
    }
    return figure;
}

Figure figure_of(const Game *game, NodeId node, FigureKind kind)
{
    Figure figure = {""};
    Milliseconds left = 0;
    Evaluation evaluation;
    if (kind == FIGURE_CLOCK && embedded_clock(game, node, &left)) {
        figure = format_clock(left);
    } else if (kind == FIGURE_EVALUATION && embedded_evaluation(game, node, &evaluation)) {
        bool is_checkmate = evaluation.is_mate && evaluation.value == 0; /* the move says so */
        snprintf(figure.text, sizeof figure.text, "%s",
                 is_checkmate ? "" : evaluation_format(evaluation).text);
    }
    return figure;
}

int figure_columns(const Game *game, FigureKind kind)
{
    size_t widest = 0;
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child) {
        size_t width = strlen(figure_of(game, node, kind).text);
        widest = width > widest ? width : widest;
    }
    return (int)widest;
}
