/* Escaping text for HTML and XML. */
#include "export/markup.h"

#include "base/utf8.h"

enum { FIRST_NONCHARACTER = 0xFFFE, LAST_NONCHARACTER = 0xFFFF };

void markup_add_text(Buffer *out, Slice text)
{
    while (text.length > 0) {
        Codepoint character = utf8_storable(utf8_take(&text));
        switch (character) {
        case '<':
            buffer_add(out, "&lt;");
            break;
        case '>':
            buffer_add(out, "&gt;");
            break;
        case '&':
            buffer_add(out, "&amp;");
            break;
        case '"':
            buffer_add(out, "&quot;");
            break;
        case FIRST_NONCHARACTER:
        case LAST_NONCHARACTER:
            utf8_add(out, REPLACEMENT_CHARACTER);
            break;
        default:
            utf8_add(out, character);
        }
    }
}

/* Letters of any script may be in an address, but not their spaces, quotes and punctuation. */
static bool is_address_character(Codepoint character)
{
    if (character < 0x7F) {
        return character > ' ' && strchr("<>\"", (int)character) == NULL;
    }
    return (character >= 0xC0 && character < 0x2000) || (character >= 0x3040 && character < 0xFE00);
}

/* The address that starts `text`, without the bracket or the stop that follows it in a sentence. */
static Slice address_at(Slice text)
{
    static const char *const SCHEMES[] = {"http://", "https://"};
    size_t scheme = MATCH_ANY(text, SCHEMES);
    const char *end = text.data;
    int brackets = 0;
    for (Slice rest = slice_drop(text, scheme); scheme > 0 && rest.length > 0;) {
        Codepoint character = utf8_take(&rest);
        brackets += (character == '(' || character == '[') - (character == ')' || character == ']');
        if (!is_address_character(character) || brackets < 0) {
            break;
        }
        if (character >= 0x7F || strchr(".,;:!?'", (int)character) == NULL) {
            end = rest.data;
        }
    }
    return slice_between(text.data, end);
}

void markup_add_linked_text(Buffer *out, Slice text)
{
    const char *unwritten = text.data;
    while (text.length > 0) {
        Slice address = address_at(text);
        if (address.length == 0) {
            text = slice_drop(text, 1);
            continue;
        }
        markup_add_text(out, slice_between(unwritten, address.data));
        buffer_add(out, "<a href=\"");
        markup_add_text(out, address);
        buffer_add(out, "\">");
        markup_add_text(out, address);
        buffer_add(out, "</a>");
        text = slice_drop(text, address.length);
        unwritten = text.data;
    }
    markup_add_text(out, slice_between(unwritten, text.data));
}
