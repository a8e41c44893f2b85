/* A worksheet's positions, six to a page. */
#ifndef TABIYA_EXPORT_PDF_GRID_H
#define TABIYA_EXPORT_PDF_GRID_H

#include "draw/scene.h"
#include "export/pdf/pages.h"

/* `index` counts from 0. Turns the page before if that is full. Returns whether all of the question
 * had room. */
bool grid_add(Pages *pages, size_t index, const Scene *scene, Slice caption, Slice question);

#endif
