/* Laying out the standings and the results of an event. */
#include "report/crosstable.h"

#include <limits.h>
#include <math.h>

#include "base/clamp.h"
#include "base/memory.h"
#include "base/plural.h"
#include "report/standings.h"

enum { WIDEST_NAME = 20, WIDEST_EVENT = 28, WIDEST_SITE = 14 };

typedef enum {
    LAYOUT_OPPONENTS,
    LAYOUT_ROUNDS,
    LAYOUT_GAMES, /* each player's in their order, where rounds are unknown or have several */
    LAYOUT_STANDINGS,
} LayoutKind;

typedef struct {
    LayoutKind kind;
    size_t columns;
    int first_round;
} Layout;

static bool has_a_game_a_round(const Entrant *entrant)
{
    int last = 0;
    for (size_t i = 0; i < entrant->encounter_count; i++) {
        if (entrant->encounters[i].pairing->round <= last) {
            return false;
        }
        last = entrant->encounters[i].pairing->round;
    }
    return true;
}

static Layout layout_for(const Standings *standings)
{
    if (standings->is_round_robin && standings->count <= CROSSTABLE_MOST_COLUMNS &&
        standings->most_meetings <= CROSSTABLE_MOST_MEETINGS) {
        return (Layout){LAYOUT_OPPONENTS, standings->count, 1};
    }
    bool has_rounds = true;
    int first_round = INT_MAX;
    int last_round = 0;
    size_t most_games = 0;
    for (size_t i = 0; i < standings->count; i++) {
        const Entrant *entrant = standings->ranking[i];
        size_t games = entrant->encounter_count;
        has_rounds &= has_a_game_a_round(entrant);
        first_round = smaller(first_round, entrant->encounters[0].pairing->round);
        last_round = larger(last_round, entrant->encounters[games - 1].pairing->round);
        most_games = games > most_games ? games : most_games;
    }
    if (has_rounds && last_round - first_round < CROSSTABLE_MOST_COLUMNS) {
        return (Layout){LAYOUT_ROUNDS, (size_t)(last_round - first_round) + 1, first_round};
    }
    return most_games <= CROSSTABLE_MOST_COLUMNS ? (Layout){LAYOUT_GAMES, most_games, 1}
                                                 : (Layout){LAYOUT_STANDINGS, 0, 1};
}

static const char *result_mark(const Encounter *encounter, SheetStyle style)
{
    static const char *const DRAWS[] = {
        [SHEET_UNICODE] = "½", [SHEET_ASCII] = "=", [SHEET_DATA] = "="};
    bool is_forfeit = encounter_kind(encounter) == SCORING_FORFEIT;
    if (encounter_kind(encounter) == SCORING_UNFINISHED) {
        return "*";
    }
    if (encounter_points(encounter) == POINTS_DRAW) {
        return DRAWS[style];
    }
    if (encounter_points(encounter) == POINTS_WIN) {
        return is_forfeit ? "+" : "1";
    }
    return is_forfeit ? "-" : "0";
}

/* "12w1" is a win with White against the player in twelfth place. */
static void write_encounter(const Encounter *encounter, SheetStyle style, Buffer *out)
{
    if (encounter->opponent != NULL) {
        buffer_printf(out, "%zu%c", encounter->opponent->rank,
                      encounter->side == WHITE ? 'w' : 'b');
    } else {
        buffer_add(out, "bye");
    }
    buffer_add(out, result_mark(encounter, style));
}

static void add_result_cells(Sheet *sheet, const Entrant *entrant, Layout layout)
{
    Buffer cells[CROSSTABLE_MOST_COLUMNS] = {0};
    for (size_t i = 0; i < entrant->encounter_count && layout.kind != LAYOUT_STANDINGS; i++) {
        const Encounter *encounter = &entrant->encounters[i];
        if (layout.kind == LAYOUT_GAMES) {
            write_encounter(encounter, sheet->style, &cells[i]);
        } else if (layout.kind == LAYOUT_ROUNDS) {
            write_encounter(encounter, sheet->style,
                            &cells[encounter->pairing->round - layout.first_round]);
        } else if (encounter->opponent != NULL) {
            buffer_add(&cells[encounter->opponent->rank - 1], result_mark(encounter, sheet->style));
        }
    }
    if (layout.kind == LAYOUT_OPPONENTS) {
        buffer_add(&cells[entrant->rank - 1], "x");
    }
    for (size_t i = 0; i < layout.columns; i++) {
        table_add(&sheet->table, "%s", cells[i].length > 0 ? cells[i].data : ".");
        buffer_free(&cells[i]);
    }
}

