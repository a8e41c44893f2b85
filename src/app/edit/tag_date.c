/* Turning a typed date into PGN's. */
#include "app/edit/tag_date.h"

enum { YEAR_DIGITS = 4, MONTH_COUNT = 12, LONGEST_MONTH = 31 };

static Slice take_part(Slice *rest)
{
    Slice part = {rest->data, 0};
    while (part.length < rest->length && !slice_has(slice_of(".-/"), part.data[part.length])) {
        part.length++;
    }
    *rest = slice_drop(*rest, part.length + (part.length < rest->length));
    return slice_trim(part);
}

/* A year may be partly known, as in 19??. */
static bool add_year(Slice year, Buffer *out)
{
    year = slice_is(year, "?") ? slice_of("????") : year;
    for (size_t i = 0; i < year.length; i++) {
        if (!slice_has(slice_of("0123456789?"), year.data[i])) {
            return false;
        }
    }
    buffer_add_slice(out, year);
    return year.length == YEAR_DIGITS;
}

static bool add_part(Slice part, int most, Buffer *out)
{
    int number = 0;
    if (part.length == 0 || slice_is(part, "?") || slice_is(part, "??")) {
        buffer_add(out, ".??");
    } else if (slice_to_int(part, 1, most, &number)) {
        buffer_printf(out, ".%02d", number);
    } else {
        return false;
    }
    return true;
}

bool tag_date_format(Slice typed, Buffer *out, Error *error)
{
    Slice rest = typed;
    Slice first = take_part(&rest);
    Slice month = take_part(&rest);
    Slice last = take_part(&rest);

    /* With points the day comes first everywhere. With slashes it depends on the country. */
    bool is_day_first = last.length == YEAR_DIGITS && slice_has(typed, '.');
    bool is_date = rest.length == 0 && add_year(is_day_first ? last : first, out) &&
                   add_part(month, MONTH_COUNT, out) &&
                   add_part(is_day_first ? first : last, LONGEST_MONTH, out);
    return is_date || FAIL(error, "a date is year, month and day, as in 1997.05.11, or only 1997");
}
