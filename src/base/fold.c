/* Folding case and accents, through utf8proc. */
#include "base/fold.h"

#include "config.h"

#include <stdatomic.h>

#include "base/ascii.h"
#include "base/memory.h"

static atomic_bool has_lacked_library;

const char *fold_take_warning(void)
{
    return atomic_exchange(&has_lacked_library, false)
               ? "letters beyond ASCII must match exactly, since this build has no utf8proc: "
                 "install libutf8proc-dev and build again"
               : NULL;
}

#ifdef HAVE_UTF8PROC

#include <utf8proc.h>

/* Unicode counts these as letters of their own, not as accented ones. People type them plain. */
static const char *plain_spelling(Codepoint small_letter)
{
    static const struct {
        Codepoint letter;
        const char *plain;
    } LETTERS[] = {
        {U'æ', "ae"}, {U'œ', "oe"}, {U'þ', "th"}, {U'ø', "o"}, {U'ð', "d"},
        {U'đ', "d"},  {U'ħ', "h"},  {U'ı', "i"},  {U'ł', "l"}, {U'ŋ', "n"},
        {U'ŧ', "t"},  {U'’', "'"},  {U'‘', "'"},
    };
    for (size_t i = 0; i < COUNT_OF(LETTERS); i++) {
        if (LETTERS[i].letter == small_letter) {
            return LETTERS[i].plain;
        }
    }
    return NULL;
}

static void fold_character(Buffer *out, Codepoint character)
{
    enum { LONGEST_DECOMPOSITION = 18 };
    utf8proc_int32_t parts[LONGEST_DECOMPOSITION];
    int unused_state = 0;
    utf8proc_ssize_t count = utf8proc_decompose_char(
        (utf8proc_int32_t)character, parts, LONGEST_DECOMPOSITION,
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD, &unused_state);
    for (utf8proc_ssize_t i = 0; i < count && i < LONGEST_DECOMPOSITION; i++) {
        Codepoint part = (Codepoint)parts[i];
        if (plain_spelling(part) != NULL) {
            buffer_add(out, plain_spelling(part));
        } else if (!utf8_is_accent(part)) { /* other marks are vowels, as in Tamil */
            utf8_add(out, part);
        }
    }
}

static bool is_capital(Codepoint character)
{
    return utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_LU;
}

#else

static void fold_character(Buffer *out, Codepoint character)
{
    has_lacked_library = true;
    utf8_add(out, character);
}

static bool is_capital(Codepoint character)
{
    (void)character;
    return false;
}

#endif

/* A Latin letter without its accent, in the same case; or '\0'. */
static char plain_letter(Codepoint character)
{
    Buffer folded = {0};
    fold_character(&folded, character);
    char letter = (char)(folded.length == 1 ? folded.data[0] : '\0');
    buffer_free(&folded);
    return (char)(is_capital(character) ? ascii_to_upper(letter) : letter);
}

char fold_to_ascii(Codepoint character)
{
    static const struct {
        Codepoint character;
        char plain;
    } MARKS[] = {
        {U'‘', '\''}, {U'’', '\''}, {U'“', '"'}, {U'”', '"'}, {U'„', '"'}, {U'«', '"'},
        {U'»', '"'},  {U'–', '-'},  {U'—', '-'}, {U'−', '-'}, {U'×', 'x'}, {U'…', '~'},
    };
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        if (MARKS[i].character == character) {
            return MARKS[i].plain;
        }
    }
    char letter = plain_letter(character);
    return (char)(letter != '\0' ? letter : '?');
}

void fold_add(Buffer *out, Slice text)
{
    while (text.length > 0) {
        Codepoint character = utf8_take(&text);
        if (character < 0x80) {
            buffer_add_char(out, ascii_to_lower((char)character));
        } else {
            fold_character(out, character);
        }
    }
}

char *fold_clone(Slice text)
{
    Buffer folded = {0};
    fold_add(&folded, text);
    return buffer_release(&folded);
}

enum { SHORT_TEXT = 128 };

/* A folded copy. Most names are short and ASCII, and need no allocation. */
typedef struct {
    char in_place[SHORT_TEXT];
    Buffer allocated;
} Folded;

static const char *fold_into(Folded *folded, const char *text)
{
    folded->allocated = (Buffer){0};
    for (size_t i = 0; i < SHORT_TEXT && (unsigned char)text[i] < 0x80; i++) {
        folded->in_place[i] = ascii_to_lower(text[i]);
        if (text[i] == '\0') {
            return folded->in_place;
        }
    }
    fold_add(&folded->allocated, slice_of(text));
    return buffer_text(&folded->allocated);
}

bool fold_contains(const char *text, const char *folded)
{
    Folded copy;
    bool found = strstr(fold_into(&copy, text), folded) != NULL;
    buffer_free(&copy.allocated);
    return found;
}

int fold_compare(const char *a, const char *b)
{
    Folded copies[2];
    int order = strcmp(fold_into(&copies[0], a), fold_into(&copies[1], b));
    buffer_free(&copies[0].allocated);
    buffer_free(&copies[1].allocated);
    return order;
}