static void add_number_column(Sheet *sheet, const char *name)
{
    sheet_add_column(sheet, (TableColumn){name, .is_number = true});
}

static void start_row(Sheet *sheet, const Entrant *entrant)
{
    sheet_start_row(sheet, entrant->name);
    for (size_t i = 0; i < entrant->encounter_count; i++) {
        sheet_add_game(sheet, entrant->encounters[i].pairing->id);
    }
    table_add(&sheet->table, "%zu", entrant->rank);
    table_add(&sheet->table, "%s", entrant->name);
}

static void add_rating(Sheet *sheet, const Entrant *entrant)
{
    sheet_add_number(sheet, entrant->rating > 0 ? (double)entrant->rating : NAN, 0);
}

/* The points and tie-breaks come before the results, which may run off the screen. */
static void add_text_columns(Sheet *sheet, const Standings *standings, Layout layout, bool is_rated)
{
    static const char *const PREFIXES[] = {
        [LAYOUT_OPPONENTS] = "", [LAYOUT_ROUNDS] = "R", [LAYOUT_GAMES] = "G"};
    add_number_column(sheet, "no");
    sheet_add_column(sheet, (TableColumn){"name", .widest = WIDEST_NAME});
    add_number_column(sheet, "pts");
    sheet->fixed_columns = sheet->column_count;
    sheet->is_numbered = true;
    if (!standings->is_round_robin) {
        add_number_column(sheet, "buch");
    }
    add_number_column(sheet, "sb");
    if (is_rated) {
        add_number_column(sheet, "elo");
        add_number_column(sheet, "perf");
    }
    for (size_t i = 0; i < layout.columns; i++) {
        Buffer name = {0};
        buffer_printf(&name, "%s%zu", PREFIXES[layout.kind], (size_t)layout.first_round + i);
        add_number_column(sheet, name.data);
        buffer_free(&name);
    }
}

static void fill_text(Sheet *sheet, const Standings *standings)
{
    Layout layout = layout_for(standings);
    bool is_rated = false;
    for (size_t i = 0; i < standings->count; i++) {
        is_rated |= standings->ranking[i]->rating > 0;
    }
    add_text_columns(sheet, standings, layout, is_rated);
    for (size_t i = 0; i < standings->count; i++) {
        const Entrant *entrant = standings->ranking[i];
        start_row(sheet, entrant);
        sheet_add_number(sheet, entrant->points, 1);
        if (!standings->is_round_robin) {
            sheet_add_number(sheet, entrant->buchholz, 1);
        }
        sheet_add_number(sheet, entrant->sonneborn_berger, 2);
        if (is_rated) {
            add_rating(sheet, entrant);
            sheet_add_number(sheet, results_performance(&entrant->played), 0);
        }
        add_result_cells(sheet, entrant, layout);
    }
    if (layout.kind == LAYOUT_STANDINGS) {
        sheet_say(sheet, "A player has over %d games, so only the standings are given.",
                  CROSSTABLE_MOST_COLUMNS);
    }
}

Sheet *crosstable_empty(void)
{
    static const char *const NUMBERS[] = {"rating",     "points", "games",    "wins",
                                          "draws",      "losses", "buchholz", "sonneborn_berger",
                                          "performance"};
    static const char *const TEXTS[] = {"results", "event", "site", "date"};
    Sheet *sheet = sheet_new(SHEET_DATA);
    add_number_column(sheet, "rank");
    sheet_add_column(sheet, (TableColumn){.name = "name"});
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        add_number_column(sheet, NUMBERS[i]);
    }
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        sheet_add_column(sheet, (TableColumn){.name = TEXTS[i]});
    }
    return sheet;
}

