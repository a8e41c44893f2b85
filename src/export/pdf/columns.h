/* Pouring elements into the columns of page after page. */
#ifndef TABIYA_EXPORT_PDF_COLUMNS_H
#define TABIYA_EXPORT_PDF_COLUMNS_H

#include "export/pdf/element.h"
#include "export/pdf/pages.h"

typedef struct Row Row;

/* Set `pages`, and end with columns_free(). */
typedef struct {
    Pages *pages;

    size_t column;
    double filled; /* how much of its height */
    Row *waiting;  /* rows that must stay with the next one */
    size_t waiting_count;
    size_t waiting_capacity;
    double waiting_height;
} Columns;

/* Takes any element but an exercise. */
void columns_add(Columns *columns, const Element *element);

/* Ends the page, if anything is on it. */
void columns_finish(Columns *columns);

void columns_free(Columns *columns);

#endif
