/* Reading path data. It is the program's own, so it is trusted. */
#include "draw/outline.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

enum { LINES_IN_ARC = 24 };

typedef struct {
    Outline *outline;
    const char *data;
    Vector at;
    Vector control;   /* of the last quadratic curve */
    bool is_relative; /* the present command is a small letter */
} Tracer;

static double take_number(Tracer *tracer)
{
    char *end = NULL;
    double number = strtod(tracer->data, &end);
    tracer->data = end;
    return number;
}

static double take_coordinate(Tracer *tracer, double present)
{
    return take_number(tracer) + (tracer->is_relative ? present : 0);
}

static Vector take_point(Tracer *tracer)
{
    double x = take_coordinate(tracer, tracer->at.x);
    return (Vector){x, take_coordinate(tracer, tracer->at.y)};
}

static void add(Tracer *tracer, Segment segment)
{
    Outline *outline = tracer->outline;
    outline->segments =
        memory_grow(outline->segments, &outline->capacity, outline->count + 1, sizeof segment);
    outline->segments[outline->count++] = segment;
    tracer->at = segment.to;
}

static void add_line(Tracer *tracer, double x, double y)
{
    add(tracer, (Segment){.kind = SEGMENT_LINE, .to = {x, y}});
}

static Vector part_way(Vector from, Vector to, double share)
{
    return (Vector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void take_quadratic(Tracer *tracer, Vector control)
{
    Vector to = take_point(tracer);
    tracer->control = control;
    add(tracer,
        (Segment){SEGMENT_CURVE,
                  to,
                  {part_way(tracer->at, control, 2.0 / 3), part_way(to, control, 2.0 / 3)}});
}

static void take_cubic(Tracer *tracer)
{
    Vector first = take_point(tracer);
    Vector second = take_point(tracer);
    add(tracer, (Segment){SEGMENT_CURVE, take_point(tracer), {first, second}});
}

/* It is worked out on a circle of radius 1, and stretched back. */
static void take_arc(Tracer *tracer)
{
    Vector radius = {.x = take_number(tracer)};
    radius.y = take_number(tracer);
    take_number(tracer); /* the rotation */
    bool is_large = take_number(tracer) > 0;
    bool is_clockwise = take_number(tracer) > 0;
    Vector from = tracer->at;
    Vector to = take_point(tracer);

    Vector half = {(to.x - from.x) / radius.x / 2, (to.y - from.y) / radius.y / 2};
    double half_chord = fmin(hypot(half.x, half.y), 1);
    double half_turn = is_large ? M_PI - asin(half_chord) : asin(half_chord);
    double direction = is_clockwise ? 1 : -1;
    double start = atan2(half.y, half.x) - direction * (M_PI / 2 + half_turn);
    for (int i = 1; i <= LINES_IN_ARC; i++) {
        double angle = start + direction * 2 * half_turn * i / LINES_IN_ARC;
        add_line(tracer, from.x + radius.x * (cos(angle) - cos(start)),
                 from.y + radius.y * (sin(angle) - sin(start)));
    }
}

static void take_segment(Tracer *tracer, char command)
{
    Vector at = tracer->at;
    switch (command) {
    case 'M':
    case 'L':
        add(tracer, (Segment){.kind = command == 'M' ? SEGMENT_MOVE : SEGMENT_LINE,
                              .to = take_point(tracer)});
        break;
    case 'H':
        add_line(tracer, take_coordinate(tracer, at.x), at.y);
        break;
    case 'V':
        add_line(tracer, at.x, take_coordinate(tracer, at.y));
        break;
    case 'Q':
        take_quadratic(tracer, take_point(tracer));
        break;
    case 'T':
        take_quadratic(tracer, part_way(tracer->control, at, 2));
        break;
    case 'C':
        take_cubic(tracer);
        break;
    case 'A':
        take_arc(tracer);
        break;
    default:
        add(tracer, (Segment){.kind = SEGMENT_CLOSE, .to = at});
    }
}

void outline_add(Outline *outline, const char *data)
{
    Tracer tracer = {.outline = outline, .data = data};
    char command = 'M';
    while (*tracer.data != '"' && *tracer.data != '\0') {
        if (ascii_is_letter(*tracer.data)) { /* otherwise the last command repeats */
            tracer.is_relative = ascii_is_lower(*tracer.data);
            command = ascii_to_upper(*tracer.data++);
        }
        take_segment(&tracer, command);
    }
}

void outline_free(Outline *outline)
{
    free(outline->segments);
}
