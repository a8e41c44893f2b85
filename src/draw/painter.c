/* The board in pixels. It is drawn in the units of shapes.svg, and as svg.c draws it. */
#include "draw/painter.h"

#include "config.h"

#include <math.h>

#include "base/memory.h"
#include "draw/diagram.h"
#include "draw/shape.h"

Image image_new(int width, int height)
{
    return (Image){memory_new((size_t)width * (size_t)height, sizeof(uint32_t)), width, height,
                   width};
}

#ifdef HAVE_CAIRO

#include "draw/cairo_painter.h"

enum { MIDDLE = SQUARE_UNITS / 2, EDGE_COLOR = 0x1B1917, LEAST_LABEL_PIXELS = 8, LABEL_UNITS = 14 };

typedef struct {
    cairo_t *cairo;
    const Scene *scene;
    const Palette *palette;
    double pixel; /* its size, in units */
    bool has_labels;
    Shape pieces[PIECE_TYPE_COUNT];
} Painter;

static void use_color(cairo_t *cairo, Rgb color, double opacity)
{
    cairo_set_source_rgba(cairo, (color >> 16) / 255.0, (color >> 8 & 0xFF) / 255.0,
                          (color & 0xFF) / 255.0, opacity);
}

/* Each keeps the path. */
static void fill(cairo_t *cairo, Rgb color, double opacity)
{
    use_color(cairo, color, opacity);
    cairo_fill_preserve(cairo);
}

static void stroke(cairo_t *cairo, Rgb color, double width)
{
    use_color(cairo, color, 1);
    cairo_set_line_width(cairo, width);
    cairo_stroke_preserve(cairo);
}

static void trace(cairo_t *cairo, const Outline *outline)
{
    cairo_new_path(cairo);
    for (size_t i = 0; i < outline->count; i++) {
        Segment step = outline->segments[i];
        if (step.kind == SEGMENT_MOVE) {
            cairo_move_to(cairo, step.to.x, step.to.y);
        } else if (step.kind == SEGMENT_LINE) {
            cairo_line_to(cairo, step.to.x, step.to.y);
        } else if (step.kind == SEGMENT_CURVE) {
            cairo_curve_to(cairo, step.controls[0].x, step.controls[0].y, step.controls[1].x,
                           step.controls[1].y, step.to.x, step.to.y);
        } else {
            cairo_close_path(cairo);
        }
    }
}

static void trace_square(cairo_t *cairo, double inset)
{
    cairo_new_path(cairo);
    cairo_rectangle(cairo, inset, inset, SQUARE_UNITS - 2 * inset, SQUARE_UNITS - 2 * inset);
}

static void trace_circle(cairo_t *cairo, double radius)
{
    cairo_new_path(cairo);
    cairo_arc(cairo, MIDDLE, MIDDLE, radius, 0, 2 * M_PI);
}

/* A whole number of pixels wide, so that it is sharp. */
static void paint_frame(const Painter *painter, Rgb color, double width)
{
    width = fmax(round(width / painter->pixel), 1) * painter->pixel;
    trace_square(painter->cairo, width / 2);
    cairo_set_line_join(painter->cairo, CAIRO_LINE_JOIN_MITER);
    stroke(painter->cairo, color, width);
    cairo_set_line_join(painter->cairo, CAIRO_LINE_JOIN_ROUND);
}

static void paint_piece(cairo_t *cairo, const Shape *shape, Color side, double weight)
{
    static const Rgb BODIES[COLOR_COUNT] = {0xFFFFFF, 0x33302D};
    static const Rgb DETAILS[COLOR_COUNT] = {EDGE_COLOR, 0xDDDDDD};
    for (const Part *part = shape->parts; part < shape->parts + shape->count; part++) {
        trace(cairo, &part->outline);
        if (part->kind == PART_BODY) {
            fill(cairo, BODIES[side], 1);
            stroke(cairo, EDGE_COLOR, part->line_width * weight);
        } else if (part->kind == PART_LINE) {
            stroke(cairo, DETAILS[side], part->line_width * weight);
        } else {
            fill(cairo, DETAILS[side], 1);
        }
    }
}

