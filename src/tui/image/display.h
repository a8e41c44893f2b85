/* Keeping the image of the board on the terminal in step with the frames. Only what has changed is
 * sent, and nothing until the terminal has taken in the last: so a slow line skips frames. */
#ifndef TABIYA_TUI_IMAGE_DISPLAY_H
#define TABIYA_TUI_IMAGE_DISPLAY_H

#include "draw/scene.h"
#include "tui/draw.h"

/* Call while drawing a frame that has the board. Whatever is drawn later may cover some of it. */
void display_place(const Canvas *canvas, Rect cells, const Scene *scene);

/* Call after every frame has been shown. Returns when to call again at the latest, or NEVER. */
Milliseconds display_update(const ImageSupport *support);

/* Takes the image away before the screen is cleared or left. Says whether there was one. */
bool display_erase(void);

void display_free(void);

#endif
