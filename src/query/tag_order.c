/* Each value becomes a span of whole numbers, and the spans are compared. */
#include "query/tag_order.h"

#include <stdlib.h>

#include "base/fold.h"
#include "base/memory.h"
#include "query/tag_value.h"

enum { MOST_PARTS = 3, PART_BASE = 1000000, INCREMENT_BASE = 10000000 };

/* Any relation may hold, so the value passes no test but "!=". */
enum { INCOMPARABLE = LESS | EQUAL | GREATER };

typedef struct {
    int64_t least;
    int64_t most;
    bool has_more; /* the text says more than the numbers, so it equals only the same text */
} Span;

TagOrder tag_order_of(const char *tag)
{
    static const struct {
        const char *ending;
        TagOrder order;
    } ENDINGS[] = {
        {"Date", ORDER_DATE},   {"Time", ORDER_TIME}, {"TimeControl", ORDER_TIME_CONTROL},
        {"Round", ORDER_ROUND}, {"ECO", ORDER_ECO},
    };
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (slice_ends_with(slice_of(tag), ENDINGS[i].ending)) {
            return ENDINGS[i].order;
        }
    }
    return ORDER_DEFAULT;
}

static bool take_part(Slice *text, int *part)
{
    return slice_to_int(slice_take_digits(text), 0, PART_BASE - 1, part);
}

/* "5.2" or "14:30:00". The parts that are left off may be anything. */
static bool read_parts(Slice text, const char *separator, Span *span)
{
    int part = 0;
    bool has_part = take_part(&text, &part);
    bool is_read = has_part;
    for (size_t i = 0; i < MOST_PARTS; i++) {
        span->least = span->least * PART_BASE + (has_part ? part : 0);
        span->most = span->most * PART_BASE + (has_part ? part : PART_BASE - 1);
        has_part = has_part && slice_take_prefix(&text, separator) && take_part(&text, &part);
    }
    span->has_more = has_part || (text.length > 0 && text.data[0] != '?');
    return is_read;
}

/* Matches between engines have controls such as "0.5+0.05". */
static bool take_hundredths(Slice *text, int64_t *hundredths)
{
    int whole = 0;
    bool is_read = slice_to_int(slice_take_digits(text), 0, INT32_MAX, &whole);
    Slice decimals = slice_take_prefix(text, ".") ? slice_take_digits(text) : slice_of("");
    *hundredths = whole;
    for (size_t i = 0; i < 2; i++) {
        *hundredths = *hundredths * 10 + (i < decimals.length ? decimals.data[i] - '0' : 0);
    }
    return is_read;
}

/* By the seconds of the first period, and then by its increment. */
static bool read_time_control(Slice text, Span *span)
{
    bool is_sandclock = slice_take_prefix(&text, "*");
    int64_t time = 0;
    int64_t increment = 0;
    if (!take_hundredths(&text, &time)) {
        return false;
    }
    bool counts_moves = slice_take_prefix(&text, "/");
    if ((counts_moves && !take_hundredths(&text, &time)) ||
        (slice_take_prefix(&text, "+") && !take_hundredths(&text, &increment))) {
        return false;
    }
    span->least =
        time * INCREMENT_BASE + (increment < INCREMENT_BASE ? increment : INCREMENT_BASE - 1);
    span->most = span->least;
    span->has_more = is_sandclock || counts_moves || text.length > 0;
    return text.length == 0 || text.data[0] == ':'; /* "90 min" is not read */
}

static bool read_span(TagOrder order, const char *value, Span *span)
{
    Slice text = slice_trim(slice_of(value));
    Range range = {0};
    *span = (Span){0};
    if (order == ORDER_TIME_CONTROL) {
        return read_time_control(text, span);
    }
    if (order == ORDER_ROUND || order == ORDER_TIME) {
        return read_parts(text, order == ORDER_ROUND ? "." : ":", span);
    }
    bool is_read = (order == ORDER_DATE && tag_value_date(text, &range)) ||
                   (order == ORDER_ECO && tag_value_eco(text, &range));
    *span = (Span){range.least, range.most, order == ORDER_ECO && text.length > strlen("A00")};
    return is_read;
}

static bool read_bound(TagOrder order, const char *bound, Span *span)
{
    Slice known = {bound, strcspn(bound, "?")};
    known.length -= known.length > 0 && bound[known.length] == '?'; /* the dot before it */
    Range days;
    return (order != ORDER_DATE || tag_value_exact_date(known, &days)) &&
           read_span(order, bound, span);
}

const char *tag_order_check_bound(TagOrder order, const char *bound)
{
    Span span;
    if ((order != ORDER_DATE && order != ORDER_TIME_CONTROL) || read_bound(order, bound, &span)) {
        return NULL;
    }
    return order == ORDER_DATE ? "2024 or 2024.03.09" : "600 or 180+2, in seconds";
}

static unsigned relation_of(double difference)
{
    if (difference < 0) {
        return LESS;
    }
    return difference > 0 ? GREATER : EQUAL;
}

static unsigned compare_spans(Span value, Span bound)
{
    bool overlap = value.least <= bound.most && value.most >= bound.least;
    return (value.least < bound.least ? LESS : 0U) | (overlap ? EQUAL : 0U) |
           (value.most > bound.most ? GREATER : 0U);
}

static bool to_decimal(const char *text, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && text[strspn(text, "+-.0123456789")] == '\0' && *end == '\0';
}

/* Beside a number, text that is none is neither more nor less. */
static unsigned compare_plainly(const char *value, const char *bound)
{
    double wanted = 0;
    double actual = 0;
    if (to_decimal(bound, &wanted)) {
        return to_decimal(value, &actual) ? relation_of(actual - wanted) : INCOMPARABLE;
    }
    bool is_unknown = value[0] == '\0' || value[0] == '?';
    return is_unknown ? INCOMPARABLE : relation_of(fold_compare(value, bound));
}

unsigned tag_order_compare(TagOrder order, const char *value, const char *bound)
{
    if (fold_compare(value, bound) == 0) {
        return EQUAL;
    }
    Span wanted;
    Span actual;
    bool is_duration =
        order == ORDER_TIME && !slice_has(slice_of(value), ':') && !slice_has(slice_of(bound), ':');
    if (is_duration || !read_bound(order, bound, &wanted)) {
        return compare_plainly(value, bound);
    }
    if (!read_span(order, value, &actual)) {
        return INCOMPARABLE;
    }
    unsigned relations = compare_spans(actual, wanted);
    return relations == EQUAL && (actual.has_more || wanted.has_more) ? LEVEL : relations;
}
