/* A borrowed run of bytes. It need not end in a NUL, and lives only as long as its owner. */
#ifndef TABIYA_BASE_SLICE_H
#define TABIYA_BASE_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/ascii.h"

typedef struct {
    const char *data;
    size_t length;
} Slice;

/* The two arguments that printf's "%.*s" takes. `slice` is evaluated twice. */
#define SLICE_ARGS(slice) (int)(slice).length, (slice).data

static inline Slice slice_of(const char *text)
{
    return (Slice){text, strlen(text)};
}

static inline Slice slice_between(const char *start, const char *end)
{
    return (Slice){start, (size_t)(end - start)};
}

static inline const char *slice_end(Slice slice)
{
    return slice.data + slice.length;
}

/* All but the first `count` bytes, of which there must be that many. */
static inline Slice slice_drop(Slice slice, size_t count)
{
    return (Slice){slice.data + count, slice.length - count};
}

static inline bool slice_same(Slice a, Slice b)
{
    /* The first byte usually spares the call. */
    return a.length == b.length &&
           (a.length == 0 || (a.data[0] == b.data[0] && memcmp(a.data, b.data, a.length) == 0));
}

static inline bool slice_is(Slice slice, const char *text)
{
    return slice_same(slice, slice_of(text));
}

static inline bool slice_starts_with(Slice slice, const char *prefix)
{
    size_t length = strlen(prefix);
    return slice.length >= length && memcmp(slice.data, prefix, length) == 0;
}

static inline bool slice_ends_with(Slice slice, const char *suffix)
{
    size_t length = strlen(suffix);
    return slice.length >= length && memcmp(slice_end(slice) - length, suffix, length) == 0;
}

bool slice_has(Slice slice, char byte);

/* Equality that ignores the case of ASCII letters. */
bool slice_same_ignoring_case(Slice a, Slice b);
bool slice_is_ignoring_case(Slice slice, const char *text);

static inline Slice slice_trim_start(Slice slice)
{
    while (slice.length > 0 && ascii_is_space(slice.data[0])) {
        slice = slice_drop(slice, 1);
    }
    return slice;
}

/* Without white space at either end. */
static inline Slice slice_trim(Slice slice)
{
    slice = slice_trim_start(slice);
    while (slice.length > 0 && ascii_is_space(slice.data[slice.length - 1])) {
        slice.length--;
    }
    return slice;
}

/* If `*slice` starts with `prefix`, removes it and returns true. */
static inline bool slice_take_prefix(Slice *slice, const char *prefix)
{
    if (!slice_starts_with(*slice, prefix)) {
        return false;
    }
    *slice = slice_drop(*slice, strlen(prefix));
    return true;
}

/* Removes and returns the next word, which is empty when none is left. */
Slice slice_take_word(Slice *rest);

/* Removes and returns the text up to `separator`, or all of it. The separator goes too. */
Slice slice_take_until(Slice *rest, char separator);

/* Reads a whole slice as a decimal number from `least` to `most`. */
bool slice_to_int(Slice slice, int least, int most, int *value);

/* A NUL-terminated copy. The caller frees it. */
char *slice_clone(Slice slice);

/* The length of the first of `choices` that starts `text`, or 0. */
static inline size_t slice_match_any(Slice text, const char *const *choices, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t length = 0;
        while (length < text.length && choices[i][length] != '\0' &&
               choices[i][length] == text.data[length]) {
            length++;
        }
        if (choices[i][length] == '\0') {
            return length;
        }
    }
    return 0;
}

#define MATCH_ANY(text, choices) \
    slice_match_any(text, choices, sizeof(choices) / sizeof((choices)[0]))

/* Removes the digits at the start, which may be none, and returns them. */
Slice slice_take_digits(Slice *text);

#endif
