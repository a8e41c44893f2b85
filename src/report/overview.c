/* Choosing what stands out in a player's games. */
#include "report/overview.h"

#include <math.h>

#include "base/plural.h"
#include "report/rating_graph.h"
#include "report/stats_rows.h"

enum { OPENINGS_OF_A_COLOUR = 4, USUAL_OPENINGS = 2, LEAST_GAMES = 5, LEAST_POINTS = 2 };

/* About the standard deviation of one game's score between equals. */
static const double USUAL_DEVIATION = 0.5;

/* How far the score is from the expected one, in standard errors, so that a small gap over many
 * games counts as a wide one over few. Less than 1 may well be chance, and gives 0.
 *
 * A part must also stand out from the rest of the whole. Otherwise all the openings of a player
 * who is out of form would be weak, and most of anybody's with Black. */
static double significance(const Group *part, const Group *whole)
{
    double games = (double)part->count;
    double others = (double)(whole->count - part->count);
    double surplus = group_surplus(part);
    double usual = others >= LEAST_GAMES ? (group_surplus(whole) - surplus) * games / others : 0;
    double gap =
        surplus < 0 ? fmin(surplus - fmin(usual, 0), 0) : fmax(surplus - fmax(usual, 0), 0);
    double errors = gap / (USUAL_DEVIATION * sqrt(games));
    return games >= LEAST_GAMES && fabs(gap) >= LEAST_POINTS && fabs(errors) >= 1 ? errors : 0;
}

static const char *verdict_on(const Group *part, const Group *whole)
{
    if (significance(part, whole) == 0) {
        return "";
    }
    return significance(part, whole) < 0 ? "weak" : "strong";
}

/* The openings to show for one colour. */
typedef struct {
    const Groups *openings;
    const Group *colour;
    const Group *items[OPENINGS_OF_A_COLOUR];
    size_t count;
} Picks;

static bool is_picked(const Picks *picks, const Group *group)
{
    for (size_t i = 0; i < picks->count; i++) {
        if (picks->items[i] == group) {
            return true;
        }
    }
    return false;
}

static bool may_pick(const Picks *picks, const Group *group)
{
    return picks->count < OPENINGS_OF_A_COLOUR && !is_picked(picks, group) &&
           group_sample(group)->side == group_sample(picks->colour)->side;
}

static void pick_most_played(Picks *picks, size_t total)
{
    for (size_t i = 0; i < picks->openings->count && picks->count < total; i++) {
        if (may_pick(picks, &picks->openings->items[i])) {
            picks->items[picks->count++] = &picks->openings->items[i];
        }
    }
}

/* Adds the strongest of the others, or with `sign` -1 the weakest, if it stands out. */
static void pick_extreme(Picks *picks, int sign)
{
    const Group *found = NULL;
    double furthest = 0;
    for (size_t i = 0; i < picks->openings->count; i++) {
        const Group *group = &picks->openings->items[i];
        if (may_pick(picks, group) && sign * significance(group, picks->colour) > furthest) {
            found = group;
            furthest = sign * significance(group, picks->colour);
        }
    }
    if (found != NULL) {
        picks->items[picks->count++] = found;
    }
}

static Picks pick_openings(const Groups *openings, const Group *colour)
{
    Picks picks = {openings, colour, .count = 0};
    pick_most_played(&picks, USUAL_OPENINGS);
    pick_extreme(&picks, -1);
    pick_extreme(&picks, 1);
    pick_extreme(&picks, -1);
    pick_most_played(&picks, OPENINGS_OF_A_COLOUR);
    return picks;
}

static void add_plain_row(Sheet *sheet, Grouping by, const Group *group)
{
    stats_rows_add(sheet, by, group, NULL);
    table_add(&sheet->table, "%s", "");
}

static void add_opening_row(Sheet *sheet, const Group *opening, const Group *colour)
{
    Buffer label = {0};
    buffer_printf(&label, "  %s", opening->variation != NULL ? opening->variation : opening->name);
    stats_rows_add(sheet, BY_OPENING, opening, sheet->style != SHEET_DATA ? label.data : NULL);
    table_add(&sheet->table, "%s", verdict_on(opening, colour));
    buffer_free(&label);
}

