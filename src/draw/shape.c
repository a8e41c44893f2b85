/* Reading shapes.svg, in which each element of a piece has a line to itself. */
#include "draw/shape.h"

#include <stdlib.h>

#include "base/buffer.h"

extern const char WEB_SHAPES_SVG[]; /* the build makes it from that file */

enum { EDGE_WIDTH = 3 };

/* Where the attribute's value starts, or NULL. */
static const char *attribute(Slice element, const char *name)
{
    for (; element.length > 0; element = slice_drop(element, 1)) {
        Slice rest = element;
        if (slice_take_prefix(&rest, " ") && slice_take_prefix(&rest, name) &&
            slice_take_prefix(&rest, "=\"")) {
            return rest.data;
        }
    }
    return NULL;
}

static double number(Slice element, const char *name, double otherwise)
{
    const char *value = attribute(element, name);
    return value != NULL ? strtod(value, NULL) : otherwise;
}

/* The text from the start of the element's line. */
static Slice find(Slice id)
{
    Buffer wanted = {0};
    buffer_printf(&wanted, " id=\"%.*s\"", SLICE_ARGS(id));
    const char *start = strstr(WEB_SHAPES_SVG, buffer_text(&wanted));
    buffer_free(&wanted);
    while (start[-1] != '\n') {
        start--;
    }
    return slice_of(start);
}

/* A circle, or a rectangle with round ends. */
static void add_rounded(Outline *outline, Vector left_centre, double length, double radius)
{
    Buffer data = {0};
    buffer_printf(&data, "M%g %g", left_centre.x, left_centre.y - radius);
    buffer_printf(&data, "h%ga%g %g 0 0 1 0 %g", length, radius, radius, 2 * radius);
    buffer_printf(&data, "h%ga%g %g 0 0 1 0 %gz", -length, radius, radius, -2 * radius);
    outline_add(outline, buffer_text(&data));
    buffer_free(&data);
}

static Part read_part(Slice element)
{
    const char *link = attribute(element, "xlink:href");
    if (link != NULL) {
        Slice id = slice_of(link + 1);
        Slice rest = find(slice_take_until(&id, '"'));
        element = slice_take_until(&rest, '\n');
    }

    const char *fill = attribute(element, "fill");
    Part part = {.kind = PART_BODY, .line_width = number(element, "stroke-width", EDGE_WIDTH)};
    if (fill != NULL) {
        part.kind = slice_starts_with(slice_of(fill), "none") ? PART_LINE : PART_DOT;
    }
    if (slice_starts_with(element, "<circle")) {
        Vector centre = {number(element, "cx", 0), number(element, "cy", 0)};
        add_rounded(&part.outline, centre, 0, number(element, "r", 0));
    } else if (slice_starts_with(element, "<rect")) {
        double radius = number(element, "rx", 0);
        Vector centre = {number(element, "x", 0) + radius, number(element, "y", 0) + radius};
        add_rounded(&part.outline, centre, number(element, "width", 0) - 2 * radius, radius);
    } else {
        outline_add(&part.outline, attribute(element, "d"));
    }
    return part;
}

Shape shape_named(const char *id)
{
    Shape shape = {0};
    Slice rest = find(slice_of(id));
    Slice first = slice_take_until(&rest, '\n');
    if (!slice_starts_with(first, "<g ")) {
        shape.parts[shape.count++] = read_part(first);
        return shape;
    }
    while (!slice_starts_with(rest, "</g>") && shape.count < MOST_PARTS) {
        shape.parts[shape.count++] = read_part(slice_take_until(&rest, '\n'));
    }
    return shape;
}

void shape_free(Shape *shape)
{
    for (size_t i = 0; i < shape->count; i++) {
        outline_free(&shape->parts[i].outline);
    }
}
