/* Setting elements (export/pdf/element.h) on pages, with cairo and Pango. Each page is passed on
 * when it is full, so only a worksheet's solutions wait in memory. */
#ifndef TABIYA_EXPORT_PDF_TYPESETTER_H
#define TABIYA_EXPORT_PDF_TYPESETTER_H

#include "export/export.h"

typedef struct Typesetter Typesetter;

/* Fails, and names the package, in a build without Pango. The functions below then do nothing. */
bool typesetter_check(Error *error);

Typesetter *typesetter_new(PageSetup setup);

/* Takes NULL too. */
void typesetter_free(Typesetter *typesetter);

/* `elements` are those of whole games. The PDF's next bytes go to `write`. */
bool typesetter_add(Typesetter *typesetter, Slice elements, BlockWriter write, void *context,
                    Error *error);

/* Sets `*warning` if there was no game, or no font for some letters. */
bool typesetter_finish(Typesetter *typesetter, BlockWriter write, void *context, Error *warning,
                       Error *error);

#endif
