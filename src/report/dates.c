/* Dates that may lack their day or their month. */
#include "report/dates.h"

enum { YEAR = 10000, MONTH = 100 };

int date_year(Range date)
{
    return date.least / YEAR;
}

static void write_date(Range date, Buffer *out)
{
    buffer_printf(out, "%d", date_year(date));
    if (date.least / MONTH == date.most / MONTH) {
        buffer_printf(out, ".%02d", date.least % YEAR / MONTH);
    }
    if (date.least == date.most) {
        buffer_printf(out, ".%02d", date.least % MONTH);
    }
}

void date_write_span(Range first, Range last, Buffer *out)
{
    if (first.least == 0) {
        return;
    }
    write_date(first, out);
    if (last.most > first.most) {
        buffer_add(out, " to ");
        write_date(last, out);
    }
}