static void begin_drawing(cairo_t *cairo)
{
    cairo_save(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
}

static void end_drawing(cairo_t *cairo)
{
    cairo_new_path(cairo);
    cairo_restore(cairo);
}

void painter_draw_piece(cairo_t *cairo, Piece piece, double weight)
{
    Shape shape = shape_named(piece_name(piece.type));
    begin_drawing(cairo);
    paint_piece(cairo, &shape, piece.color, weight);
    end_drawing(cairo);
    shape_free(&shape);
}

void painter_draw_label(cairo_t *cairo, char label, Rgb color, double line_width)
{
    char id[] = "label-?";
    id[strlen(id) - 1] = label;
    Shape shape = {.count = 1};
    if (label == '0') { /* only coords=index has it, so exported files need not carry it */
        outline_add(&shape.parts[0].outline, "M5 0a4 7 0 0 1 0 14a4 7 0 0 1 0-14");
    } else {
        shape = shape_named(id);
    }
    begin_drawing(cairo);
    trace(cairo, &shape.parts[0].outline);
    stroke(cairo, color, line_width);
    end_drawing(cairo);
    shape_free(&shape);
}

/* On a small board it grows, away from its corner, to stay legible. */
static void paint_label(const Painter *painter, char label, bool is_file, Rgb color)
{
    cairo_t *cairo = painter->cairo;
    double scale = fmax(LEAST_LABEL_PIXELS * painter->pixel / LABEL_UNITS, 1);
    double growth = LABEL_UNITS * (scale - 1);

    cairo_save(cairo);
    cairo_translate(cairo, is_file ? FILE_LABEL_X - growth * 0.7 : RANK_LABEL_X,
                    is_file ? FILE_LABEL_Y - growth : RANK_LABEL_Y);
    cairo_scale(cairo, scale, scale);
    painter_draw_label(cairo, label, color, 2.2);
    cairo_restore(cairo);
}

static void paint_labels(const Painter *painter, Square square, Rgb color)
{
    const Scene *scene = painter->scene;
    Corner corner = corner_of(square, scene->flipped);
    if (corner.x == 0) {
        paint_label(painter, diagram_rank_label(rank_of(square), scene->coords), false, color);
    }
    if (corner.y == RANK_8 * SQUARE_UNITS) {
        paint_label(painter, diagram_file_label(file_of(square), scene->coords), true, color);
    }
}

static void paint_ground(const Painter *painter, Square square)
{
    const Scene *scene = painter->scene;
    const Palette *palette = painter->palette;
    bool is_light = bitboard_has(LIGHT_SQUARES, square);
    trace_square(painter->cairo, 0);
    fill(painter->cairo, is_light ? palette->light : palette->dark, 1);
    if (bitboard_has(scene->in_hand, square)) {
        fill(painter->cairo, palette->in_hand, 0.55);
    } else if (bitboard_has(scene->last_move, square)) {
        fill(painter->cairo, palette->last_move, 0.45);
    }
    if (bitboard_has(scene->check, square)) {
        trace_circle(painter->cairo, 47);
        fill(painter->cairo, palette->check, 0.65);
    }
    if (painter->has_labels) {
        paint_labels(painter, square, is_light ? palette->dark : palette->light);
    }
}

static void paint_marks(const Painter *painter, Square square)
{
    const Drawings *drawings = &painter->scene->drawings;
    for (const Drawing *mark = drawings->items; mark < drawings->items + drawings->count; mark++) {
        if (mark->from == square && mark->to == square) {
            trace_square(painter->cairo, 5);
            fill(painter->cairo, painter->palette->inks[mark->ink], 0.35);
            stroke(painter->cairo, painter->palette->inks[mark->ink], 6);
        }
    }
}

/* A dot, or a ring around a piece that can be taken. */
static void paint_target(const Painter *painter, bool has_piece)
{
    cairo_t *cairo = painter->cairo;
    trace_circle(cairo, has_piece ? 48 : 14);
    if (has_piece) {
        cairo_new_sub_path(cairo);
        cairo_arc_negative(cairo, MIDDLE, MIDDLE, 39, 2 * M_PI, 0);
    }
    fill(cairo, painter->palette->in_hand, 0.6);
}

static void paint_square(const Painter *painter, Square square)
{
    const Scene *scene = painter->scene;
    Corner corner = corner_of(square, scene->flipped);
    Piece piece = scene->pieces[square];
    cairo_save(painter->cairo);
    cairo_translate(painter->cairo, corner.x, corner.y);
    paint_ground(painter, square);
    paint_marks(painter, square);
    if (bitboard_has(scene->targets, square)) {
        paint_target(painter, piece.type != NO_PIECE);
    }
    if (bitboard_has(scene->cursor, square)) {
        paint_frame(painter, painter->palette->cursor, 7);
    }
    if (piece.type != NO_PIECE) {
        paint_piece(painter->cairo, &painter->pieces[piece.type], piece.color, 1);
    }
    cairo_restore(painter->cairo);
}

/* It is drawn pointing right from the origin, and turned into place. */
static void paint_arrow(const Painter *painter, Drawing arrow)
{
    cairo_t *cairo = painter->cairo;
    Corner from = corner_of(arrow.from, painter->scene->flipped);
    Corner to = corner_of(arrow.to, painter->scene->flipped);
    double tip = hypot(to.x - from.x, to.y - from.y) - TIP_GAP;
    double neck = tip - HEAD_LENGTH;
    const Vector points[] = {
        {TAIL_GAP, -SHAFT_HALF_WIDTH}, {neck, -SHAFT_HALF_WIDTH},
        {neck, -HEAD_HALF_WIDTH},      {tip, 0},
        {neck, HEAD_HALF_WIDTH},       {neck, SHAFT_HALF_WIDTH},
        {TAIL_GAP, SHAFT_HALF_WIDTH},
    };
    cairo_save(cairo);
    cairo_translate(cairo, from.x + MIDDLE, from.y + MIDDLE);
    cairo_rotate(cairo, atan2(to.y - from.y, to.x - from.x));
    cairo_new_path(cairo);
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        cairo_line_to(cairo, points[i].x, points[i].y);
    }
    fill(cairo, painter->palette->inks[arrow.ink], 0.8);
    cairo_restore(cairo);
}

