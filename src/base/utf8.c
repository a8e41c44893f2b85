/* UTF-8: decoding, encoding and making text safe to show. */
#include "base/utf8.h"

#include "base/block.h"

enum {
    CONTROL_PICTURES = 0x2400,
    DELETE = 0x7F,
    DELETE_PICTURE = 0x2421,
    LAST_C1_CONTROL = 0x9F,
    FIRST_EMBEDDING = 0x202A,
    LAST_OVERRIDE = 0x202E,
    FIRST_ISOLATE = 0x2066,
    LAST_ISOLATE = 0x2069,
};

static bool is_continuation(unsigned char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* The second byte is what rules out overlong forms, surrogates and values past U+10FFFF. */
static bool second_byte_fits(unsigned char lead, unsigned char second)
{
    switch (lead) {
    case 0xE0:
        return second >= 0xA0;
    case 0xED:
        return second <= 0x9F;
    case 0xF0:
        return second >= 0x90;
    case 0xF4:
        return second <= 0x8F;
    default:
        return true;
    }
}

/* The bytes in the well-formed character that starts `text`, or 0 if there is none. */
static size_t character_length(Slice text)
{
    const unsigned char *bytes = (const unsigned char *)text.data;
    if (text.length == 0) {
        return 0;
    }
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4) {
        return 0;
    }

    size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    if (text.length < length || !second_byte_fits(bytes[0], bytes[1])) {
        return 0;
    }
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i])) {
            return 0;
        }
    }
    return length;
}

Codepoint utf8_take(Slice *text)
{
    static const unsigned char LEAD_MASKS[] = {0, 0x7F, 0x1F, 0x0F, 0x07};
    const unsigned char *bytes = (const unsigned char *)text->data;
    size_t length = character_length(*text);
    if (length == 0) {
        *text = slice_drop(*text, 1);
        return REPLACEMENT_CHARACTER;
    }

    Codepoint character = bytes[0] & LEAD_MASKS[length];
    for (size_t i = 1; i < length; i++) {
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    *text = slice_drop(*text, length);
    return character;
}

void utf8_add(Buffer *out, Codepoint character)
{
    static const unsigned char LEAD_MARKS[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

    buffer_add_char(out, (char)(LEAD_MARKS[trailing] | character >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; i--) {
        buffer_add_char(out, (char)(0x80 | (character >> (6 * i) & 0x3F)));
    }
}

static inline Block is_high(const char *at)
{
    return block_load(at) < 0;
}

/* The text from its first byte outside ASCII. Nearly all PGN is ASCII, and every game is checked,
 * so this takes four blocks at a time. */
static Slice skip_ascii(Slice text)
{
    enum { BLOCKS = 4, STEP = BLOCKS * BLOCK_BYTES };
    for (; text.length >= STEP; text = slice_drop(text, STEP)) {
        uint64_t high = blocks_bits(text.data, BLOCKS, is_high);
        if (high != 0) {
            return slice_drop(text, (size_t)__builtin_ctzll(high));
        }
    }
    while (text.length > 0 && (unsigned char)text.data[0] < 0x80) {
        text = slice_drop(text, 1);
    }
    return text;
}

bool utf8_is_valid(Slice text)
{
    for (text = skip_ascii(text); text.length > 0; text = skip_ascii(text)) {
        size_t length = character_length(text);
        if (length == 0) {
            return false;
        }
        text = slice_drop(text, length);
    }
    return true;
}

size_t utf8_count(Slice text)
{
    size_t count = 0;
    for (; text.length > 0; count++) {
        utf8_take(&text);
    }
    return count;
}

Slice utf8_prefix(Slice text, size_t count)
{
    Slice rest = text;
    for (size_t i = 0; i < count && rest.length > 0; i++) {
        utf8_take(&rest);
    }
    return slice_between(text.data, rest.data);
}

Slice utf8_without_last(Slice text)
{
    do {
        text.length--;
    } while (text.length > 0 && is_continuation((unsigned char)text.data[text.length]));
    return text;
}

Codepoint utf8_storable(Codepoint character)
{
    if (character < ' ') {
        return CONTROL_PICTURES + character;
    }
    if (character == DELETE) {
        return DELETE_PICTURE;
    }
    return character > DELETE && character <= LAST_C1_CONTROL ? REPLACEMENT_CHARACTER : character;
}

bool utf8_is_direction_control(Codepoint character)
{
    return (character >= FIRST_EMBEDDING && character <= LAST_OVERRIDE) ||
           (character >= FIRST_ISOLATE && character <= LAST_ISOLATE);
}

Codepoint utf8_printable(Codepoint character)
{
    return utf8_is_direction_control(character) ? REPLACEMENT_CHARACTER : utf8_storable(character);
}

static void add_mapped(Buffer *out, Slice text, Codepoint (*map)(Codepoint))
{
    while (text.length > 0) {
        Codepoint character = utf8_take(&text);
        if (character == '\t') {
            character = ' ';
        }
        utf8_add(out, character == '\n' ? character : map(character));
    }
}

void utf8_add_storable(Buffer *out, Slice text)
{
    add_mapped(out, text, utf8_storable);
}

void utf8_add_printable(Buffer *out, Slice text)
{
    add_mapped(out, text, utf8_printable);
}

void utf8_add_without_direction_controls(Buffer *out, Slice text)
{
    if (!slice_has(text, '\xE2')) { /* the first byte of each */
        buffer_add_slice(out, text);
        return;
    }
    while (text.length > 0) {
        Codepoint character = utf8_take(&text);
        utf8_add(out, utf8_is_direction_control(character) ? REPLACEMENT_CHARACTER : character);
    }
}

bool utf8_has_right_to_left(Slice text)
{
    for (text = skip_ascii(text); text.length > 0;) {
        Codepoint letter = utf8_take(&text);
        if ((letter >= 0x590 && letter <= 0x8FF) || (letter >= 0xFB1D && letter <= 0xFEFC)) {
            return true;
        }
    }
    return false;
}
