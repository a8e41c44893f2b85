/* Each game gets a small whole number to be sorted by, so that a million games are sorted by
 * counting. Only the distinct values of a column are ever compared. */
#include "db/sort.h"

#include <limits.h>
#include <stdlib.h>

#include "base/fold.h"
#include "base/memory.h"
#include "game/tags.h"
#include "query/occasion.h"
#include "query/tag_value.h"

const char *const SORT_KEY_NAMES[SORT_KEY_COUNT] = {"number", "white", "black", "result", "date",
                                                    "round",  "eco",   "event", "elo",    "plies"};

static bool refuse_order(Error *error)
{
    return FAIL(error, "games sort by number, white, black, result, date, round, eco, event, elo "
                       "or plies; a '-' in front reverses that");
}

static bool add_level(SortOrder *order, Slice word, Error *error)
{
    bool is_reversed = slice_take_prefix(&word, "-");
    size_t key = 0;
    while (key < SORT_KEY_COUNT && !slice_is_ignoring_case(word, SORT_KEY_NAMES[key])) {
        key++;
    }
    if (key == SORT_KEY_COUNT) {
        return refuse_order(error);
    }
    for (size_t i = 0; i < order->count; i++) {
        if (order->levels[i].key == key) {
            return FAIL(error, "the order has %s twice", SORT_KEY_NAMES[key]);
        }
    }
    order->levels[order->count++] = (SortLevel){(SortKey)key, is_reversed};
    return true;
}

bool sort_order_read(Slice text, SortOrder *order, Error *error)
{
    *order = (SortOrder){0};
    while (text.length > 0) {
        for (Slice words = slice_trim(slice_take_until(&text, ',')); words.length > 0;) {
            if (!add_level(order, slice_take_word(&words), error)) {
                return false;
            }
        }
    }
    return order->count > 0 || refuse_order(error);
}

