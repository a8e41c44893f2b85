/* A table with a row for each group of a player's games. */
#include "report/stats_sheet.h"

#include "report/overview.h"
#include "report/stats_rows.h"

static const struct {
    const char *name;
    Grouping by;
} PAGES[STATS_PAGE_COUNT] = {
    [PAGE_OVERVIEW] = {"overview", BY_NOTHING},
    [PAGE_COLOUR] = {"colour", BY_COLOUR},
    [PAGE_OPENING] = {"opening", BY_OPENING},
    [PAGE_SPEED] = {"speed", BY_SPEED},
    [PAGE_YEAR] = {"year", BY_YEAR},
    [PAGE_OPPONENT] = {"opponent", BY_OPPONENT},
};

const char *stats_page_name(StatsPage page)
{
    return PAGES[page].name;
}

bool stats_page_named(Slice name, StatsPage *page, Error *error)
{
    Slice word = slice_is_ignoring_case(name, "color") ? slice_of("colour") : name;
    for (size_t i = 0; i < STATS_PAGE_COUNT; i++) {
        if (slice_is_ignoring_case(word, PAGES[i].name)) {
            *page = (StatsPage)i;
            return true;
        }
    }
    return FAIL(error, "games are grouped by colour, opening, speed, year or opponent, not '%.*s'",
                SLICE_ARGS(name));
}

/* The columns that text has only where they say something. Data always has them. */
typedef struct {
    bool has_rating;
    bool has_accuracy;
} Extras;

static Extras add_extra_columns(Sheet *sheet, const Groups *groups)
{
    Extras extras = {0};
    bool has_short_names = groups->by == BY_YEAR || groups->by == BY_SPEED;
    for (size_t i = 0; i < groups->count && sheet->style != SHEET_DATA; i++) {
        extras.has_rating |= has_short_names && groups->items[i].rating.count > 0;
        extras.has_accuracy |= groups->items[i].accuracy.count > 0;
    }
    if (extras.has_rating) {
        sheet_add_column(sheet, (TableColumn){"rating", .is_number = true});
    }
    if (extras.has_accuracy) {
        sheet_add_column(sheet, (TableColumn){"acc", .is_number = true});
    }
    return extras;
}

Sheet *stats_sheet_make(const Stats *stats, StatsPage page, SheetStyle style)
{
    if (page == PAGE_OVERVIEW) {
        return overview_make(stats, style);
    }
    Groups groups = groups_make(stats, PAGES[page].by);
    Sheet *sheet = stats_rows_start(stats, style);
    buffer_printf(&sheet->title, ", by %s", PAGES[page].name);
    stats_rows_name_family(sheet, stats, &groups);
    Extras extras = add_extra_columns(sheet, &groups);
    for (size_t i = 0; i < groups.count; i++) {
        const Group *group = &groups.items[i];
        stats_rows_add(sheet, groups.by, group, NULL);
        if (extras.has_rating) {
            sheet_add_number(sheet, mean_of(group->rating), 0);
        }
        if (extras.has_accuracy) {
            sheet_add_number(sheet, mean_of(group->accuracy), 0);
        }
    }
    stats_rows_finish(sheet, stats);
    groups_free(&groups);
    return sheet;
}
