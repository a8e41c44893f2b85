/* The graph of a game's evaluations, for the web page. */
#ifndef TABIYA_EXPORT_HTML_GRAPH_H
#define TABIYA_EXPORT_HTML_GRAPH_H

#include "game/game.h"

/* An <svg> one unit wide for each ply, or nothing unless most of the main line is evaluated. */
void html_graph_add(const Game *game, Buffer *out);

#endif
