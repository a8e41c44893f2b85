/* Comparing names whatever their case and accents: "muller" finds "Müller". */
#ifndef TABIYA_BASE_FOLD_H
#define TABIYA_BASE_FOLD_H

#include "base/utf8.h"

/* Appends the text in small letters without accents. */
void fold_add(Buffer *out, Slice text);

/* The same as a new string, which the caller frees. */
char *fold_clone(Slice text);

/* What to show in place of a character that is not ASCII: 'E' for É, and '?' if nothing is like it.
 */
char fold_to_ascii(Codepoint character);

/* Whether `text` holds `folded`, which has been folded already. */
bool fold_contains(const char *text, const char *folded);

/* Like strcmp(), on the folded forms. */
int fold_compare(const char *a, const char *b);

/* In a build without utf8proc, says so if that has mattered since the last call; else NULL. */
const char *fold_take_warning(void);

#endif
