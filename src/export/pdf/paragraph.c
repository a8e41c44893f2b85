/* Text goes to Pango as it is, with a list of attributes, and never as markup. */
#include "export/pdf/paragraph.h"

#include <math.h>

#include "chess/names.h"
#include "draw/cairo_painter.h"
#include "export/pdf/element.h"
#include "export/symbols.h"

/* Fontconfig finds another font for each letter that these lack. */
#define FONT_FAMILIES "Noto Serif,Liberation Serif,serif"

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

/* As shares of the font's size. */
static const double ASCENT = 1.0;
static const double DESCENT = 0.32;
static const double FIGURINE_SQUARE = 1.08;

/* In the units of a square: where the pieces stand, and the room that each leaves at its sides. */
enum { PIECE_BASELINE = 87 };
static const int PIECE_MARGINS[PIECE_TYPE_COUNT] = {
    [PAWN] = 21, [KNIGHT] = 11, [BISHOP] = 19, [ROOK] = 17, [QUEEN] = 5, [KING] = 11};

/* A recording goes into the file once, however often it is painted. */
static cairo_surface_t *record_figurine(Piece piece)
{
    static const double LINE_WEIGHT = 1.7; /* to match the strokes of letters */
    cairo_rectangle_t square = {0, 0, SQUARE_UNITS, SQUARE_UNITS};
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &square);
    cairo_t *cairo = cairo_create(surface);
    painter_draw_piece(cairo, piece, LINE_WEIGHT);
    cairo_destroy(cairo);
    return surface;
}

/* The piece's letter lies under it in white, so that a move can be searched for and copied. */
static void draw_hidden_letter(cairo_t *cairo, PieceType type, double width, double size)
{
    const char letter[] = {piece_letter(type, LANGUAGE_ENGLISH), '\0'};
    cairo_text_extents_t extents;
    cairo_save(cairo);
    cairo_set_font_size(cairo, size);
    cairo_text_extents(cairo, letter, &extents);
    if (extents.x_advance > 0) {
        cairo_scale(cairo, width / extents.x_advance, 1);
        cairo_set_source_rgb(cairo, 1, 1, 1);
        cairo_show_text(cairo, letter);
    }
    cairo_restore(cairo);
}

static void draw_figurine(cairo_t *cairo, PangoAttrShape *shape, gboolean only_path UNUSED,
                          gpointer context)
{
    const Fonts *fonts = context;
    const Piece *piece = shape->data;
    double size = pango_units_to_double(shape->logical_rect.height);
    double scale = size * FIGURINE_SQUARE / SQUARE_UNITS;
    double x = 0;
    double y = 0;
    cairo_get_current_point(cairo, &x, &y);
    draw_hidden_letter(cairo, piece->type, pango_units_to_double(shape->logical_rect.width), size);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, scale, scale);
    cairo_set_source_surface(cairo, fonts->figurines[piece->color][piece->type],
                             -PIECE_MARGINS[piece->type], -PIECE_BASELINE);
    cairo_paint(cairo);
}

void fonts_open(Fonts *fonts)
{
    /* The default map belongs to one thread, and the threads of an export take turns. */
    PangoFontMap *map = pango_cairo_font_map_new();
    *fonts = (Fonts){.context = pango_font_map_create_context(map)};
    g_object_unref(map);

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(fonts->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_base_dir(fonts->context, PANGO_DIRECTION_LTR);
    pango_context_set_round_glyph_positions(fonts->context, FALSE);
    pango_cairo_context_set_shape_renderer(fonts->context, draw_figurine, fonts, NULL);

    for (PieceType type = PAWN; type <= KING; type++) {
        fonts->figurines[WHITE][type] = record_figurine((Piece){type, WHITE});
        fonts->figurines[BLACK][type] = record_figurine((Piece){type, BLACK});
    }
}

void fonts_close(Fonts *fonts)
{
    for (PieceType type = PAWN; type <= KING; type++) {
        cairo_surface_destroy(fonts->figurines[WHITE][type]);
        cairo_surface_destroy(fonts->figurines[BLACK][type]);
    }
    g_object_unref(fonts->context);
}

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, size_t start, size_t end)
{
    attribute->start_index = (guint)start;
    attribute->end_index = (guint)end;
    pango_attr_list_insert(list, attribute);
}

static PangoAttribute *figurine_attribute(const Piece *piece, double size)
{
    double width = size * FIGURINE_SQUARE * (1 - 2.0 * PIECE_MARGINS[piece->type] / SQUARE_UNITS);
    PangoRectangle box = {0, pango_units_from_double(-size * 0.85), pango_units_from_double(width),
                          pango_units_from_double(size)};
    return pango_attr_shape_new_with_data(&box, &box, (gpointer)piece, NULL, NULL);
}

/* Turns the marks and the chess symbols into attributes. A letter holds a figurine's place, so that
 * it needs no other font, and sticks to its square as a letter would. */
