/* Text has only the columns that fit a screen. */
#include "report/stats_rows.h"

#include <math.h>

#include "base/memory.h"

enum { WIDEST_GROUP = 26 };

static const char *const COUNTS[] = {"games", "wins", "draws", "losses", "score", "expected"};
static const char *const DATA_COLUMNS[] = {"performance", "rating", "opponent_rating", "accuracy"};

static void add_columns(Sheet *sheet, const char *const names[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sheet_add_column(sheet, (TableColumn){names[i], .is_number = true});
    }
}

Sheet *stats_rows_start(const Stats *stats, SheetStyle style)
{
    Sheet *sheet = sheet_new(style);
    buffer_add_slice(&sheet->title, buffer_slice(&stats->title));
    sheet_add_column(sheet, (TableColumn){"group", .widest = WIDEST_GROUP});
    add_columns(sheet, COUNTS, COUNT_OF(COUNTS));
    if (style == SHEET_DATA) {
        add_columns(sheet, DATA_COLUMNS, COUNT_OF(DATA_COLUMNS));
    } else {
        sheet_add_column(sheet, (TableColumn){"perf", .is_number = true});
    }
    return sheet;
}

void stats_rows_name_family(Sheet *sheet, const Stats *stats, const Groups *groups)
{
    for (size_t i = 0; i < groups->count; i++) {
        if (groups->items[i].variation != NULL) {
            buffer_printf(&sheet->title, " (%s)",
                          interned(&stats->opening_names, stats->games[0].opening));
            return;
        }
    }
}

static const char *colour_prefix(const Group *opening)
{
    return group_sample(opening)->side == WHITE ? "white: " : "black: ";
}

/* Appends such as "white", "2024" or "black: Sicilian". */
static void write_name(Grouping by, const Group *group, Buffer *out)
{
    if (by == BY_OPENING) {
        buffer_add(out, colour_prefix(group));
    }
    if (group->name != NULL) {
        buffer_add(out, group->name);
    } else {
        buffer_printf(out, "%d", date_year(group_sample(group)->date));
    }
}

static void add_percent(Sheet *sheet, double points, size_t games)
{
    double percent = 100 * points / (double)games;
    if (sheet->style == SHEET_DATA || isnan(percent)) {
        sheet_add_number(sheet, percent, 1);
    } else {
        table_add(&sheet->table, "%.0f%%", percent);
    }
}

static void add_cells(Sheet *sheet, const Group *group)
{
    const Results *results = &group->results;
    table_add(&sheet->table, "%zu", group->count);
    table_add(&sheet->table, "%zu", results->counts[POINTS_WIN]);
    table_add(&sheet->table, "%zu", results->counts[POINTS_DRAW]);
    table_add(&sheet->table, "%zu", results->counts[POINTS_LOSS]);
    add_percent(sheet, results_points(results), group->count);
    add_percent(sheet, group->rated_games > 0 ? group->expected : NAN, group->count);
    sheet_add_number(sheet, results_performance(results), 0);
    if (sheet->style == SHEET_DATA) {
        sheet_add_number(sheet, mean_of(group->rating), 0);
        sheet_add_number(sheet, mean_of((Mean){results->opponent_ratings, results->rated_games}),
                         0);
        sheet_add_number(sheet, mean_of(group->accuracy), 1);
    }
}

void stats_rows_add(Sheet *sheet, Grouping by, const Group *group, const char *label)
{
    Buffer name = {0};
    write_name(by, group, &name);
    sheet_start_row(sheet, buffer_text(&name));
    if (label == NULL && group->variation != NULL && sheet->style != SHEET_DATA) {
        table_add(&sheet->table, "%s%s", colour_prefix(group), group->variation);
    } else {
        table_add(&sheet->table, "%s", label != NULL ? label : buffer_text(&name));
    }
    buffer_free(&name);

    add_cells(sheet, group);
    for (size_t i = 0; i < group->count; i++) {
        sheet_add_game(sheet, group->members[i].game->id);
    }
}

void stats_rows_finish(Sheet *sheet, const Stats *stats)
{
    sheet_say_left_out(sheet, stats->unfinished, "unfinished game", "unfinished games");
    sheet_say_left_out(sheet, stats->unplayed, "forfeit or bye", "forfeits or byes");
    sheet_say_left_out(sheet, stats->between_namesakes, "game in which both have the name",
                       "games in which both have the name");
}
