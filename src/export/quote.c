/* Quoting for CSV and JSON. */
#include "export/quote.h"

#include "base/utf8.h"

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

/* Spreadsheets in much of Europe split at semicolons, so those are quoted too. */
void csv_add_cell(Buffer *out, const char *text)
{
    bool is_quoted = strpbrk(text, ",;\"\n") != NULL;
    buffer_add(out, is_quoted ? "\"" : "");
    if (text[0] != '\0' && strchr("=+-@", text[0]) != NULL) {
        buffer_add_char(out, '\''); /* or a spreadsheet would run it as a formula */
    }
    for (; *text != '\0'; text++) {
        buffer_add_repeated(out, *text, *text == '"' ? 2 : 1);
    }
    buffer_add(out, is_quoted ? "\"" : "");
}

void json_add_string(Buffer *out, Slice text)
{
    buffer_add_char(out, '"');
    while (text.length > 0) {
        Codepoint character = utf8_take(&text);
        if (character == '\n') {
            buffer_add(out, "\\n");
        } else if (character == '"' || character == '\\') {
            buffer_printf(out, "\\%c", (char)character);
        } else if (character < ' ' || character == LINE_SEPARATOR ||
                   character == PARAGRAPH_SEPARATOR) {
            buffer_printf(out, "\\u%04x", character);
        } else {
            utf8_add(out, character);
        }
    }
    buffer_add_char(out, '"');
}
