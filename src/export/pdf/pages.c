/* A PDF surface that writes to memory. */
#include "export/pdf/pages.h"

#include <cairo-pdf.h>
#include <stdio.h>

#include "base/utf8.h"

enum { BOTTOM_MARGIN = 56, NUMBER_GAP = 14, TITLE_TOP = 36, TITLE_HEIGHT = 26 };

static const struct {
    double width;
    double height;
} PAPER_SIZES[] = {[PAPER_A4] = {595.276, 841.89}, [PAPER_LETTER] = {612, 792}};

static cairo_status_t keep_bytes(void *context, const unsigned char *bytes, unsigned length)
{
    Pages *pages = context;
    buffer_add_slice(&pages->bytes, (Slice){(const char *)bytes, length});
    return CAIRO_STATUS_SUCCESS;
}

void pages_open(Pages *pages, PageSetup setup)
{
    double width = PAPER_SIZES[setup.paper].width;
    double height = PAPER_SIZES[setup.paper].height;
    double top = PAGE_MARGIN + (setup.title != NULL ? TITLE_HEIGHT : 0);
    *pages = (Pages){.title = setup.title,
                     .top = top,
                     .column_width = (width - 2 * PAGE_MARGIN - GUTTER) / COLUMN_COUNT,
                     .column_height = height - top - BOTTOM_MARGIN};
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(keep_bytes, pages, width, height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "tabiya");
    pages->cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    fonts_open(&pages->fonts);
}

void pages_close(Pages *pages)
{
    pages_finish(pages);
    cairo_destroy(pages->cairo);
    fonts_close(&pages->fonts);
    buffer_free(&pages->bytes);
}

static void draw_across(Pages *pages, Slice text, TextStyle style, double top)
{
    PangoLayout *layout =
        paragraph_new(&pages->fonts, text, style, COLUMN_COUNT * pages->column_width + GUTTER);
    paragraph_draw(pages->cairo, layout, PAGE_MARGIN, top);
    g_object_unref(layout);
}

static void draw_title(Pages *pages)
{
    static const TextStyle STYLE = {
        .size = 16, .is_bold = true, .is_centred = true, .follows_script = true, .most_lines = 1};
    Buffer title = {0};
    utf8_add_printable(&title, slice_of(pages->title));
    g_strdelimit(title.data, "\n", ' ');
    draw_across(pages, buffer_slice(&title), STYLE, TITLE_TOP);
    buffer_free(&title);
}

void pages_turn(Pages *pages)
{
    if (pages->title != NULL) {
        draw_title(pages);
    }
    char number[24];
    snprintf(number, sizeof number, "%zu", ++pages->count);
    draw_across(pages, slice_of(number), (TextStyle){.size = 9, .is_centred = true},
                pages->top + pages->column_height + NUMBER_GAP);
    cairo_show_page(pages->cairo);
}

void pages_finish(Pages *pages)
{
    cairo_surface_finish(cairo_get_target(pages->cairo));
}

bool pages_flush(Pages *pages, BlockWriter write, void *context, Error *error)
{
    cairo_status_t status = cairo_status(pages->cairo);
    if (status == CAIRO_STATUS_SUCCESS) {
        status = cairo_surface_status(cairo_get_target(pages->cairo));
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        return FAIL(error, "cannot make the PDF: %s", cairo_status_to_string(status));
    }
    bool written = pages->bytes.length == 0 || write(context, buffer_slice(&pages->bytes), error);
    buffer_clear(&pages->bytes);
    return written;
}
