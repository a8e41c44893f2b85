/* It is drawn in the units of shapes.svg. */
#include "export/pdf/figure.h"

#include "chess/movegen.h"
#include "draw/cairo_painter.h"

enum { BOARD_UNITS = BOARD_SIZE * SQUARE_UNITS, FRAME_WIDTH = 4 };
enum { LABEL_WIDTH = 10, LABEL_HEIGHT = 14, LABEL_GAP = 15, TURN_SIGN = 34 };
static const double LABEL_SCALE = 1.8;

/* Light enough for a photocopier. Only the annotator's arrows and marks have colour. */
static const Palette PAPER_PALETTE = {
    .light = 0xFFFFFF,
    .dark = 0xC6C6C6,
    .inks = {0x1D8A3A, 0xD0302A, 0xF0A500, 0x2467CF},
};

static void draw_label(cairo_t *cairo, char label, double x, double y)
{
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, LABEL_SCALE, LABEL_SCALE);
    painter_draw_label(cairo, label, 0x404040, 1.5);
    cairo_restore(cairo);
}

static void draw_labels(cairo_t *cairo, bool flipped)
{
    for (int i = 0; i < BOARD_SIZE; i++) {
        int index = flipped ? BOARD_SIZE - 1 - i : i;
        double middle = (i + 0.5) * SQUARE_UNITS;
        draw_label(cairo, (char)('a' + index), middle - LABEL_WIDTH * LABEL_SCALE / 2,
                   BOARD_UNITS + LABEL_GAP);
        draw_label(cairo, (char)('8' - index), -LABEL_GAP - LABEL_WIDTH * LABEL_SCALE,
                   middle - LABEL_HEIGHT * LABEL_SCALE / 2);
    }
}

/* A small square in the mover's colour, at the mover's end of the board. */
static void draw_turn(cairo_t *cairo, const Scene *scene)
{
    bool is_white = scene->position.turn == WHITE;
    double shade = is_white ? 1 : 0;
    cairo_rectangle(cairo, BOARD_UNITS + LABEL_GAP,
                    is_white != scene->flipped ? BOARD_UNITS - TURN_SIGN : 0, TURN_SIGN, TURN_SIGN);
    cairo_set_source_rgb(cairo, shade, shade, shade);
    cairo_fill_preserve(cairo);
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_stroke(cairo);
}

void figure_draw(cairo_t *cairo, const Scene *scene, double centre, double top, double size)
{
    Scene plain = *scene;
    plain.last_move = 0;
    plain.check = 0;

    cairo_save(cairo);
    cairo_translate(cairo, centre - size / 2, top);
    cairo_scale(cairo, size / BOARD_UNITS, size / BOARD_UNITS);
    painter_draw_board(cairo, &plain, &PAPER_PALETTE);
    cairo_set_line_width(cairo, FRAME_WIDTH);
    if (position_occupied(&scene->position) != 0) {
        draw_labels(cairo, scene->flipped);
        if (movegen_count(&scene->position) > 0) {
            draw_turn(cairo, scene);
        }
    }
    cairo_rectangle(cairo, 0, 0, BOARD_UNITS, BOARD_UNITS);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}