static cairo_surface_t *surface_of(Image image)
{
    return cairo_image_surface_create_for_data((unsigned char *)image.pixels, CAIRO_FORMAT_ARGB32,
                                               image.width, image.height,
                                               image.stride * (int)sizeof(uint32_t));
}

static void paint_scene(Painter *painter)
{
    const Drawings *drawings = &painter->scene->drawings;
    for (PieceType type = PAWN; type <= KING; type++) {
        painter->pieces[type] = shape_named(piece_name(type));
    }
    begin_drawing(painter->cairo);
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        paint_square(painter, square);
    }
    for (size_t i = 0; i < drawings->count; i++) {
        if (drawings->items[i].from != drawings->items[i].to) {
            paint_arrow(painter, drawings->items[i]);
        }
    }
    end_drawing(painter->cairo);
    for (PieceType type = PAWN; type <= KING; type++) {
        shape_free(&painter->pieces[type]);
    }
}

void painter_draw_board(cairo_t *cairo, const Scene *scene, const Palette *palette)
{
    paint_scene(&(Painter){.cairo = cairo, .scene = scene, .palette = palette, .pixel = 1});
}

void painter_paint(Image image, const Scene *scene, const Palette *palette)
{
    cairo_surface_t *surface = surface_of(image);
    Painter painter = {.cairo = cairo_create(surface),
                       .scene = scene,
                       .palette = palette,
                       .pixel = (double)BOARD_SIZE * SQUARE_UNITS / image.height};
    /* On a tiny board they would crowd the pieces. */
    painter.has_labels = painter.pixel * LEAST_LABEL_PIXELS <= SQUARE_UNITS / 3.0;
    cairo_scale(painter.cairo, 1 / painter.pixel, 1 / painter.pixel);
    paint_scene(&painter);
    cairo_destroy(painter.cairo);
    cairo_surface_destroy(surface);
}

static cairo_status_t add_bytes(void *out, const unsigned char *bytes, unsigned length)
{
    buffer_add_slice(out, (Slice){(const char *)bytes, length});
    return CAIRO_STATUS_SUCCESS;
}

void painter_add_png(Image image, Buffer *out)
{
    cairo_surface_t *surface = surface_of(image);
    cairo_surface_write_to_png_stream(surface, add_bytes, out);
    cairo_surface_destroy(surface);
}

bool painter_check(Error *error UNUSED)
{
    return true;
}

#else

bool painter_check(Error *error)
{
    return FAIL(error,
                "images need cairo, which this build lacks: install libcairo2-dev and build again");
}

void painter_paint(Image image UNUSED, const Scene *scene UNUSED, const Palette *palette UNUSED)
{
}

void painter_add_png(Image image UNUSED, Buffer *out UNUSED)
{
}

#endif
