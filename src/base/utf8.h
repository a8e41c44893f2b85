/* UTF-8, the encoding of all text inside the program. */
#ifndef TABIYA_BASE_UTF8_H
#define TABIYA_BASE_UTF8_H

#include <stdint.h>

#include "base/buffer.h"

typedef uint32_t Codepoint;

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Removes one character from non-empty `*text`. A stray byte gives REPLACEMENT_CHARACTER. */
Codepoint utf8_take(Slice *text);

void utf8_add(Buffer *out, Codepoint character);
bool utf8_is_valid(Slice text);

/* Whether it is an accent that combines with the letter before it. */
static inline bool utf8_is_accent(Codepoint character)
{
    return character >= 0x300 && character <= 0x36F;
}

/* The number of characters, a stray byte counting as one. */
size_t utf8_count(Slice text);

/* At most the first `count` characters. */
Slice utf8_prefix(Slice text, size_t count);

/* Without its last character, or the start of one. It must not be empty. */
Slice utf8_without_last(Slice text);

/* A visible substitute for a control character, such as ␛ for Escape; others come back as they are.
 */
Codepoint utf8_storable(Codepoint character);

/* Whether it changes the direction of the text after it, as U+202E does. Files keep these, since
 * Arabic and Hebrew need them, but on a terminal one could reorder the rest of the line. */
bool utf8_is_direction_control(Codepoint character);

/* As utf8_storable(), with a substitute for those too. */
Codepoint utf8_printable(Codepoint character);

/* Each appends well-formed text of such characters, but keeps '\n'. */
void utf8_add_storable(Buffer *out, Slice text);
void utf8_add_printable(Buffer *out, Slice text);

/* Replaces the direction controls, and keeps tabs and line ends. */
void utf8_add_without_direction_controls(Buffer *out, Slice text);

/* Whether it has a letter of Hebrew, Arabic or their neighbours. */
bool utf8_has_right_to_left(Slice text);

#endif
