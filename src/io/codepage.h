/* Encodings with one byte a character, such as Windows-1252. They apply game by game, because
 * people join files of different origins. */
#ifndef TABIYA_IO_CODEPAGE_H
#define TABIYA_IO_CODEPAGE_H

#include "base/error.h"
#include "base/utf8.h"

enum { CODEPAGE_NAME_SIZE = 40, HIGH_BYTES = 128 };

typedef struct {
    char name[CODEPAGE_NAME_SIZE];
    Codepoint characters[HIGH_BYTES]; /* for the bytes from 0x80; U+FFFD where there is none */
    bool multibyte;                   /* not a code page after all: see transcode.h */
} Codepage;

/* Fills the table from iconv. */
bool codepage_load(Codepage *page, const char *name, Error *error);

static inline Codepoint codepage_character(const Codepage *page, char byte)
{
    unsigned char value = (unsigned char)byte;
    return value < HIGH_BYTES ? value : page->characters[value - HIGH_BYTES];
}

/* Appends `text` as UTF-8. A tag value, comment or line that is UTF-8 already stays as it is. */
void codepage_decode(const Codepage *page, Slice text, Buffer *out);

/* Appends UTF-8 `text` in the code page, or names the character that it lacks. */
bool codepage_encode(const Codepage *page, Slice text, Buffer *out, Error *error);

#endif
