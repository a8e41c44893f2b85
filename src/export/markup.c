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
