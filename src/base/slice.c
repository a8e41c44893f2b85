/* Borrowed runs of bytes. */
#include "base/slice.h"

#include <limits.h>

#include "base/ascii.h"
#include "base/memory.h"

bool slice_has(Slice slice, char byte)
{
    return slice.length > 0 && memchr(slice.data, byte, slice.length) != NULL;
}

bool slice_same_ignoring_case(Slice a, Slice b)
{
    if (a.length != b.length) {
        return false;
    }
    for (size_t i = 0; i < a.length; i++) {
        if (a.data[i] != b.data[i] && ascii_to_lower(a.data[i]) != ascii_to_lower(b.data[i])) {
            return false;
        }
    }
    return true;
}

bool slice_is_ignoring_case(Slice slice, const char *text)
{
    return slice_same_ignoring_case(slice, slice_of(text));
}

Slice slice_take_word(Slice *rest)
{
    Slice text = slice_trim_start(*rest);
    Slice word = {text.data, 0};
    while (word.length < text.length && !ascii_is_space(text.data[word.length])) {
        word.length++;
    }
    *rest = slice_trim_start(slice_drop(text, word.length));
    return word;
}

Slice slice_take_until(Slice *rest, char separator)
{
    const char *found = rest->length > 0 ? memchr(rest->data, separator, rest->length) : NULL;
    Slice taken = found != NULL ? slice_between(rest->data, found) : *rest;
    *rest = slice_drop(*rest, taken.length + (found != NULL ? 1 : 0));
    return taken;
}

bool slice_to_int(Slice slice, int least, int most, int *value)
{
    bool negative = slice_take_prefix(&slice, "-");
    long long number = 0;
    for (size_t i = 0; i < slice.length; i++) {
        if (!ascii_is_digit(slice.data[i]) || number > INT_MAX) {
            return false;
        }
        number = number * 10 + (slice.data[i] - '0');
    }

    number = negative ? -number : number;
    if (slice.length == 0 || number < least || number > most) {
        return false;
    }
    *value = (int)number;
    return true;
}

char *slice_clone(Slice slice)
{
    char *copy = memory_new(slice.length + 1, 1);
    if (slice.length > 0) {
        memcpy(copy, slice.data, slice.length);
    }
    return copy;
}

Slice slice_take_digits(Slice *text)
{
    Slice digits = {text->data, 0};
    while (digits.length < text->length && ascii_is_digit(text->data[digits.length])) {
        digits.length++;
    }
    *text = slice_drop(*text, digits.length);
    return digits;
}
