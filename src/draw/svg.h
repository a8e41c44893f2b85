/* A position drawn in SVG, for a file of its own or inside a page. */
#ifndef TABIYA_DRAW_SVG_H
#define TABIYA_DRAW_SVG_H

#include "draw/scene.h"

/* Squares are counted as they are read, from a8. It also turns such a number back. */
static inline int svg_square_number(Square square)
{
    return square_at(file_of(square), RANK_8 - rank_of(square));
}

/* The shapes that all the rest refers to, once for each document. */
void svg_add_definitions(Buffer *out);

/* The contents of an <svg> whose viewBox is SVG_VIEW_BOX. */
#define SVG_VIEW_BOX "0 0 800 800"
void svg_add_scene(const Scene *scene, Buffer *out);

/* Two of its layers alone. */
void svg_add_marks(const Scene *scene, Buffer *out);
void svg_add_arrows(const Scene *scene, Buffer *out);

#endif
