/* A view is one layer of the screen. The top one that is open gets the keys, the mouse and pastes.
 * The layers are listed in tui/view_stack.c. */
#ifndef TABIYA_TUI_VIEW_H
#define TABIYA_TUI_VIEW_H

#include "app/app.h"
#include "tui/hotspots.h"
#include "tui/layout.h"
#include "tui/mouse_event.h"

typedef struct {
    MouseEvent event;
    Hotspot clicked;      /* of kind HOTSPOT_NONE unless a press hit one */
    const Layout *layout; /* of the last frame */
} Pointer;

/* Only `is_open` and `key` are needed. */
typedef struct {
    bool (*is_open)(const App *app);
    bool is_overlay; /* the view below shows around it */
    void (*draw)(const App *app, const Canvas *canvas, const Layout *layout);
    void (*draw_hints)(const App *app, const Canvas *canvas, const Layout *layout);
    void (*key)(App *app, Key key);
    void (*mouse)(App *app, const Pointer *pointer);
    void (*paste)(App *app, Slice text);
    void (*close)(App *app); /* without `paste`, it makes way for the view below to take one */
} View;

/* -1 for up, 1 for down, and 0 if the wheel did not turn. */
static inline int pointer_notches(const Pointer *pointer)
{
    return (pointer->event.action == MOUSE_WHEEL_DOWN) - (pointer->event.action == MOUSE_WHEEL_UP);
}

static inline int pointer_rows(const Pointer *pointer)
{
    enum { ROWS_A_NOTCH = 3 };
    return pointer_notches(pointer) * ROWS_A_NOTCH;
}

#endif
