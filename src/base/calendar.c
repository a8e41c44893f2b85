/* Counting days in the user's time zone. */
#include "base/calendar.h"

#include <time.h>

enum { SECONDS_IN_A_DAY = 24 * 60 * 60 };

Day calendar_today(void)
{
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    return (Day)(timegm(&local) / SECONDS_IN_A_DAY);
}

Day calendar_day_of(int date)
{
    struct tm fields = {
        .tm_year = date / 10000 - 1900, .tm_mon = date / 100 % 100 - 1, .tm_mday = date % 100};
    return (Day)(timegm(&fields) / SECONDS_IN_A_DAY);
}

DayText calendar_format(Day day)
{
    DayText date = {0};
    time_t midnight = (time_t)day * SECONDS_IN_A_DAY;
    struct tm fields = {0};
    gmtime_r(&midnight, &fields);
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &fields);
    return date;
}