static void add_data_cells(Sheet *sheet, const Entrant *entrant)
{
    add_rating(sheet, entrant);
    table_add(&sheet->table, "%.15g", entrant->points);
    table_add(&sheet->table, "%zu", results_games(&entrant->played));
    table_add(&sheet->table, "%zu", entrant->played.counts[POINTS_WIN]);
    table_add(&sheet->table, "%zu", entrant->played.counts[POINTS_DRAW]);
    table_add(&sheet->table, "%zu", entrant->played.counts[POINTS_LOSS]);
    table_add(&sheet->table, "%.15g", entrant->buchholz);
    table_add(&sheet->table, "%.15g", entrant->sonneborn_berger);
    sheet_add_number(sheet, results_performance(&entrant->played), 0);

    Buffer results = {0};
    for (size_t i = 0; i < entrant->encounter_count; i++) {
        buffer_add(&results, i > 0 ? " " : "");
        write_encounter(&entrant->encounters[i], SHEET_DATA, &results);
    }
    table_add(&sheet->table, "%s", buffer_text(&results));
    buffer_free(&results);
}

static void fill_data(Sheet *sheet, const Standings *standings, const Events *events,
                      const Event *event)
{
    Buffer dates = {0};
    event_write_dates(event, &dates);
    for (size_t i = 0; i < standings->count; i++) {
        start_row(sheet, standings->ranking[i]);
        add_data_cells(sheet, standings->ranking[i]);
        table_add(&sheet->table, "%s", event_name(events, event));
        table_add(&sheet->table, "%s", event_site(events, event));
        table_add(&sheet->table, "%s", buffer_text(&dates));
    }
    buffer_free(&dates);
}

static void write_title(const Events *events, const Event *event, Buffer *out)
{
    const char *site = event_site(events, event);
    buffer_add(out, event_name(events, event));
    if (site[0] != '\0' && strcmp(site, event_name(events, event)) != 0) {
        buffer_printf(out, ", %s", site);
    }
    if (event->pairings[event->count - 1].date.least > 0) {
        buffer_add(out, ", ");
        event_write_dates(event, out);
    }
}

static void summarise(Sheet *sheet, const Standings *standings, const Event *event)
{
    sheet_say(sheet, "%zu player%s, %zu game%s. Tie-breaks: %s.", standings->count,
              plural(standings->count), event->count, plural(event->count),
              standings->is_round_robin ? "Sonneborn-Berger, wins"
                                        : "Buchholz, Sonneborn-Berger, wins");
    if (standings->unfinished_games > 0) {
        sheet_say(sheet, "Unfinished: %zu.", standings->unfinished_games);
    }
    sheet_say_left_out(sheet, event->repeats, "copy of a game", "copies of games");
}

Sheet *crosstable_make(const Events *events, const Event *event, SheetStyle style)
{
    Standings standings = standings_make(events, event);
    Sheet *sheet = style == SHEET_DATA ? crosstable_empty() : sheet_new(style);
    write_title(events, event, &sheet->title);
    summarise(sheet, &standings, event);
    if (style == SHEET_DATA) {
        fill_data(sheet, &standings, events, event);
    } else {
        fill_text(sheet, &standings);
    }
    standings_free(&standings);
    return sheet;
}

Sheet *crosstable_list_events(const Events *events, SheetStyle style)
{
    Sheet *sheet = sheet_new(style);
    Buffer dates = {0};
    buffer_add(&sheet->title, "Events");
    sheet_add_column(sheet, (TableColumn){"event", .widest = WIDEST_EVENT});
    sheet_add_column(sheet, (TableColumn){"site", .widest = WIDEST_SITE});
    add_number_column(sheet, "games");
    sheet_add_column(sheet, (TableColumn){.name = "date"});
    for (size_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        buffer_clear(&dates);
        event_write_dates(event, &dates);
        sheet_start_row(sheet, event_name(events, event));
        table_add(&sheet->table, "%s", event_name(events, event));
        table_add(&sheet->table, "%s", event_site(events, event));
        table_add(&sheet->table, "%zu", event->count);
        table_add(&sheet->table, "%s", buffer_text(&dates));
    }
    buffer_free(&dates);
    return sheet;
}
