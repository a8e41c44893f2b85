/* The painter's parts, for those who have a cairo surface of their own. Only a build with cairo has
 * them. Each draws at the origin, in the units of shapes.svg. */
#ifndef TABIYA_DRAW_CAIRO_PAINTER_H
#define TABIYA_DRAW_CAIRO_PAINTER_H

#include <cairo.h>

#include "draw/scene.h"
#include "draw/style.h"

/* Without coordinates. */
void painter_draw_board(cairo_t *cairo, const Scene *scene, const Palette *palette);

/* Its lines are `weight` times as wide as on a board. */
void painter_draw_piece(cairo_t *cairo, Piece piece, double weight);

/* A file's letter or a rank's digit, 10 units by 14. */
void painter_draw_label(cairo_t *cairo, char label, Rgb color, double line_width);

#endif
