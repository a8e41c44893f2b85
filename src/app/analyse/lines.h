/* The two lines of a reviewed mistake, on the board: the better one, and the refutation. */
#ifndef TABIYA_APP_ANALYSE_LINES_H
#define TABIYA_APP_ANALYSE_LINES_H

#include "app/app.h"
#include "draw/scene.h"

typedef enum { LINE_BETTER, LINE_REFUTATION } LineKind;

/* Whether the move on the board is a mistake that has such a line, and it may be shown. */
bool lines_has(const App *app, LineKind kind);

/* Whether the board shows a position of one, and not the game's. */
bool lines_is_playing(const App *app);

/* While it does: goes that many moves along the line, or back, as far as there are any. */
void lines_step(App *app, int plies);

/* While it does: a copy of the game, for the caller to free, in which `end` is that position. */
bool lines_copy_game(const App *app, Game *game, NodeId *end);

/* Adds an arrow for each. While one is being played through, puts its position in the scene. */
void lines_draw(const App *app, Scene *scene);

#endif
