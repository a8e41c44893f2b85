/* What the board on the screen shows now, as text or as an image. */
#ifndef TABIYA_TUI_BOARD_SCENE_H
#define TABIYA_TUI_BOARD_SCENE_H

#include "app/app.h"
#include "draw/scene.h"

Scene board_scene(const App *app);

#endif
