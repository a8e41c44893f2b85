/* Counting and listing the progress. */
#include "train/progress/tables.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    size_t of[ITEM_STATE_COUNT];
    size_t total;
} Counts;

static void add_counts(Table *table, const char *source, const Counts *counts)
{
    table_add(table, "%s", source);
    table_add(table, "%zu", counts->of[ITEM_DUE] + counts->of[ITEM_CHANGED]);
    table_add(table, "%zu", counts->of[ITEM_NEW]);
    table_add(table, "%zu", counts->of[ITEM_KNOWN]);
    table_add(table, "%zu", counts->of[ITEM_WAITING]);
}

Table progress_table_of_sources(const Schedule *schedule)
{
    static const TableColumn COLUMNS[] = {
        {.name = "source"},           {"due", .is_number = true},     {"new", .is_number = true},
        {"known", .is_number = true}, {"waiting", .is_number = true}, {0},
    };
    size_t source_count = schedule_source_count(schedule);
    Counts *counts = memory_new(source_count, sizeof *counts);
    for (size_t i = 0; i < schedule->count; i++) {
        Counts *of_source = &counts[schedule_source_of(schedule, &schedule->items[i])];
        of_source->of[schedule->items[i].state]++;
        of_source->total++;
    }

    Table table = {.columns = COLUMNS};
    for (size_t source = 0; source < source_count; source++) {
        if (source < schedule->shelf.count || counts[source].total > 0) {
            add_counts(&table, schedule_source_name(schedule, source), &counts[source]);
        }
    }
    free(counts);
    return table;
}

static void add_card(Table *table, const Cards *cards, StringId id, const char *source)
{
    const Card *card = &cards->items[id];
    table_add(table, "%s", interned(&cards->positions, id));
    table_add(table, "%s", interned(&cards->moves, card->moves));
    table_add(table, "%s", source != NULL ? source : "");
    table_add(table, "%s", calendar_format(card->first_day).text);
    table_add(table, "%s", calendar_format(card->last_day).text);
    table_add(table, "%s", calendar_format(card->due_day).text);
    table_add(table, "%.4f", card->memory.stability);
    table_add(table, "%.4f", card->memory.difficulty);
    table_add(table, "%d", card->reviews);
    table_add(table, "%d", card->lapses);
}

Table progress_table_of_cards(const Schedule *schedule)
{
    static const TableColumn COLUMNS[] = {
        {.name = "position"},
        {.name = "moves"},
        {.name = "source"},
        {.name = "first"},
        {.name = "last"},
        {.name = "due"},
        {"stability", .is_number = true},
        {"difficulty", .is_number = true},
        {"reviews", .is_number = true},
        {"lapses", .is_number = true},
        {0},
    };
    const Cards *cards = &schedule->cards;
    const char **sources = memory_new(cards->positions.count + 1, sizeof(char *));
    for (const Item *item = schedule->items; item < schedule->items + schedule->count; item++) {
        if (item->card != NULL) {
            sources[item->card - cards->items] =
                schedule_source_name(schedule, schedule_source_of(schedule, item));
        }
    }

    Table table = {.columns = COLUMNS};
    for (StringId id = 0; id < cards->positions.count; id++) {
        add_card(&table, cards, id, sources[id]);
    }
    free((void *)sources);
    return table;
}

Table progress_table_of_ratings(const Ratings *ratings)
{
    static const TableColumn COLUMNS[] = {
        {.name = "theme"},
        {"rating", .is_number = true},
        {"deviation", .is_number = true},
        {"puzzles", .is_number = true},
        {0},
    };
    Table table = {.columns = COLUMNS};
    for (StringId id = 0; id < ratings->themes.count; id++) {
        const char *theme = interned(&ratings->themes, id);
        table_add(&table, "%s", theme[0] != '\0' ? theme : "overall");
        table_add(&table, "%d", rating_points(ratings->items[id]));
        table_add(&table, "%.0f", ratings->items[id].deviation);
        table_add(&table, "%d", ratings->items[id].puzzles);
    }
    return table;
}
