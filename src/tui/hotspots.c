/* The clickable places of a frame. */
#include "tui/hotspots.h"

#include <stdlib.h>

#include "base/memory.h"

void hotspots_free(Hotspots *hotspots)
{
    free(hotspots->items);
    *hotspots = (Hotspots){0};
}

void hotspot_add(const Canvas *canvas, Hotspot hotspot)
{
    Hotspots *all = canvas->hotspots;
    all->items = memory_grow(all->items, &all->capacity, all->count + 1, sizeof(Hotspot));
    all->items[all->count++] = hotspot;
}

void hotspot_add_written(const Pen *pen, int start_column, HotspotKind kind, size_t value)
{
    Rect written = {start_column, pen->row, pen->column - start_column, 1};
    hotspot_add(pen->canvas, (Hotspot){written, kind, value});
}

Hotspot hotspot_at(const Hotspots *hotspots, Point point)
{
    for (size_t i = hotspots->count; i-- > 0;) {
        if (rect_has(hotspots->items[i].rect, point)) {
            return hotspots->items[i];
        }
    }
    return (Hotspot){.kind = HOTSPOT_NONE};
}
