/* Comparing names word by word. */
#include "dedupe/names.h"

#include <stdlib.h>

#include "base/checksum.h"
#include "base/fold.h"
#include "base/memory.h"

/* A name with more words than this is like no other. */
enum { MOST_WORDS = 16 };

/* A letter more or less in a shorter surname makes another name: Li and Liu. */
enum { SHORTEST_MISSPELT = 5 };

static bool is_in_word(char c)
{
    return ascii_is_digit(c) || (c >= 'a' && c <= 'z') || (unsigned char)c >= 0x80;
}

static void add_words(Buffer *out, Slice name, bool keeps_comma)
{
    char *folded = fold_clone(name);
    size_t start = out->length;
    char gap = '\0';
    for (const char *c = folded; *c != '\0'; c++) {
        if (is_in_word(*c)) {
            if (gap != '\0' && out->length > start) {
                buffer_add_char(out, gap);
            }
            buffer_add_char(out, *c);
            gap = '\0';
        } else if (*c == ',' && keeps_comma) {
            gap = ',';
            keeps_comma = false;
        } else if (*c != '\'' && gap == '\0') {
            gap = ' ';
        }
    }
    free(folded);
}

void names_add_words(Buffer *out, Slice name)
{
    add_words(out, name, false);
}

/* English, German, French and Slavic ways to write one sound. An initial must still begin the name
 * that it stands for, so "ch" becomes what "c" does. */
static Slice take_sound(Slice *text)
{
    static const struct {
        const char *written;
        const char *plain;
    } SOUNDS[] = {
        {"tsch", "k"}, {"tch", "k"}, {"ch", "k"},  {"cz", "k"},  {"kh", "k"},   {"c", "k"},
        {"sch", "s"},  {"sh", "s"},  {"sz", "s"},  {"zh", "z"},  {"th", "t"},   {"x", "ks"},
        {"w", "v"},    {"ff", "v"},  {"j", "i"},   {"y", "i"},   {"ae", "a"},   {"oe", "o"},
        {"ue", "u"},   {"ou", "u"},  {"aye", "a"}, {"aje", "a"}, {"lje", "le"},
    };
    for (size_t i = 0; i < COUNT_OF(SOUNDS); i++) {
        if (text->data[0] == SOUNDS[i].written[0] && slice_take_prefix(text, SOUNDS[i].written)) {
            return slice_of(SOUNDS[i].plain);
        }
    }
    Slice letter = {text->data, 1};
    *text = slice_drop(*text, 1);
    return letter;
}

void names_add_player(Buffer *out, Slice name)
{
    Buffer words = {0};
    add_words(&words, name, true);
    char last = '\0';
    for (Slice rest = buffer_slice(&words); rest.length > 0;) {
        Slice sound = take_sound(&rest);
        bool is_doubled = sound.data[0] == last && last >= 'a' && last <= 'z';
        buffer_add_slice(out, slice_drop(sound, is_doubled));
        last = sound.data[sound.length - 1];
    }
    buffer_free(&words);
}

typedef struct {
    Slice words[MOST_WORDS];
    size_t count;
    size_t surname_count; /* the words before the comma; 0 if there is none */
} Name;

static bool split(const char *text, Name *name)
{
    name->count = 0;
    name->surname_count = 0;
    while (*text != '\0' && name->count < MOST_WORDS) {
        size_t length = strcspn(text, " ,");
        name->words[name->count++] = (Slice){text, length};
        name->surname_count = text[length] == ',' ? name->count : name->surname_count;
        text += length + (text[length] != '\0');
    }
    return *text == '\0';
}

static bool has_every_word(const Name *name, const Name *other)
{
    size_t found = 0;
    for (size_t i = 0; i < other->count; i++) {
        size_t j = 0;
        while (j < name->count && !slice_same(name->words[j], other->words[i])) {
            j++;
        }
        found += j < name->count;
    }
    return found == other->count;
}

bool names_share_words(const char *a, const char *b)
{
    Name first;
    Name second;
    return strcmp(a, b) == 0 ||
           (split(a, &first) && split(b, &second) &&
            (has_every_word(&first, &second) || has_every_word(&second, &first)));
}

static bool is_gap(char c)
{
    return c == ' ' || c == ',';
}

static bool is_no_digit(char c)
{
    return !ascii_is_digit(c);
}

static bool are_same_without(Slice a, Slice b, bool (*is_skipped)(char))
{
    while (a.length > 0 || b.length > 0) {
        if (a.length > 0 && is_skipped(a.data[0])) {
            a = slice_drop(a, 1);
        } else if (b.length > 0 && is_skipped(b.data[0])) {
            b = slice_drop(b, 1);
        } else if (a.length > 0 && b.length > 0 && a.data[0] == b.data[0]) {
            a = slice_drop(a, 1);
            b = slice_drop(b, 1);
        } else {
            return false;
        }
    }
    return true;
}

/* Whether a letter added, dropped or changed, or two swapped, would make them the same. */
static bool is_one_slip_apart(Slice a, Slice b)
{
    if (a.length < SHORTEST_MISSPELT || b.length < SHORTEST_MISSPELT) {
        return false;
    }
    while (a.length > 0 && b.length > 0 && a.data[0] == b.data[0]) {
        a = slice_drop(a, 1);
        b = slice_drop(b, 1);
    }
    while (a.length > 0 && b.length > 0 && a.data[a.length - 1] == b.data[b.length - 1]) {
        a.length--;
        b.length--;
    }
    return (a.length <= 1 && b.length <= 1) ||
           (a.length == 2 && b.length == 2 && a.data[0] == b.data[1] && a.data[1] == b.data[0]);
}

