/* The width of text on a terminal. */
#include "base/width.h"

#include <wchar.h>

size_t character_width(Codepoint character)
{
    int width = character < 0x80 ? 1 : wcwidth((wchar_t)character);
    if (width < 0) { /* as is everything but ASCII in the C locale */
        return utf8_is_accent(character) ? 0 : 1;
    }
    return (size_t)width;
}

size_t text_width(Slice text)
{
    size_t width = 0;
    while (text.length > 0) {
        width += character_width(utf8_take(&text));
    }
    return width;
}

Slice text_fit(Slice text, size_t columns)
{
    Slice rest = text;
    size_t width = 0;
    while (rest.length > 0) {
        Slice after = rest;
        width += character_width(utf8_take(&after));
        if (width > columns) {
            break;
        }
        rest = after;
    }
    return slice_between(text.data, rest.data);
}

static bool can_break_at(Slice text, size_t index)
{
    return index == text.length || text.data[index] == ' ' || text.data[index] == '\n';
}

/* The first line, which is cut in the middle of a word only if it has no space. */
static Slice first_line(Slice text, size_t columns)
{
    Slice fitting = text_fit(text, columns);
    if (slice_has(fitting, '\n')) {
        return slice_take_until(&fitting, '\n');
    }
    for (size_t length = fitting.length; length > 0; length--) {
        if (can_break_at(text, length)) {
            return (Slice){text.data, length};
        }
    }
    return fitting.length > 0 ? fitting : utf8_prefix(text, 1);
}

Slice text_take_line(Slice *text, size_t columns)
{
    Slice line = first_line(*text, columns);
    *text = slice_drop(*text, line.length);
    if (!slice_take_prefix(text, " ")) {
        slice_take_prefix(text, "\n");
    }
    return line;
}

void text_add_padded(Buffer *out, Slice text, size_t columns)
{
    text = text_fit(text, columns);
    buffer_add_slice(out, text);
    buffer_add_repeated(out, ' ', columns - text_width(text));
}
