/* An outline of lines and curves, read from SVG's path data. */
#ifndef TABIYA_DRAW_OUTLINE_H
#define TABIYA_DRAW_OUTLINE_H

#include "base/slice.h"

typedef struct {
    double x;
    double y;
} Vector;

typedef enum { SEGMENT_MOVE, SEGMENT_LINE, SEGMENT_CURVE, SEGMENT_CLOSE } SegmentKind;

typedef struct {
    SegmentKind kind;
    Vector to;
    Vector controls[2]; /* of a cubic curve */
} Segment;

/* A zeroed Outline is empty and ready. */
typedef struct {
    Segment *segments;
    size_t count;
    size_t capacity;
} Outline;

/* Knows the commands that shapes.svg uses: M, L, H, V, Q, T, C, A without rotation, and Z. The data
 * ends at a quote or a NUL. */
void outline_add(Outline *outline, const char *data);
void outline_free(Outline *outline);

#endif
