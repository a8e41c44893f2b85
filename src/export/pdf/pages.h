/* The numbered pages of a PDF, and the two columns of each. All lengths are in points. */
#ifndef TABIYA_EXPORT_PDF_PAGES_H
#define TABIYA_EXPORT_PDF_PAGES_H

#include "export/export.h"
#include "export/pdf/paragraph.h"

enum { COLUMN_COUNT = 2, PAGE_MARGIN = 46, GUTTER = 24 };

typedef struct {
    cairo_t *cairo;
    Fonts fonts;
    Buffer bytes;      /* of the PDF, not yet passed on */
    const char *title; /* or NULL */
    double top;        /* of the columns */
    double column_width;
    double column_height;
    size_t count; /* of finished pages */
} Pages;

/* It must stay where it is until pages_close(). */
void pages_open(Pages *pages, PageSetup setup);
void pages_close(Pages *pages);

static inline double pages_column_left(const Pages *pages, size_t column)
{
    return PAGE_MARGIN + (double)column * (pages->column_width + GUTTER);
}

/* Heads and numbers the page, and starts the next. */
void pages_turn(Pages *pages);

/* After the last page has been turned, adds the fonts and the index. */
void pages_finish(Pages *pages);

/* Passes on the bytes that are ready. */
bool pages_flush(Pages *pages, BlockWriter write, void *context, Error *error);

#endif
