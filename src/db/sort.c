/* Each game gets a small whole number to be sorted by, so that a million games are sorted by
 * counting. Only the distinct values of a column are ever compared. */
#include "db/sort.h"

#include <limits.h>
#include <stdlib.h>

#include "base/fold.h"
#include "base/memory.h"
#include "query/tag_value.h"

const char *const SORT_KEY_NAMES[SORT_KEY_COUNT] = {"number", "white", "black", "result", "date",
                                                    "eco",    "event", "elo",   "plies"};

typedef struct {
    size_t start; /* of the text to compare, in a buffer that may still move */
    const char *text;
    StringId id;
} Value;

static int compare_values(const void *a, const void *b)
{
    return strcmp(((const Value *)a)->text, ((const Value *)b)->text);
}

static void add_comparable(Buffer *out, Column column, const char *value)
{
    Range days;
    if (column != COLUMN_DATE) {
        fold_add(out, slice_of(value));
    } else if (tag_value_date(slice_of(value), &days)) {
        /* A year comes before its first month, and a month before its first day. */
        buffer_printf(out, "%08d%010d", days.least, INT_MAX - days.most);
    }
    buffer_add_char(out, '\0');
}

/* The place of each of the column's values among them all. The caller frees it. */
static uint32_t *rank_values(const StringTable *strings, Column column)
{
    Value *values = memory_new(strings->count, sizeof *values);
    Buffer texts = {0};
    for (StringId id = 0; id < strings->count; id++) {
        values[id] = (Value){texts.length, NULL, id};
        add_comparable(&texts, column, interned(strings, id));
    }
    for (size_t i = 0; i < strings->count; i++) {
        values[i].text = texts.data + values[i].start;
    }
    qsort(values, strings->count, sizeof *values, compare_values);

    uint32_t *ranks = memory_new(strings->count, sizeof *ranks);
    for (size_t i = 1; i < strings->count; i++) {
        ranks[values[i].id] =
            ranks[values[i - 1].id] + (compare_values(&values[i - 1], &values[i]) != 0);
    }
    buffer_free(&texts);
    free(values);
    return ranks;
}

static void replace_with_ranks(StringId *keys, size_t count, const StringTable *strings,
                               Column column)
{
    uint32_t *ranks = rank_values(strings, column);
    for (size_t i = 0; i < count; i++) {
        keys[i] = ranks[keys[i]];
    }
    free(ranks);
}

static Row row_of(Database *database, GameId id)
{
    const Change *change = database_change(database, id);
    return change != NULL ? catalogue_row_for(&database->catalogue, &change->game, GAME_WHOLE)
                          : database->catalogue.rows[id];
}

/* False for a key that is a number already. */
static bool find_column(SortKey key, Column *column)
{
    static const Column COLUMNS[SORT_KEY_COUNT] = {
        [SORT_WHITE] = COLUMN_WHITE, [SORT_BLACK] = COLUMN_BLACK, [SORT_RESULT] = COLUMN_RESULT,
        [SORT_DATE] = COLUMN_DATE,   [SORT_ECO] = COLUMN_ECO,     [SORT_EVENT] = COLUMN_EVENT,
    };
    *column = COLUMNS[key];
    return key != SORT_NUMBER && key != SORT_ELO && key != SORT_PLIES;
}

/* A changed game may add values to the column, so they are ranked only after all are known. */
static void fill_with_ranks(uint32_t *keys, const GameId *ids, size_t count, Column column,
                            Database *database)
{
    for (size_t i = 0; i < count; i++) {
        keys[i] = row_of(database, ids[i]).values[column];
    }
    replace_with_ranks(keys, count, &database->catalogue.strings[column], column);
}

static uint32_t puzzle_number(const Database *database, GameId id, SortKey key)
{
    if (database_change(database, id) != NULL) {
        Summary summary = database_summary(database, id);
        return key == SORT_ELO ? tag_value_rating(summary.rating) : (uint32_t)summary.plies;
    }
    const PuzzleCatalogue *catalogue = &database->puzzles->catalogue;
    return key == SORT_ELO
               ? tag_value_rating(puzzle_catalogue_value(catalogue, id, PUZZLE_TAG_RATING))
               : catalogue->entries[id].plies;
}

/* A puzzle file's catalogue has none of the columns. Only the id has to be read, since an unchanged
 * puzzle has no players, result, date or ECO code. */
static void fill_with_puzzle_ranks(uint32_t *keys, const GameId *ids, size_t count, Column column,
                                   const Database *database)
{
    StringTable strings = {0};
    StringId unknown = intern(&strings, column == COLUMN_RESULT ? "*" : "");
    for (size_t i = 0; i < count; i++) {
        bool has_value = column == COLUMN_EVENT || database_change(database, ids[i]) != NULL;
        keys[i] = has_value ? intern(&strings, database_summary(database, ids[i]).values[column])
                            : unknown;
    }
    replace_with_ranks(keys, count, &strings, column);
    intern_free(&strings);
}

static uint32_t number_of(Database *database, GameId id, SortKey key)
{
    if (database->puzzles != NULL) {
        return puzzle_number(database, id, key);
    }
    Row row = row_of(database, id);
    return key == SORT_ELO ? (uint32_t)row.ratings[WHITE] + row.ratings[BLACK] : row.plies;
}

/* The caller frees them. */
static uint32_t *keys_for(const GameId *ids, size_t count, SortKey key, Database *database)
{
    uint32_t *keys = memory_new(count, sizeof *keys);
    Column column = COLUMN_WHITE;
    if (!find_column(key, &column)) {
        for (size_t i = 0; i < count; i++) {
            keys[i] = key == SORT_NUMBER ? (uint32_t)i : number_of(database, ids[i], key);
        }
    } else if (database->puzzles != NULL) {
        fill_with_puzzle_ranks(keys, ids, count, column, database);
    } else {
        fill_with_ranks(keys, ids, count, column, database);
    }
    return keys;
}

void sort_games(GameId *ids, size_t count, SortOrder order, Database *database)
{
    uint32_t *keys = keys_for(ids, count, order.key, database);
    uint32_t highest = 0;
    for (size_t i = 0; i < count; i++) {
        highest = keys[i] > highest ? keys[i] : highest;
    }

    uint32_t *places = memory_new((size_t)highest + 2, sizeof *places);
    for (size_t i = 0; i < count; i++) {
        keys[i] = order.is_reversed ? highest - keys[i] : keys[i];
        places[keys[i] + 1]++;
    }
    for (size_t key = 1; key <= highest; key++) {
        places[key] += places[key - 1];
    }

    GameId *unsorted = memory_clone(ids, count * sizeof *ids);
    for (size_t i = 0; i < count; i++) {
        ids[places[keys[i]]++] = unsorted[i];
    }
    free(unsorted);
    free(places);
    free(keys);
}
