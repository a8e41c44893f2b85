/* A PDF surface that writes to memory. */
#include "export/pdf/pages.h"

#include <cairo-pdf.h>
#include <stdio.h>

enum { BOTTOM_MARGIN = 56, NUMBER_GAP = 14 };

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

void pages_open(Pages *pages, Paper paper)
{
    double width = PAPER_SIZES[paper].width;
    double height = PAPER_SIZES[paper].height;
    *pages = (Pages){.column_width = (width - 2 * PAGE_MARGIN - GUTTER) / COLUMN_COUNT,
                     .column_height = height - PAGE_MARGIN - BOTTOM_MARGIN};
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

void pages_turn(Pages *pages)
{
    char number[24];
    snprintf(number, sizeof number, "%zu", ++pages->count);
    PangoLayout *layout =
        paragraph_new(&pages->fonts, slice_of(number), (TextStyle){.size = 9, .is_centred = true},
                      COLUMN_COUNT * pages->column_width + GUTTER);
    paragraph_draw(pages->cairo, layout, PAGE_MARGIN,
                   PAGE_MARGIN + pages->column_height + NUMBER_GAP);
    g_object_unref(layout);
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
