/* Dates, ECO codes and ratings. */
#include "query/tag_value.h"

#include <limits.h>

#include "base/ascii.h"
#include "base/memory.h"

enum {
    YEAR_DIGITS = 4,
    YEAR = 10000,
    MONTH = 100,
    MONTHS = 12,
    MOST_DAYS = 31,
    CODES_IN_VOLUME = 100
};

static bool take_date_part(Slice *text, int most, int *part)
{
    if (text->length == 0 || !slice_has(slice_of(".-/"), text->data[0])) {
        return false;
    }
    *text = slice_drop(*text, 1);
    return slice_to_int(slice_take_digits(text), 1, most, part);
}

/* "15.06.2000" or "06/15/2000". With dots the day comes first; otherwise only a day past 12 tells.
 */
static bool read_year_last(Slice text, Range *days)
{
    bool has_dots = slice_has(text, '.');
    int first = 0;
    int second = 0;
    int year = 0;
    if (!slice_to_int(slice_take_digits(&text), 1, MOST_DAYS, &first) ||
        !take_date_part(&text, MOST_DAYS, &second) || text.length != 1 + YEAR_DIGITS ||
        !take_date_part(&text, YEAR - 1, &year)) {
        return false;
    }
    int month = second > MONTHS ? first : second;
    int day = second > MONTHS ? second : first;
    days->least = year * YEAR + month * MONTH + day;
    days->most = days->least;
    return month <= MONTHS && (has_dots || day > MONTHS);
}

/* In a form such as "9 March 2024" or "03/09/2024", only the year is certain. */
bool tag_value_date(Slice text, Range *days)
{
    if (read_year_last(text, days)) {
        return true;
    }
    Slice digits = slice_take_digits(&text);
    while (digits.length != YEAR_DIGITS && text.length > 0) {
        text = slice_drop(text, 1);
        digits = slice_take_digits(&text);
    }
    int year = 0;
    if (digits.length != YEAR_DIGITS || !slice_to_int(digits, 1, INT_MAX, &year)) {
        return false;
    }

    int part = 0;
    *days = (Range){year * YEAR + MONTH + 1, year * YEAR + MONTHS * MONTH + MOST_DAYS};
    if (take_date_part(&text, MONTHS, &part)) {
        int month = year * YEAR + part * MONTH;
        *days = (Range){month + 1, month + MOST_DAYS};
        if (take_date_part(&text, MOST_DAYS, &part)) {
            *days = (Range){month + part, month + part};
        }
    }
    return true;
}

bool tag_value_exact_date(Slice text, Range *days)
{
    static const int SPANS[] = {1130, 30, 0}; /* of a year, a month and a day, as YYYYMMDD */
    size_t separators = 0;
    for (size_t i = 0; i < text.length; i++) {
        separators += !ascii_is_digit(text.data[i]);
    }
    Slice rest = text;
    return slice_take_digits(&rest).length == YEAR_DIGITS && separators < COUNT_OF(SPANS) &&
           tag_value_date(text, days) && days->most - days->least == SPANS[separators];
}

bool tag_value_eco(Slice text, Range *codes)
{
    int volume = text.length > 0 ? ascii_to_upper(text.data[0]) - 'A' : -1;
    if (volume < 0 || volume > 'E' - 'A') {
        return false;
    }

    /* Scid's suffixes, as in "B90a", are passed over. */
    int span = CODES_IN_VOLUME;
    codes->least = volume * CODES_IN_VOLUME;
    for (size_t i = 1; i < text.length && span > 1; i++) {
        if (!ascii_is_digit(text.data[i])) {
            return false;
        }
        span /= 10;
        codes->least += (text.data[i] - '0') * span;
    }
    codes->most = codes->least + span - 1;
    return true;
}

bool tag_value_number(Slice text, Range *number)
{
    bool is_number = slice_to_int(text, 0, INT_MAX, &number->least);
    number->most = is_number ? number->least : 0;
    return is_number;
}

uint16_t tag_value_rating(const char *text)
{
    enum { HIGHEST_RATING = 9999 };
    int rating = 0;
    return text != NULL && slice_to_int(slice_of(text), 0, HIGHEST_RATING, &rating)
               ? (uint16_t)rating
               : 0;
}
