/* Users' text inside HTML and XML. */
#ifndef TABIYA_EXPORT_MARKUP_H
#define TABIYA_EXPORT_MARKUP_H

#include "base/buffer.h"

/* Appends text that stays text in an element or a quoted attribute. Control characters, which XML
 * cannot hold in any form, become visible substitutes. */
void markup_add_text(Buffer *out, Slice text);

/* The same for the content of an HTML element, where http and https addresses become links. */
void markup_add_linked_text(Buffer *out, Slice text);

#endif
