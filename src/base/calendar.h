/* Days of the local calendar. */
#ifndef TABIYA_BASE_CALENDAR_H
#define TABIYA_BASE_CALENDAR_H

/* Days since 1 January 1970. */
typedef int Day;

typedef struct {
    char text[16];
} DayText;

Day calendar_today(void);

/* `date` is YYYYMMDD. A day that the month lacks runs on into the next. */
Day calendar_day_of(int date);

/* "2026-12-30". */
DayText calendar_format(Day day);

#endif