typedef struct {
    const Group *opening; /* NULL while none is weak */
    double significance;
} Weakest;

static void add_colour(Sheet *sheet, const Group *colour, const Groups *openings, Weakest *weakest)
{
    Picks picks = pick_openings(openings, colour);
    add_plain_row(sheet, BY_COLOUR, colour);
    for (size_t i = 0; i < openings->count; i++) {
        const Group *opening = &openings->items[i];
        if (!is_picked(&picks, opening)) {
            continue;
        }
        add_opening_row(sheet, opening, colour);
        if (significance(opening, colour) < weakest->significance) {
            *weakest = (Weakest){opening, significance(opening, colour)};
        }
    }
}

static void add_colours(Sheet *sheet, const Stats *stats)
{
    Groups colours = groups_make(stats, BY_COLOUR);
    Groups openings = groups_make(stats, BY_OPENING);
    stats_rows_name_family(sheet, stats, &openings);
    Weakest weakest = {0};
    for (size_t i = 0; i < colours.count; i++) {
        add_colour(sheet, &colours.items[i], &openings, &weakest);
    }
    if (weakest.opening != NULL) {
        sheet_say(sheet, "Weakest: %s as %s, %.1f points short.", weakest.opening->name,
                  color_name(group_sample(weakest.opening)->side), -group_surplus(weakest.opening));
    } else {
        sheet_say(sheet, "No opening stands out as weak.");
    }
    groups_free(&openings);
    groups_free(&colours);
}

static void write_accuracy(const Group *all, Buffer *out)
{
    if (all->accuracy.count == 0) {
        return;
    }
    buffer_printf(out, "Accuracy %.0f%% in %zu game%s.", mean_of(all->accuracy),
                  all->accuracy.count, plural(all->accuracy.count));
    for (GamePhase phase = PHASE_OPENING; phase <= PHASE_ENDING; phase++) {
        Mean mean = {0};
        for (size_t i = 0; i < all->count; i++) {
            mean_add(&mean, all->members[i].game->phase_accuracy[phase]);
        }
        if (mean.count > 0) {
            buffer_printf(out, " %s %.0f%%.", phase_title(phase), mean_of(mean));
        }
    }
    buffer_add_char(out, '\n');
}

static void write_time_trouble(const Stats *stats, const Group *trouble, Buffer *out)
{
    size_t timed = 0;
    size_t flags = 0;
    for (size_t i = 0; i < stats->count; i++) {
        const PlayedGame *game = &stats->games[i];
        timed += game->clock_use != CLOCK_UNKNOWN;
        flags += game->clock_use != CLOCK_UNKNOWN && game->is_lost_on_time;
    }
    buffer_printf(out, "Time trouble in %zu of %zu game%s with clocks; %zu lost on time.\n",
                  trouble->count, timed, plural(timed), flags);
}

static void add_time_trouble(Sheet *sheet, const Stats *stats, const Group *all)
{
    Groups uses = groups_make(stats, BY_CLOCK_USE);
    for (size_t i = 0; i < uses.count; i++) {
        const Group *group = &uses.items[i];
        if (group_sample(group)->clock_use == CLOCK_IN_TROUBLE) {
            stats_rows_add(sheet, BY_CLOCK_USE, group, NULL);
            table_add(&sheet->table, "%s", verdict_on(group, all));
            write_time_trouble(stats, group, &sheet->preface);
        }
    }
    groups_free(&uses);
}

Sheet *overview_make(const Stats *stats, SheetStyle style)
{
    Sheet *sheet = stats_rows_start(stats, style);
    sheet_add_column(sheet, (TableColumn){.name = "note"});
    rating_graph_write(stats, style == SHEET_ASCII, &sheet->preface);
    Groups all = groups_make(stats, BY_NOTHING);
    if (all.count > 0) {
        write_accuracy(&all.items[0], &sheet->preface);
        add_plain_row(sheet, BY_NOTHING, &all.items[0]);
        add_colours(sheet, stats);
        add_time_trouble(sheet, stats, &all.items[0]);
    }
    groups_free(&all);
    stats_rows_finish(sheet, stats);
    return sheet;
}
