/* What can be clicked. A view notes its hotspots as it draws them, so the mouse needs to know
 * nothing of how a view is laid out. */
#ifndef TABIYA_TUI_HOTSPOTS_H
#define TABIYA_TUI_HOTSPOTS_H

#include "tui/draw.h"

typedef enum {
    HOTSPOT_NONE,
    HOTSPOT_KEY,        /* the value is a Key */
    HOTSPOT_FILE,       /* an index among the open files */
    HOTSPOT_MENU,       /* the menu's box, around its items */
    HOTSPOT_MENU_ITEM,  /* an index */
    HOTSPOT_START_ITEM, /* an index on the start page */
} HotspotKind;

typedef struct {
    Rect rect;
    HotspotKind kind;
    size_t value;
} Hotspot;

/* A zeroed Hotspots is empty and ready. */
struct Hotspots {
    Hotspot *items;
    size_t count;
    size_t capacity;
};

void hotspots_free(Hotspots *hotspots);

void hotspot_add(const Canvas *canvas, Hotspot hotspot);

/* Adds what the pen has written since it was at `start_column`. */
void hotspot_add_written(const Pen *pen, int start_column, HotspotKind kind, size_t value);

/* The one that was drawn last there, or one of kind HOTSPOT_NONE. */
Hotspot hotspot_at(const Hotspots *hotspots, Point point);

#endif
