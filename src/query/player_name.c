/* "Tal", "Tal,M" and "mikhail tal" all name "Tal, Mikhail". */
#include "query/player_name.h"

#include <stdlib.h>

#include "base/fold.h"

/* The "Ju" of "Polgar,Ju". A name of more words than this is not taken apart. */
enum { LONGEST_INITIALS = 2, MOST_WORDS = 8 };

typedef struct {
    Slice surname;
    Slice given; /* may be empty */
} Name;

typedef struct {
    Name names[2 * MOST_WORDS];
    size_t count;
} Readings;

static Slice take_part(Slice *text)
{
    while (text->length > 0 && name_is_gap(text->data[0])) {
        *text = slice_drop(*text, 1);
    }
    Slice part = {text->data, 0};
    while (part.length < text->length && !name_is_gap(text->data[part.length])) {
        part.length++;
    }
    *text = slice_drop(*text, part.length);
    return part;
}

/* Without a comma, the surname may be any number of words at either end. */
static Readings readings_of(Slice text)
{
    Slice rest = text;
    Readings readings = {.count = 1};
    readings.names[0].surname = slice_take_until(&rest, ',');
    readings.names[0].given = rest;
    if (slice_has(text, ',')) {
        return readings;
    }

    rest = text;
    slice_take_word(&rest);
    for (size_t words = 1; rest.length > 0 && words < MOST_WORDS; words++) {
        Slice front = slice_between(text.data, rest.data);
        readings.names[readings.count++] = (Name){front, rest};
        readings.names[readings.count++] = (Name){rest, front};
        slice_take_word(&rest);
    }
    return readings;
}

/* The same letters, whatever the gaps between them. */
static bool is_same_surname(Slice wanted, Slice actual)
{
    Slice want = take_part(&wanted);
    Slice have = take_part(&actual);
    bool has_letters = want.length > 0;
    while (want.length > 0 && have.length > 0) {
        size_t shared = want.length < have.length ? want.length : have.length;
        size_t left = want.length - shared;
        if (memcmp(want.data, have.data, shared) != 0 ||
            (left > 0 && left < NAME_UNBROKEN_LETTERS)) {
            return false;
        }
        want = left > 0 ? slice_drop(want, shared) : take_part(&wanted);
        have = have.length > shared ? slice_drop(have, shared) : take_part(&actual);
    }
    return has_letters && want.length == 0 && have.length == 0;
}

static bool starts_with(Slice text, Slice start)
{
    return start.length <= text.length && memcmp(text.data, start.data, start.length) == 0;
}

/* Either may leave out a middle name. */
static bool given_names_fit(Slice wanted, Slice actual)
{
    Slice want = take_part(&wanted);
    Slice have = take_part(&actual);
    bool fits = want.length == 0 || have.length > 0;
    for (; fits && want.length > 0 && have.length > 0; have = take_part(&actual)) {
        fits =
            starts_with(have, want) || (have.length <= LONGEST_INITIALS && starts_with(want, have));
        want = take_part(&wanted);
    }
    return fits;
}

static bool may_be_same_name(Slice wanted, Slice actual)
{
    Readings asked = readings_of(slice_trim(wanted));
    Readings found = readings_of(slice_trim(actual));
    for (const Name *a = asked.names; a < asked.names + asked.count; a++) {
        for (const Name *b = found.names; b < found.names + found.count; b++) {
            if (is_same_surname(a->surname, b->surname) && given_names_fit(a->given, b->given)) {
                return true;
            }
        }
    }
    return false;
}

static void add_without_spaces_at_commas(Buffer *out, Slice text)
{
    for (bool has_more = true; has_more;) {
        has_more = slice_has(text, ',');
        buffer_add_slice(out, slice_trim(slice_take_until(&text, ',')));
        buffer_add(out, has_more ? "," : "");
    }
}

static bool contains_but_for_commas(Slice text, Slice part)
{
    Buffer haystack = {0};
    Buffer needle = {0};
    add_without_spaces_at_commas(&haystack, text);
    add_without_spaces_at_commas(&needle, part);
    bool contains = strstr(buffer_text(&haystack), buffer_text(&needle)) != NULL;
    buffer_free(&haystack);
    buffer_free(&needle);
    return contains;
}

bool player_name_matches(const char *name, const char *tag)
{
    char *folded = fold_clone(slice_of(tag));
    bool matches =
        strstr(folded, name) != NULL || may_be_same_name(slice_of(name), slice_of(folded)) ||
        (strchr(name, ',') != NULL && contains_but_for_commas(slice_of(folded), slice_of(name)));
    free(folded);
    return matches;
}

/* The caller frees it. */
static char *words_of(const char *name)
{
    char *words = fold_clone(slice_of(name != NULL ? name : ""));
    for (char *comma; (comma = strchr(words, ',')) != NULL;) {
        *comma = ' ';
    }
    return words;
}

static bool has_word(Slice words, Slice word)
{
    while (words.length > 0) {
        if (slice_same(slice_take_word(&words), word)) {
            return true;
        }
    }
    return false;
}

static bool has_all_words(const char *text, const char *wanted)
{
    Slice rest = slice_trim(slice_of(wanted));
    bool has_all = rest.length > 0;
    while (has_all && rest.length > 0) {
        has_all = has_word(slice_of(text), slice_take_word(&rest));
    }
    return has_all;
}

static bool is_same_person(const char *name, const char *player)
{
    char *first = words_of(name);
    char *second = words_of(player);
    bool is_same = has_all_words(second, first);
    free(first);
    free(second);
    return is_same;
}

bool player_name_find_side(const char *name, const char *white, const char *black, Color *side)
{
    bool is_white = is_same_person(name, white);
    *side = is_white ? WHITE : BLACK;
    return is_white != is_same_person(name, black);
}
