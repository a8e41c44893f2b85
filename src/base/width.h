/* How many terminal columns UTF-8 text takes: two for a wide character, none for an accent. */
#ifndef TABIYA_BASE_WIDTH_H
#define TABIYA_BASE_WIDTH_H

#include "base/utf8.h"

/* A character that the locale cannot show counts as one, the width of its substitute. */
size_t character_width(Codepoint character);
size_t text_width(Slice text);

/* The longest start of `text` that fits in `columns`. */
Slice text_fit(Slice text, size_t columns);

/* Removes and returns the next line of at most `columns`, broken at a space where there is one. */
Slice text_take_line(Slice *text, size_t columns);

/* Appends `text`, cut or padded with spaces to exactly `columns`. */
void text_add_padded(Buffer *out, Slice text, size_t columns);

#endif
