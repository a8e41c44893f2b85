/* Reading rounds, dates and times of day. */
#include "query/occasion.h"

#include "base/clamp.h"
#include "base/fold.h"
#include "game/tags.h"

enum { SIXTY = 60, HOURS = 24, DAY_SECONDS = HOURS * SIXTY * SIXTY };

/* The years whose seconds fit in 32 bits, with every month as 31 days. */
enum { FIRST_YEAR = 1970, LAST_YEAR = 2100, MONTHS = 12, MONTH_DAYS = 31 };

static void add_padded_number(Buffer *out, Slice digits)
{
    enum { WIDTH = 10 };
    buffer_add_repeated(out, '0', digits.length < WIDTH ? WIDTH - digits.length : 0);
    buffer_add_slice(out, digits);
}

void occasion_add_round(Buffer *out, const char *round)
{
    Slice rest = slice_trim(slice_of(round));
    while (rest.length > 0 && slice_has(slice_of("?.-"), rest.data[rest.length - 1])) {
        rest.length--;
    }
    while (rest.length > 0) {
        size_t length = 0;
        while (length < rest.length && !ascii_is_digit(rest.data[length])) {
            length++;
        }
        fold_add(out, (Slice){rest.data, length});
        rest = slice_drop(rest, length);
        if (rest.length > 0) {
            add_padded_number(out, slice_take_digits(&rest));
        }
    }
}

static bool take_sixtieths(Slice *text, int *part)
{
    return slice_take_prefix(text, ":") &&
           slice_to_int(slice_take_digits(text), 0, SIXTY - 1, part);
}

/* "14:30", "14:30:05" or "2:30 PM". A time zone is passed over. */
static bool read_time(Slice text, int *time)
{
    int hours = 0;
    int minutes = 0;
    int seconds = 0;
    if (!slice_to_int(slice_take_digits(&text), 0, HOURS - 1, &hours) ||
        !take_sixtieths(&text, &minutes)) {
        return false;
    }
    seconds = take_sixtieths(&text, &seconds) ? seconds : 0;
    Slice word = slice_take_word(&text);
    if (slice_is_ignoring_case(word, "am")) {
        hours %= HOURS / 2;
    } else if (slice_is_ignoring_case(word, "pm")) {
        hours = hours % (HOURS / 2) + HOURS / 2;
    }
    *time = (hours * SIXTY + minutes) * SIXTY + seconds;
    return true;
}

bool occasion_time_of_day(const Game *game, int *seconds)
{
    static const char *const TAGS[] = {"UTCTime", "Time", "StartTime", "EndTime"};
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        const char *value = game_tag(game, TAGS[i]);
        if (value != NULL && read_time(slice_of(value), seconds)) {
            return true;
        }
    }
    return false;
}

static bool read_date(const Game *game, const char *tag, Range *days)
{
    const char *value = game_tag(game, tag);
    return value != NULL && tag_value_date(slice_of(value), days);
}

Range occasion_days(const Game *game)
{
    Range days;
    return read_date(game, "Date", &days) || read_date(game, "UTCDate", &days) ? days : (Range){0};
}

static uint32_t day_number(const Game *game)
{
    Range days;
    if (!read_date(game, "UTCDate", &days) && !read_date(game, "Date", &days)) {
        return 0;
    }
    int year = clamped(days.least / 10000, FIRST_YEAR, LAST_YEAR) - FIRST_YEAR;
    int month = days.least / 100 % 100;
    return (uint32_t)((year * MONTHS + month) * MONTH_DAYS + days.least % 100);
}

uint32_t occasion_moment(const Game *game)
{
    int seconds = 0;
    return occasion_time_of_day(game, &seconds)
               ? day_number(game) * DAY_SECONDS + (uint32_t)seconds + 1
               : 0;
}
