/* Single-byte encodings. */
#include "io/codepage.h"

#include <errno.h>
#include <stdio.h>

#include "io/transcode.h"

static Codepoint convert_byte(iconv_t converter, char byte, bool *incomplete)
{
    char utf8[8];
    char *from = &byte;
    char *to = utf8;
    size_t from_left = 1;
    size_t to_left = sizeof utf8;
    if (iconv(converter, &from, &from_left, &to, &to_left) == (size_t)-1) {
        *incomplete |= errno == EINVAL;
    }
    iconv(converter, NULL, NULL, &to, &to_left); /* some hold a letter back, for an accent */

    Slice converted = slice_between(utf8, to);
    return converted.length > 0 ? utf8_take(&converted) : REPLACEMENT_CHARACTER;
}

bool codepage_load(Codepage *page, const char *name, Error *error)
{
    iconv_t converter = NULL;
    if (!transcode_open("UTF-8", name, &converter, error)) {
        return false;
    }

    *page = (Codepage){0};
    snprintf(page->name, sizeof page->name, "%s", name);
    for (int i = 0; i < HIGH_BYTES; i++) {
        page->characters[i] = convert_byte(converter, (char)(HIGH_BYTES + i), &page->multibyte);
    }
    iconv_close(converter);
    return true;
}

static Slice take_field(Slice *text)
{
    size_t length = 1;
    while (length < text->length && !slice_has(slice_of("\"{}\n\r"), text->data[length])) {
        length++;
    }
    Slice field = {text->data, length};
    *text = slice_drop(*text, length);
    return field;
}

void codepage_decode(const Codepage *page, Slice text, Buffer *out)
{
    while (text.length > 0) {
        Slice field = take_field(&text);
        if (utf8_is_valid(field)) {
            buffer_add_slice(out, field);
            continue;
        }
        for (size_t i = 0; i < field.length; i++) {
            utf8_add(out, codepage_character(page, field.data[i]));
        }
    }
}

static bool encode_character(const Codepage *page, Codepoint character, Buffer *out)
{
    if (character < HIGH_BYTES) {
        buffer_add_char(out, (char)character);
        return true;
    }
    for (int i = 0; i < HIGH_BYTES; i++) {
        if (page->characters[i] == character) {
            buffer_add_char(out, (char)(HIGH_BYTES + i));
            return true;
        }
    }
    return false;
}

bool codepage_encode(const Codepage *page, Slice text, Buffer *out, Error *error)
{
    while (text.length > 0) {
        Slice character = utf8_prefix(text, 1);
        if (!encode_character(page, utf8_take(&text), out)) {
            return FAIL(error, "the file's encoding, %s, cannot hold '%.*s'", page->name,
                        SLICE_ARGS(character));
        }
    }
    return true;
}
