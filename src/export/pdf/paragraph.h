/* Breaking an element's text into lines, in fonts that have its letters, and with figurines. All
 * lengths are in points. */
#ifndef TABIYA_EXPORT_PDF_PARAGRAPH_H
#define TABIYA_EXPORT_PDF_PARAGRAPH_H

#include <pango/pangocairo.h>

#include "base/utf8.h"
#include "chess/types.h"

typedef struct {
    double size;
    bool is_bold;
    bool is_italic;
    bool is_centred;
    bool follows_script; /* Arabic and Hebrew start at the right */
    int most_lines;      /* an ellipsis stands for the rest; 0 for no limit */
} TextStyle;

typedef struct {
    PangoContext *context;
    cairo_surface_t *figurines[COLOR_COUNT][PIECE_TYPE_COUNT];
    Codepoint missing; /* the first character that no font has, or 0 */
} Fonts;

/* It must stay where it is until fonts_close(). */
void fonts_open(Fonts *fonts);
void fonts_close(Fonts *fonts);

/* The caller unrefs it. */
PangoLayout *paragraph_new(Fonts *fonts, Slice text, TextStyle style, double width);

typedef struct {
    PangoLayoutLine *line; /* it lives as long as its layout */
    double indent;
    double ascent;
    double height;
} TextLine;

/* The line that `lines` is at. */
TextLine paragraph_line(PangoLayoutIter *lines);

void paragraph_draw_line(cairo_t *cairo, TextLine line, double left, double top);

double paragraph_height(PangoLayout *layout);
void paragraph_draw(cairo_t *cairo, PangoLayout *layout, double left, double top);

#endif
