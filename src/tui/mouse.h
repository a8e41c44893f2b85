/* The mouse, over whatever is on the screen. */
#ifndef TABIYA_TUI_MOUSE_H
#define TABIYA_TUI_MOUSE_H

#include "app/app.h"
#include "tui/board/mouse.h"
#include "tui/hotspots.h"
#include "tui/views/games.h"
#include "tui/views/moves.h"
#include "tui/views/pager.h"
#include "tui/views/tree.h"

typedef struct {
    MovesView *moves;
    const GamesView *games;
    const TreeView *tree;
    Pager *pager;

    Layout layout; /* of the last frame, as are the hotspots */
    Hotspots hotspots;
    Grip grip;
} Mouse;

/* Acts on the event. A click on the name of a key returns that key, for the caller to press;
 * anything else returns NO_KEY. */
Key mouse_take(Mouse *mouse, App *app, MouseEvent event);

#endif
