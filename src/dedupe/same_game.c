/* The same players repeat a short game, above all a draw, so its tags must agree closely. A long
 * one is known by its moves, and its tags need only not conflict. */
#include "dedupe/same_game.h"

#include "dedupe/names.h"

enum {
    LONG_DRAW_PLIES = 60,
    LONG_WIN_PLIES = 30,
    FEW_PLIES = 20,
};

bool same_game_allows_cut(size_t plies, size_t full_plies)
{
    size_t missing = full_plies - plies;
    return plies >= LONG_DRAW_PLIES || (missing <= FEW_PLIES && missing <= plies);
}

static bool differ(uint64_t a, uint64_t b)
{
    return a != 0 && b != 0 && a != b;
}

static bool is_dated(const Facts *facts)
{
    return facts->days.least != 0;
}

static bool are_of_one_day(const Facts *a, const Facts *b)
{
    return is_dated(a) && a->days.least == b->days.most && a->days.most == b->days.least;
}

static bool dates_conflict(const Facts *a, const Facts *b)
{
    return is_dated(a) && is_dated(b) &&
           (a->days.most < b->days.least || b->days.most < a->days.least);
}

/* Round 5 holds round 5.2. */
static bool holds_round(const char *round, const char *part)
{
    Slice rest = slice_of(part);
    return slice_take_prefix(&rest, round) && slice_starts_with(rest, ".");
}

static bool rounds_conflict(const FactTable *table, const Facts *a, const Facts *b)
{
    const char *first = facts_text(table, a, FACT_ROUND);
    const char *second = facts_text(table, b, FACT_ROUND);
    return differ(a->texts[FACT_ROUND], b->texts[FACT_ROUND]) && !holds_round(first, second) &&
           !holds_round(second, first);
}

static bool results_conflict(const Facts *a, const Facts *b)
{
    return a->result != RESULT_UNKNOWN && b->result != RESULT_UNKNOWN && a->result != b->result;
}

static bool is_won(const Facts *facts)
{
    return facts->result != RESULT_UNKNOWN && facts->result != RESULT_DRAW;
}

static bool is_long(const FactTable *table, const Facts *a, const Facts *b)
{
    size_t least = is_won(a) || is_won(b) ? LONG_WIN_PLIES : LONG_DRAW_PLIES;
    return facts_have_players(a) && facts_plies(table, a->line) >= least &&
           facts_plies(table, b->line) >= least;
}

static bool share_words(const FactTable *table, const Facts *a, const Facts *b, TextFact which)
{
    return names_share_words(facts_text(table, a, which), facts_text(table, b, which));
}

/* Without the day, "Moscow" and "Moscow playoff" may be two events. */
static bool events_differ(const FactTable *table, const Facts *a, const Facts *b)
{
    if (differ(a->texts[FACT_TIME_CONTROL], b->texts[FACT_TIME_CONTROL]) ||
        differ(a->texts[FACT_BOARD], b->texts[FACT_BOARD]) ||
        differ(a->texts[FACT_ODD_DATE], b->texts[FACT_ODD_DATE])) {
        return true;
    }
    if (are_of_one_day(a, b)) {
        return !share_words(table, a, b, FACT_EVENT);
    }
    return differ(a->texts[FACT_EVENT], b->texts[FACT_EVENT]) ||
           !share_words(table, a, b, FACT_SITE);
}

static bool players_are(Likeness least, const FactTable *table, const Facts *a, const Facts *b)
{
    for (TextFact side = FACT_WHITE; side <= FACT_BLACK; side++) {
        if (a->texts[side] != b->texts[side] &&
            names_compare_players(facts_text(table, a, side), facts_text(table, b, side)) < least) {
            return false;
        }
    }
    return true;
}

bool same_game_conflicts(const FactTable *table, const Facts *a, const Facts *b)
{
    return dates_conflict(a, b) || results_conflict(a, b) || differ(a->time, b->time) ||
           differ(a->link, b->link) || differ(a->study, b->study) || rounds_conflict(table, a, b) ||
           !players_are(NAMES_RESEMBLE, table, a, b) ||
           (!is_long(table, a, b) && events_differ(table, a, b));
}

/* Two players play only one game in a round, or at a time. */
static bool are_of_one_sitting(const Facts *a, const Facts *b)
{
    bool is_same_round = a->texts[FACT_ROUND] != 0 && a->texts[FACT_ROUND] == b->texts[FACT_ROUND];
    return is_dated(a) && (is_same_round || (a->time != 0 && a->time == b->time));
}

/* A short draw may be all that was played, and an unfinished line may be the trunk of another. */
static bool may_be_cut(const Facts *full, const Facts *copy)
{
    if (are_of_one_sitting(full, copy)) {
        return true;
    }
    if (copy->result == RESULT_UNKNOWN) {
        return full->result != RESULT_UNKNOWN || are_of_one_day(full, copy);
    }
    return is_won(copy);
}

bool same_game(const FactTable *table, const Facts *full, const Facts *copy)
{
    if (same_game_conflicts(table, full, copy)) {
        return false;
    }
    if (is_long(table, full, copy)) {
        return true;
    }
    return is_dated(full) == is_dated(copy) && players_are(NAMES_AGREE, table, full, copy) &&
           (full->line == copy->line || (facts_have_players(full) && may_be_cut(full, copy)));
}
