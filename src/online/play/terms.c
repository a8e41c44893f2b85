/* Reading, checking and sending terms. */
#include "online/play/terms.h"

#include "base/memory.h"
#include "base/plural.h"
#include "chess/names.h"

enum {
    MOST_DAYS = 14,
    LONGEST_BASE = 180 * MINUTE,
    MOST_INCREMENT_OF_A_SEEK = 180 * SECOND,
    MOST_INCREMENT = 60 * SECOND,

    /* Besides whole minutes, it takes quarters of the first, and a minute and a half. */
    QUARTER_MINUTE = 15 * SECOND,
    MINUTE_AND_A_HALF = 90 * SECOND,

    /* Lichess names a speed by the time for so many moves. */
    MOVES_OF_A_GAME = 40,
    QUICKEST_BLITZ = 3 * MINUTE,
    QUICKEST_RAPID = 8 * MINUTE,
};

static bool read_days(Slice word, int *days)
{
    Slice digits = slice_take_digits(&word);
    return (slice_is(word, "d") || slice_is(word, "days") || slice_is(word, "day")) &&
           slice_to_int(digits, 1, MOST_DAYS, days);
}

static bool read_word(Slice word, Terms *terms, Error *error)
{
    TimeControl control;
    if (slice_is_ignoring_case(word, "rated") || slice_is_ignoring_case(word, "casual")) {
        terms->is_rated = slice_is_ignoring_case(word, "rated");
    } else if (slice_is_ignoring_case(word, "chess960")) {
        terms->is_chess960 = true;
    } else if (color_from_name(word, &terms->side)) {
        terms->has_side = true;
    } else if (slice_is_ignoring_case(word, "random")) {
        terms->has_side = false;
    } else if (read_days(word, &terms->days)) {
        terms->control = (ClockStage){0};
    } else if (time_control_parse(word, &control, error)) {
        terms->control = control.stages[WHITE][0];
        terms->days = 0;
        return time_control_is_simple(&control) ||
               FAIL(error, "Lichess's clocks have no stages or odds");
    } else {
        return FAIL(error,
                    "'%.*s' is not a clock such as 10+5 or 3d, nor rated, white, black or "
                    "chess960",
                    SLICE_ARGS(word));
    }
    return true;
}

bool terms_read(Slice words, Terms *terms, Error *error)
{
    for (words = slice_trim(words); words.length > 0;) {
        if (!read_word(slice_take_word(&words), terms, error)) {
            return false;
        }
    }
    return true;
}

static bool check_days(int days, Error *error)
{
    static const int CHOICES[] = {1, 2, 3, 5, 7, 10, 14};
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        if (days == CHOICES[i]) {
            return true;
        }
    }
    return FAIL(error, "Lichess gives 1, 2, 3, 5, 7, 10 or 14 days for a move");
}

static bool check_clock(ClockStage control, OfferKind kind, Error *error)
{
    Milliseconds length = control.base + MOVES_OF_A_GAME * control.increment;
    Milliseconds most_increment = kind == OFFER_SEEK ? MOST_INCREMENT_OF_A_SEEK : MOST_INCREMENT;
    bool is_short_base = control.base == MINUTE_AND_A_HALF ||
                         (control.base < MINUTE && control.base % QUARTER_MINUTE == 0);
    if (control.delay > 0) {
        return FAIL(error, "Lichess's clocks have no delay");
    }
    if (kind == OFFER_SEEK && length < QUICKEST_RAPID) {
        return FAIL(error, "Lichess allows no blitz seeks from other programs: seek 8+0, 5+5 or "
                           "slower, or challenge a friend");
    }
    if (length < QUICKEST_BLITZ) {
        return FAIL(error, "Lichess allows no bullet from other programs: play 3+0 or slower");
    }
    return (control.base <= LONGEST_BASE && control.increment <= most_increment &&
            (control.base % MINUTE == 0 || is_short_base)) ||
           FAIL(error, "Lichess takes whole minutes up to %d, and up to %d seconds a move",
                LONGEST_BASE / MINUTE, (int)(most_increment / SECOND));
}

bool terms_check(const Terms *terms, OfferKind kind, Error *error)
{
    if (terms->is_rated && kind == OFFER_COMPUTER) {
        return FAIL(error, "games against Lichess's computer are not rated");
    }
    if (terms->days > 0) {
        return check_days(terms->days, error);
    }
    if (terms->control.base > 0) {
        return check_clock(terms->control, kind, error);
    }
    return (kind != OFFER_SEEK && !terms->is_rated) ||
           FAIL(error, "that needs a clock, such as 10+5, or 3d for three days a move");
}

void terms_add_to(const Terms *terms, OfferKind kind, Request *request)
{
    int seconds = (int)(terms->control.base / SECOND);
    int increment = (int)(terms->control.increment / SECOND);
    if (terms->days > 0) {
        request_add(request, "days", "%d", terms->days);
    } else if (kind == OFFER_SEEK) {
        request_add(request, "time", "%g", seconds / 60.0);
        request_add(request, "increment", "%d", increment);
    } else if (seconds > 0) {
        request_add(request, "clock.limit", "%d", seconds);
        request_add(request, "clock.increment", "%d", increment);
    }
    if (kind != OFFER_COMPUTER) {
        request_add(request, "rated", "%s", terms->is_rated ? "true" : "false");
    }
    if (kind != OFFER_INVITATION && terms->has_side) {
        request_add(request, "color", "%s", terms->side == WHITE ? "white" : "black");
    }
    request_add(request, "variant", "%s", terms->is_chess960 ? "chess960" : "standard");
}

void terms_describe(const Terms *terms, Buffer *out)
{
    buffer_add(out, terms->is_rated ? "rated " : "casual ");
    if (terms->days > 0) {
        buffer_printf(out, "%d day%s a move", terms->days, plural((size_t)terms->days));
    } else if (terms->control.base > 0 || terms->control.increment > 0) {
        buffer_printf(out, "%g+%d", (double)terms->control.base / MINUTE,
                      (int)(terms->control.increment / SECOND));
    } else {
        buffer_add(out, "without a clock");
    }
    buffer_add(out, terms->is_chess960 ? ", Chess960" : "");
}
