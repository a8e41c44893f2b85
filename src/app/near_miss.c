/* A slip is a letter too many, too few or wrong, or two letters swapped. */
#include "app/near_miss.h"

#include "base/ascii.h"

enum { SHORTEST_TELLING_WORD = 3 };

static bool agree_after(Slice a, size_t skipped_in_a, Slice b, size_t skipped_in_b)
{
    return a.length >= skipped_in_a && b.length >= skipped_in_b &&
           slice_same_ignoring_case(slice_drop(a, skipped_in_a), slice_drop(b, skipped_in_b));
}

bool is_near_miss(Slice typed, const char *name)
{
    if (typed.length < SHORTEST_TELLING_WORD) {
        return false;
    }
    Slice meant = slice_of(name);
    while (typed.length > 0 && meant.length > 0 && ascii_to_lower(typed.data[0]) == meant.data[0]) {
        typed = slice_drop(typed, 1);
        meant = slice_drop(meant, 1);
    }

    bool is_swapped = agree_after(typed, 2, meant, 2) && typed.data[0] == meant.data[1] &&
                      typed.data[1] == meant.data[0];
    return typed.length == 0 || is_swapped || agree_after(typed, 1, meant, 1) ||
           agree_after(typed, 1, meant, 0) || agree_after(typed, 0, meant, 1);
}
