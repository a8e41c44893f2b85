/* Each value becomes a span of whole numbers, and the spans are compared. */
#include "db/tag_order.h"

#include <stdlib.h>

#include "base/fold.h"
#include "base/memory.h"
#include "db/tag_value.h"

enum { MOST_PARTS = 3, PART_BASE = 1000000, ANY_RELATION = LESS | EQUAL | GREATER };

typedef struct {
    int64_t least;
    int64_t most;
    bool has_more; /* the text says more than the numbers, so it equals only the same text */
} Span;

static bool ends_with_word(Slice name, const char *word)
{
    size_t length = strlen(word);
    return name.length >= length &&
           slice_same_ignoring_case(slice_drop(name, name.length - length), slice_of(word));
}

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
        if (ends_with_word(slice_of(tag), ENDINGS[i].ending)) {
            return ENDINGS[i].order;
        }
    }
    return ORDER_PLAIN;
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

/* By the seconds of the first period, and then by its increment. */
static bool read_time_control(Slice text, Span *span)
{
    bool is_sandclock = slice_take_prefix(&text, "*");
    int seconds = 0;
    int increment = 0;
    if (!slice_to_int(slice_take_digits(&text), 0, INT32_MAX, &seconds)) {
        return false;
    }
    bool counts_moves = slice_take_prefix(&text, "/");
    if ((counts_moves && !slice_to_int(slice_take_digits(&text), 0, INT32_MAX, &seconds)) ||
        (slice_take_prefix(&text, "+") && !take_part(&text, &increment))) {
        return false;
    }
    span->least = (int64_t)seconds * PART_BASE + increment;
    span->most = span->least;
    span->has_more = is_sandclock || counts_moves || text.length > 0;
    return text.length == 0 || slice_has(slice_of(":."), text.data[0]); /* "90 min" is not read */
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

/* Of "03/09/2024" only the year is certain, and that is not what its writer means. */
static bool read_bound(TagOrder order, const char *bound, Span *span)
{
    Slice rest = slice_of(bound);
    return read_span(order, bound, span) &&
           (order != ORDER_DATE || slice_take_digits(&rest).length == strlen("YYYY"));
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
        return to_decimal(value, &actual) ? relation_of(actual - wanted) : ANY_RELATION;
    }
    bool is_unknown = value[0] == '\0' || value[0] == '?';
    return is_unknown ? ANY_RELATION : relation_of(fold_compare(value, bound));
}

unsigned tag_order_compare(TagOrder order, const char *value, const char *bound)
{
    if (fold_compare(value, bound) == 0) {
        return EQUAL;
    }
    Span wanted;
    Span actual;
    if (!read_bound(order, bound, &wanted)) {
        return compare_plainly(value, bound);
    }
    if (!read_span(order, value, &actual)) {
        return ANY_RELATION;
    }
    unsigned relations = compare_spans(actual, wanted);
    return relations == EQUAL && (actual.has_more || wanted.has_more) ? LEVEL : relations;
}
