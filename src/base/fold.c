/* Folding case and accents, for the Latin, Greek and Cyrillic alphabets. */
#include "base/fold.h"

#include "base/ascii.h"
#include "base/memory.h"

enum { FIRST_ACCENTED = 0xC0 };

/* The plain letter for each character from U+00C0 to U+017F, or '.' where there is none. */
static const char PLAIN_LETTERS[] =
    "AAAAAA.CEEEEIIIIDNOOOOO.OUUUUY..aaaaaa.ceeeeiiiidnooooo.ouuuuy.y"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi..JjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOo..RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

static const struct {
    const char *letters;
    const char *folded;
} OTHER_LETTERS[] = {
    {"Ææ", "ae"}, {"Œœ", "oe"}, {"ßẞ", "ss"}, {"Þþ", "th"}, {"Ĳĳ", "ij"}, {"Șș", "s"}, {"Țț", "t"},
    {"Ơơ", "o"},  {"Ưư", "u"},  {"Ёё", "е"},  {"Άά", "α"},  {"Έέ", "ε"},  {"Ήή", "η"}, {"Ίίϊ", "ι"},
    {"Όό", "ο"},  {"Ύύϋ", "υ"}, {"Ώώ", "ω"},  {"ς", "σ"},   {"’‘", "'"},
};

/* Vietnamese letters come in runs, one for each vowel, with the capitals at even numbers. */
static const struct {
    Codepoint first;
    Codepoint last;
    char vowel;
} VOWEL_RUNS[] = {
    {0x1EA0, 0x1EB7, 'a'}, {0x1EB8, 0x1EC7, 'e'}, {0x1EC8, 0x1ECB, 'i'},
    {0x1ECC, 0x1EE3, 'o'}, {0x1EE4, 0x1EF1, 'u'}, {0x1EF2, 0x1EF9, 'y'},
};

/* A Latin letter without its accent, in the same case; or '\0'. */
static char plain_letter(Codepoint character)
{
    if (character >= FIRST_ACCENTED && character - FIRST_ACCENTED < sizeof PLAIN_LETTERS - 1) {
        char plain = PLAIN_LETTERS[character - FIRST_ACCENTED];
        return (char)(plain != '.' ? plain : '\0');
    }
    for (size_t i = 0; i < COUNT_OF(VOWEL_RUNS); i++) {
        if (character >= VOWEL_RUNS[i].first && character <= VOWEL_RUNS[i].last) {
            char vowel = VOWEL_RUNS[i].vowel;
            return (char)(character % 2 == 0 ? ascii_to_upper(vowel) : vowel);
        }
    }
    return '\0';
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

static Codepoint plain_small_letter(Codepoint character)
{
    char letter = plain_letter(character);
    if (letter != '\0') {
        return (Codepoint)ascii_to_lower(letter);
    }
    if ((character >= U'Α' && character <= U'Ω') || (character >= U'А' && character <= U'Я')) {
        return character + (U'а' - U'А');
    }
    if (character >= U'Ѐ' && character <= U'Џ') {
        return character + (U'ѐ' - U'Ѐ');
    }
    return character;
}

static void fold_character(Buffer *out, Codepoint character)
{
    for (size_t i = 0; i < COUNT_OF(OTHER_LETTERS); i++) {
        for (Slice letters = slice_of(OTHER_LETTERS[i].letters); letters.length > 0;) {
            if (utf8_take(&letters) == character) {
                buffer_add(out, OTHER_LETTERS[i].folded);
                return;
            }
        }
    }
    if (!utf8_is_accent(character)) {
        utf8_add(out, plain_small_letter(character));
    }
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
