/* A diagram for paper: a grey board in a frame, its coordinates, and a sign of whose move it is. */
#ifndef TABIYA_EXPORT_PDF_FIGURE_H
#define TABIYA_EXPORT_PDF_FIGURE_H

#include <cairo.h>

#include "draw/scene.h"

/* In points: what the files' letters add to the height of the board. */
enum { FIGURE_FOOT = 12 };

/* `size` is that of the board alone. A scene with pieces but no position gets only the frame. */
void figure_draw(cairo_t *cairo, const Scene *scene, double centre, double top, double size);

#endif
