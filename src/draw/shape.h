/* The pieces and labels of shapes.svg, for painters other than a browser. */
#ifndef TABIYA_DRAW_SHAPE_H
#define TABIYA_DRAW_SHAPE_H

#include "draw/outline.h"

typedef enum {
    PART_BODY, /* filled in the side's colour, with a dark edge */
    PART_LINE, /* these two are details, in the other side's colour */
    PART_DOT,
} PartKind;

typedef struct {
    PartKind kind;
    Outline outline;
    double line_width;
} Part;

enum { MOST_PARTS = 10 };

typedef struct {
    Part parts[MOST_PARTS];
    size_t count;
} Shape;

/* `id` is one that the file has, such as "knight" or "label-a". */
Shape shape_named(const char *id);
void shape_free(Shape *shape);

#endif