static void set_text(PangoLayout *layout, Slice text, double size)
{
    Buffer plain = {0};
    PangoAttrList *list = pango_attr_list_new();
    add_attribute(list, pango_attr_insert_hyphens_new(FALSE), 0, text.length);
    size_t move_start = 0;
    bool is_main = false;
    while (text.length > 0) {
        Codepoint character = utf8_take(&text);
        if (character == MARK_MOVE || character == MARK_MAIN_MOVE) {
            move_start = plain.length;
            is_main = character == MARK_MAIN_MOVE;
        } else if (character == MARK_END) {
            add_attribute(list, pango_attr_allow_breaks_new(FALSE), move_start, plain.length);
            if (is_main) {
                add_attribute(list, pango_attr_weight_new(PANGO_WEIGHT_BOLD), move_start,
                              plain.length);
            }
        } else if (symbols_piece(character) != NULL) {
            const Piece *piece = symbols_piece(character);
            add_attribute(list, figurine_attribute(piece, size), plain.length, plain.length + 1);
            buffer_add_char(&plain, piece_letter(piece->type, LANGUAGE_ENGLISH));
        } else {
            /* These would start lines that `most_lines` does not count. */
            bool is_separator = character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR;
            utf8_add(&plain, is_separator ? ' ' : character);
        }
    }
    pango_layout_set_text(layout, buffer_text(&plain), (int)plain.length);
    pango_layout_set_attributes(layout, list);
    pango_attr_list_unref(list);
    buffer_free(&plain);
}

static Codepoint first_missing_character(PangoLayout *layout)
{
    Codepoint missing = 0;
    PangoLayoutIter *runs = pango_layout_get_iter(layout);
    do {
        const PangoLayoutRun *run = pango_layout_iter_get_run_readonly(runs);
        for (int i = 0; run != NULL && i < run->glyphs->num_glyphs && missing == 0; i++) {
            PangoGlyph glyph = run->glyphs->glyphs[i].glyph;
            missing =
                (glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 ? glyph ^ PANGO_GLYPH_UNKNOWN_FLAG : 0;
        }
    } while (missing == 0 && pango_layout_iter_next_run(runs));
    pango_layout_iter_free(runs);
    return missing;
}

static void set_font(PangoLayout *layout, TextStyle style)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, FONT_FAMILIES);
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_font_description_set_weight(font,
                                      style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font,
                                     style.is_italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
}

PangoLayout *paragraph_new(Fonts *fonts, Slice text, TextStyle style, double width)
{
    PangoLayout *layout = pango_layout_new(fonts->context);
    set_font(layout, style);
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_auto_dir(layout, style.follows_script);
    pango_layout_set_alignment(layout, style.is_centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    if (style.most_lines > 0) {
        pango_layout_set_height(layout, -style.most_lines);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    set_text(layout, text, style.size);
    if (fonts->missing == 0 && pango_layout_get_unknown_glyphs_count(layout) > 0) {
        fonts->missing = first_missing_character(layout);
    }
    return layout;
}

/* Fonts differ in the room that they ask for, so lines are evenly spaced unless their ink is tall.
 */
TextLine paragraph_line(PangoLayoutIter *lines)
{
    const PangoFontDescription *font =
        pango_layout_get_font_description(pango_layout_iter_get_layout(lines));
    double size = pango_units_to_double(pango_font_description_get_size(font));
    PangoRectangle ink;
    PangoRectangle box;
    pango_layout_iter_get_line_extents(lines, &ink, &box);
    int baseline = pango_layout_iter_get_baseline(lines);
    double ascent = fmax(size * ASCENT, fmin(pango_units_to_double(baseline - ink.y), 2 * size));
    double descent =
        fmax(size * DESCENT, fmin(pango_units_to_double(ink.y + ink.height - baseline), size));
    return (TextLine){pango_layout_iter_get_line_readonly(lines), pango_units_to_double(box.x),
                      ascent, ascent + descent};
}

void paragraph_draw_line(cairo_t *cairo, TextLine line, double left, double top)
{
    cairo_move_to(cairo, left + line.indent, top + line.ascent);
    pango_cairo_show_layout_line(cairo, line.line);
    cairo_new_path(cairo);
}

double paragraph_height(PangoLayout *layout)
{
    double height = 0;
    PangoLayoutIter *lines = pango_layout_get_iter(layout);
    do {
        height += paragraph_line(lines).height;
    } while (pango_layout_iter_next_line(lines));
    pango_layout_iter_free(lines);
    return height;
}

void paragraph_draw(cairo_t *cairo, PangoLayout *layout, double left, double top)
{
    PangoLayoutIter *lines = pango_layout_get_iter(layout);
    do {
        TextLine line = paragraph_line(lines);
        paragraph_draw_line(cairo, line, left, top);
        top += line.height;
    } while (pango_layout_iter_next_line(lines));
    pango_layout_iter_free(lines);
}