/* The games to sort. */
typedef struct {
    const GameId *ids;
    size_t count;
    Catalogue *catalogue;
    const Database *database; /* NULL if the catalogue is all that there is */
} Games;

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
    if (column == COLUMN_ROUND) {
        occasion_add_round(out, value);
    } else if (column != COLUMN_DATE) {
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

static Row row_of(const Games *games, size_t index)
{
    GameId id = games->ids[index];
    const Change *change = games->database != NULL ? database_change(games->database, id) : NULL;
    return change != NULL ? catalogue_row_for(games->catalogue, change->game, GAME_WHOLE)
                          : games->catalogue->rows[id];
}

static bool are_puzzles(const Games *games)
{
    return games->database != NULL && games->database->puzzles != NULL;
}

/* False for a key that is a number already. */
static bool find_column(SortKey key, Column *column)
{
    static const Column COLUMNS[SORT_KEY_COUNT] = {
        [SORT_WHITE] = COLUMN_WHITE, [SORT_BLACK] = COLUMN_BLACK, [SORT_RESULT] = COLUMN_RESULT,
        [SORT_DATE] = COLUMN_DATE,   [SORT_ECO] = COLUMN_ECO,     [SORT_EVENT] = COLUMN_EVENT,
        [SORT_ROUND] = COLUMN_ROUND,
    };
    *column = COLUMNS[key];
    return key != SORT_NUMBER && key != SORT_ELO && key != SORT_PLIES;
}

/* A changed game may add values to the column, so they are ranked only after all are known. */
static void fill_with_ranks(uint32_t *keys, const Games *games, Column column)
{
    for (size_t i = 0; i < games->count; i++) {
        keys[i] = row_of(games, i).values[column];
    }
    replace_with_ranks(keys, games->count, &games->catalogue->strings[column], column);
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

static uint32_t number_of(const Games *games, size_t index, SortKey key)
{
    if (are_puzzles(games)) {
        return puzzle_number(games->database, games->ids[index], key);
    }
    Row row = row_of(games, index);
    return key == SORT_ELO ? (uint32_t)row.ratings[WHITE] + row.ratings[BLACK] : row.plies;
}

static void fill_with_keys(uint32_t *keys, const Games *games, SortKey key)
{
    Column column = COLUMN_WHITE;
    if (!find_column(key, &column)) {
        for (size_t i = 0; i < games->count; i++) {
            keys[i] = key == SORT_NUMBER ? (uint32_t)i : number_of(games, i, key);
        }
    } else if (are_puzzles(games)) {
        fill_with_puzzle_ranks(keys, games->ids, games->count, column, games->database);
    } else {
        fill_with_ranks(keys, games, column);
    }
}

static void fill_with_moments(uint32_t *keys, const Games *games)
{
    for (size_t i = 0; i < games->count; i++) {
        keys[i] = are_puzzles(games) ? 0 : row_of(games, i).moment;
    }
}

enum { DIGIT_BITS = 16, DIGIT_VALUES = 1 << DIGIT_BITS };

static void sort_by_digit(uint32_t *indexes, size_t count, const uint32_t *keys, unsigned shift)
{
    uint32_t *places = memory_new(DIGIT_VALUES + 1, sizeof *places);
    for (size_t i = 0; i < count; i++) {
        places[(keys[i] >> shift) % DIGIT_VALUES + 1]++;
    }
    for (size_t digit = 1; digit < DIGIT_VALUES; digit++) {
        places[digit] += places[digit - 1];
    }

    uint32_t *unsorted = memory_clone(indexes, count * sizeof *indexes);
    for (size_t i = 0; i < count; i++) {
        indexes[places[(keys[unsorted[i]] >> shift) % DIGIT_VALUES]++] = unsorted[i];
    }
    free(unsorted);
    free(places);
}

/* A stable sort of indexes into `keys`, which it uses up. */
static void sort_by_keys(uint32_t *indexes, size_t count, uint32_t *keys, bool is_reversed)
{
    uint32_t highest = 0;
    for (size_t i = 0; i < count; i++) {
        highest = keys[i] > highest ? keys[i] : highest;
    }
    for (size_t i = 0; i < count && is_reversed; i++) {
        keys[i] = highest - keys[i];
    }
    for (unsigned shift = 0; (uint64_t)highest >> shift > 0; shift += DIGIT_BITS) {
        sort_by_digit(indexes, count, keys, shift);
    }
}

/* Each pass keeps the order of its ties, so the last level is sorted first. */
static void sort(const Games *games, const SortOrder *order, GameId *sorted)
{
    size_t count = games->count;
    uint32_t *keys = memory_new(count, sizeof *keys);
    uint32_t *indexes = memory_new(count, sizeof *indexes);
    fill_with_keys(indexes, games, SORT_NUMBER);
    for (size_t i = order->count; i > 0; i--) {
        SortLevel level = order->levels[i - 1];
        if (level.key == SORT_DATE) {
            fill_with_moments(keys, games);
            sort_by_keys(indexes, count, keys, level.is_reversed);
        }
        fill_with_keys(keys, games, level.key);
        sort_by_keys(indexes, count, keys, level.is_reversed);
    }

    /* `sorted` may be the ids themselves. */
    for (size_t i = 0; i < count; i++) {
        indexes[i] = games->ids[indexes[i]];
    }
    for (size_t i = 0; i < count; i++) {
        sorted[i] = indexes[i];
    }
    free(indexes);
    free(keys);
}

void sort_games(GameId *ids, size_t count, const SortOrder *order, Database *database)
{
    sort(&(Games){ids, count, &database->catalogue, database}, order, ids);
}

void sort_rows(GameId *ids, size_t count, const SortOrder *order, Catalogue *catalogue)
{
    sort(&(Games){ids, count, catalogue, NULL}, order, ids);
}

/* A Row, and then for each of the order's columns its number and its text. */
void sort_pack_row(const Game *game, bool is_puzzle, const SortOrder *order, Buffer *out)
{
    Summary summary = summary_of(game);
    Row row = catalogue_numbers_for(game, &summary, GAME_WHOLE);
    if (is_puzzle) {
        row.ratings[WHITE] = tag_value_rating(game_tag(game, "Rating"));
    }
    buffer_add_slice(out, (Slice){(const char *)&row, sizeof row});
    for (size_t i = 0; i < order->count; i++) {
        Column column = COLUMN_WHITE;
        if (find_column(order->levels[i].key, &column)) {
            buffer_add_char(out, (char)column);
            buffer_add(out, summary.values[column]);
            buffer_add_char(out, '\0');
        }
    }
}

void sort_add_row(Catalogue *catalogue, Slice packed)
{
    Row row;
    memcpy(&row, packed.data, sizeof row);
    for (Slice rest = slice_drop(packed, sizeof row); rest.length > 0;) {
        Column column = (Column)rest.data[0];
        rest = slice_drop(rest, 1);
        row.values[column] =
            intern_bytes(&catalogue->strings[column], slice_take_until(&rest, '\0'));
    }
    catalogue_add_row(catalogue, row);
}
