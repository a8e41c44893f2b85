/* Words and quotes. */
#include "base/words.h"

static bool is_quote(char c, Quoting quoting)
{
    return c == '"' || (c == '\'' && quoting != QUOTING_DOUBLE);
}

bool word_is_quoted(Slice text, Quoting quoting)
{
    return text.length > 0 && is_quote(text.data[0], quoting);
}

bool word_take(Slice *text, Quoting quoting, Buffer *word)
{
    bool is_shell = quoting == QUOTING_SHELL;
    Slice rest = slice_trim(*text);
    char quote = '\0';
    size_t i = 0;
    while (i < rest.length && (quote != '\0' || !ascii_is_space(rest.data[i]))) {
        char c = rest.data[i++];
        if (is_shell && c == '\\' && quote != '\'' && i < rest.length) {
            buffer_add_char(word, rest.data[i++]);
        } else if (quote == '\0' && is_quote(c, quoting) && (is_shell || i == 1)) {
            quote = c;
        } else if (c != quote) {
            buffer_add_char(word, c);
        } else {
            quote = '\0';
            if (!is_shell) {
                break;
            }
        }
    }
    *text = slice_trim(slice_drop(rest, i));
    return quote == '\0';
}

Slice word_unquoted(Slice text, Quoting quoting)
{
    Slice rest = text;
    Buffer word = {0};
    bool is_one =
        word_is_quoted(text, quoting) && word_take(&rest, quoting, &word) && rest.length == 0;
    Slice inside = is_one ? (Slice){text.data + 1, word.length} : text;
    buffer_free(&word);
    return inside;
}