static bool may_be_surname(const Name *name, size_t index)
{
    return name->surname_count > 0 ? index < name->surname_count : name->words[index].length > 1;
}

/* After a comma any start of a given name stands for it; without one, only an initial. */
static bool abbreviates(const Name *name, size_t index, Slice word)
{
    Slice start = name->words[index];
    return !may_be_surname(name, index) && start.length <= word.length &&
           memcmp(start.data, word.data, start.length) == 0;
}

static Likeness compare_words(const Name *a, size_t i, const Name *b, size_t j)
{
    if (slice_same(a->words[i], b->words[j]) || abbreviates(a, i, b->words[j]) ||
        abbreviates(b, j, a->words[i])) {
        return NAMES_AGREE;
    }
    bool is_given = !may_be_surname(a, i) || !may_be_surname(b, j);
    return (is_given && a->words[i].data[0] == b->words[j].data[0]) ||
                   is_one_slip_apart(a->words[i], b->words[j])
               ? NAMES_RESEMBLE
               : NAMES_DIFFER;
}

static Likeness lesser(Likeness a, Likeness b)
{
    return a < b ? a : b;
}

/* Pairs each of a's words but one with one of b's that is not taken yet. */
static Likeness compare_other_words(const Name *a, size_t skipped, const Name *b, size_t taken)
{
    bool is_taken[MOST_WORDS] = {false};
    is_taken[taken] = true;
    Likeness worst = NAMES_AGREE;
    for (size_t i = 0; i < a->count; i++) {
        Likeness best = i == skipped ? NAMES_AGREE : NAMES_DIFFER;
        size_t partner = taken;
        for (size_t j = 0; j < b->count && best != NAMES_AGREE; j++) {
            Likeness likeness = is_taken[j] ? NAMES_DIFFER : compare_words(a, i, b, j);
            partner = likeness > best ? j : partner;
            best = likeness > best ? likeness : best;
        }
        is_taken[partner] = true;
        worst = lesser(worst, best);
    }
    return worst;
}

/* They must share a surname, and `fewer` may have no word that `more` lacks. */
static Likeness compare_names(const Name *fewer, const Name *more)
{
    Likeness best = NAMES_DIFFER;
    for (size_t i = 0; i < fewer->count; i++) {
        for (size_t j = 0; j < more->count; j++) {
            Likeness likeness = may_be_surname(fewer, i) && may_be_surname(more, j)
                                    ? compare_words(fewer, i, more, j)
                                    : NAMES_DIFFER;
            if (likeness > best) {
                likeness = lesser(likeness, compare_other_words(fewer, i, more, j));
                best = likeness > best ? likeness : best;
            }
        }
    }
    return best;
}

static Slice surname_of(const Name *name)
{
    if (name->surname_count > 0) {
        return slice_between(name->words[0].data, slice_end(name->words[name->surname_count - 1]));
    }
    size_t count = name->count;
    while (count > 1 && !may_be_surname(name, count - 1)) {
        count--;
    }
    return count > 0 ? name->words[count - 1] : slice_of("");
}

/* For "De Firmian, Nick" beside "DeFirmian,N". */
static void replace_surname(Name *name, Slice surname)
{
    size_t given_count = name->count - name->surname_count;
    memmove(&name->words[1], &name->words[name->surname_count], given_count * sizeof(Slice));
    name->words[0] = surname;
    name->surname_count = 1;
    name->count = 1 + given_count;
}

/* Numbers tell accounts and engines apart. In "Horvath,Cs1" one marks a namesake, and other
 * sources leave it out. */
static bool numbers_differ(const char *a, const char *b)
{
    static const char DIGITS[] = "0123456789";
    const char *first = strpbrk(a, DIGITS);
    const char *second = strpbrk(b, DIGITS);
    if (first != NULL && second != NULL) {
        return !are_same_without(slice_of(first), slice_of(second), is_no_digit);
    }
    return (first != NULL && !slice_has(slice_between(a, first), ',')) ||
           (second != NULL && !slice_has(slice_between(b, second), ','));
}

Likeness names_compare_players(const char *a, const char *b)
{
    Name first;
    Name second;
    if (are_same_without(slice_of(a), slice_of(b), is_gap)) {
        return NAMES_AGREE;
    }
    if (numbers_differ(a, b) || !split(a, &first) || !split(b, &second)) {
        return NAMES_DIFFER;
    }
    Slice surname = surname_of(&first);
    if (first.surname_count > 0 && second.surname_count > 0 &&
        are_same_without(surname, surname_of(&second), is_gap)) {
        replace_surname(&first, surname);
        replace_surname(&second, surname);
    }
    return first.count <= second.count ? compare_names(&first, &second)
                                       : compare_names(&second, &first);
}

uint32_t names_surname_key(const char *player)
{
    Name name;
    return (uint32_t)checksum_of(split(player, &name) ? surname_of(&name) : slice_of(player));
}
