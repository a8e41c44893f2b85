/* Filtering a database. */
#include "db/selection.h"

#include <stdlib.h>

#include "base/memory.h"
#include "db/loading.h"
#include "game/line.h"

enum {
    NO_COLUMN = -1,
    QUICK_GAMES_BETWEEN_LOOKS_AT_THE_TIME = 1024,
    /* A search of the catalogue alone is given time to finish, so that no half of it is drawn. */
    QUICK_SLICE_MS = 80,
};

/* How the catalogue answers one condition. */
struct CatalogueTest {
    bool exists;
    int columns[2];     /* Columns, or in a puzzle file one PuzzleTag */
    Buffer verdicts[2]; /* on each distinct value of the column, found when first needed */
    LineQuery query;
};

enum { UNTESTED, ACCEPTED, REJECTED };

static int column_of_tag(const char *tag)
{
    for (int column = 0; column < COLUMN_COUNT && tag != NULL; column++) {
        if (strcmp(tag, COLUMN_TAGS[column]) == 0) {
            return column;
        }
    }
    return NO_COLUMN;
}

static CatalogueTest catalogue_test_for(const Condition *condition)
{
    CatalogueTest test = {
        .columns = {column_of_tag(condition->tags[0]), column_of_tag(condition->tags[1])}};
    test.exists = test.columns[0] != NO_COLUMN || condition_is_on_position(condition) ||
                  condition->kind == FILTER_PLIES || condition->kind == FILTER_GAMES;
    if (condition_is_on_position(condition)) {
        test.query = line_query_for(&condition->pattern);
    }
    return test;
}

/* A position can only be ruled out there, so that test is not said to exist. */
static CatalogueTest puzzle_test_for(const Condition *condition)
{
    CatalogueTest test = {.columns = {NO_COLUMN, NO_COLUMN}};
    for (int tag = 0; tag < PUZZLE_TAG_COUNT && condition->tags[0] != NULL; tag++) {
        if (strcmp(condition->tags[0], PUZZLE_TAG_NAMES[tag]) == 0) {
            test.columns[0] = tag;
        }
    }
    test.exists = test.columns[0] != NO_COLUMN || condition->kind == FILTER_PLIES ||
                  condition->kind == FILTER_GAMES;
    return test;
}

void selection_restart(Selection *selection)
{
    for (size_t i = 0; selection->catalogue_tests != NULL && i < selection->filter.count; i++) {
        buffer_free(&selection->catalogue_tests[i].verdicts[0]);
        buffer_free(&selection->catalogue_tests[i].verdicts[1]);
    }
    free(selection->catalogue_tests);
    unique_free(&selection->seen);
    *selection = (Selection){
        .filter = selection->filter,
        .position_filter = selection->position_filter,
        .ids = selection->ids,
        .capacity = selection->capacity,
        .revision = selection->revision,
        .verdicts = selection->verdicts,
    };
}

void selection_free(Selection *selection)
{
    selection_restart(selection);
    filter_free(&selection->filter);
    free(selection->ids);
    buffer_free(&selection->verdicts);
    *selection = (Selection){0};
}

static bool value_passes(const Condition *condition, Buffer *verdicts, const StringTable *strings,
                         StringId value)
{
    if (value >= verdicts->length) {
        buffer_add_repeated(verdicts, UNTESTED, strings->count - verdicts->length);
    }
    if (verdicts->data[value] == UNTESTED) {
        verdicts->data[value] =
            condition_accepts(condition, interned(strings, value)) ? ACCEPTED : REJECTED;
    }
    return verdicts->data[value] == ACCEPTED;
}

static bool column_passes(const Condition *condition, CatalogueTest *test, size_t which,
                          const Catalogue *catalogue, GameId id)
{
    int column = test->columns[which];
    return value_passes(condition, &test->verdicts[which], &catalogue->strings[column],
                        catalogue->rows[id].values[column]);
}

static bool passes_catalogue_test(const Condition *condition, CatalogueTest *test,
                                  const Catalogue *catalogue, GameId id)
{
    Move next = NO_MOVE;
    if (test->columns[0] != NO_COLUMN) {
        bool first = column_passes(condition, test, 0, catalogue, id);
        return condition_is_settled_by(condition, first)
                   ? first
                   : column_passes(condition, test, 1, catalogue, id);
    }
    if (condition->kind == FILTER_PLIES) {
        const Row *row = &catalogue->rows[id];
        return row->state != GAME_UNREADABLE && condition_accepts_count(condition, row->plies);
    }
    return !condition_is_on_position(condition) ||
           main_lines_reach(&catalogue->lines, id, &test->query, &next);
}

static bool may_pass_puzzle_test(const Condition *condition, CatalogueTest *test,
                                 const PuzzleCatalogue *catalogue, GameId id)
{
    const PuzzleEntry *entry = &catalogue->entries[id];
    int tag = test->columns[0];
    if (tag != NO_COLUMN) {
        return value_passes(condition, &test->verdicts[0], &catalogue->strings[tag],
                            entry->values[tag]);
    }
    if (condition->kind == FILTER_PLIES) {
        return entry->state != GAME_UNREADABLE && condition_accepts_count(condition, entry->plies);
    }
    return !condition_is_on_position(condition) ||
           puzzle_catalogue_may_reach(catalogue, id, &condition->pattern);
}

static bool is_ruled_out(const Condition *condition, CatalogueTest *test, const Database *database,
                         GameId id)
{
    if (database->puzzles != NULL) {
        return !may_pass_puzzle_test(condition, test, &database->puzzles->catalogue, id);
    }
    return test->exists && !passes_catalogue_test(condition, test, &database->catalogue, id);
}

typedef struct {
    const Database *database;
    Parser parser;
    Buffer bytes;
    bool has_read; /* a game, since the time was last looked at */
} Search;

static bool passes_by_reading(Selection *selection, Search *search, GameId id)
{
    const Filter *filter = &selection->filter;
    const Game *game = &search->parser.game;
    Error error;
    search->has_read = true;
    if (!database_load(search->database, id, &search->bytes, &search->parser, &error)) {
        return false;
    }
    return filter_passes_game(filter, game, search->parser.state != GAME_UNREADABLE,
                              filter_has(filter, FILTER_UNIQUE) ? &selection->seen : NULL);
}

/* Whether a game is unique depends on the others, so that verdict cannot be kept. */
static bool passes_by_reading_once(Selection *selection, Search *search, GameId id)
{
    Buffer *verdicts = &selection->verdicts;
    if (id >= verdicts->length) {
        buffer_add_repeated(verdicts, UNTESTED, id + 1 - verdicts->length);
    }
    if (verdicts->data[id] == UNTESTED || filter_has(&selection->filter, FILTER_UNIQUE)) {
        verdicts->data[id] = passes_by_reading(selection, search, id) ? ACCEPTED : REJECTED;
    }
    return verdicts->data[id] == ACCEPTED;
}

static bool passes_position_filter(const PositionFilter *position_filter, const Database *database,
                                   GameId id)
{
    Move next = NO_MOVE;
    return !position_filter->is_set ||
           (database_game_reaches(database, id, &position_filter->query, &next) &&
            (position_filter->move == NO_MOVE || position_filter->move == next));
}

static bool passes_filter(Selection *selection, Search *search, GameId id)
{
    const Filter *filter = &selection->filter;
    if (filter->count == 0) {
        return true;
    }
    if (!filter_passes_number(filter, selection->looked_at)) {
        return false;
    }
    if (database_change(search->database, id) != NULL) {
        return passes_by_reading(selection, search, id);
    }

    bool needs_reading = false;
    for (size_t i = 0; i < filter->count; i++) {
        CatalogueTest *test = &selection->catalogue_tests[i];
        if (is_ruled_out(&filter->conditions[i], test, search->database, id)) {
            return false;
        }
        needs_reading |= !test->exists;
    }
    return !needs_reading || passes_by_reading_once(selection, search, id);
}

static void look_at(Selection *selection, Search *search, GameId id)
{
    if (!database_has(search->database, id)) {
        return;
    }
    selection->looked_at++;
    if (passes_position_filter(&selection->position_filter, search->database, id) &&
        passes_filter(selection, search, id)) {
        selection->ids =
            memory_grow(selection->ids, &selection->capacity, selection->count + 1, sizeof id);
        selection->ids[selection->count++] = id;
    }
}

/* False if the next game has not been catalogued yet, or there is none. */
static bool find_next(Selection *selection, const Database *database)
{
    if (selection->next == database_catalogued_count(database)) {
        if (!loading_is_complete(database)) {
            return false;
        }
        selection->next = FIRST_ADDED_GAME;
    }
    selection->is_complete = selection->next == database->next_added;
    return !selection->is_complete;
}

static void search_on(Selection *selection, const Database *database)
{
    Milliseconds start = monotonic_now();
    Search search = {.database = database, .parser = parser_new(database->options)};
    while (find_next(selection, database)) {
        look_at(selection, &search, selection->next++);
        if ((search.has_read || selection->next % QUICK_GAMES_BETWEEN_LOOKS_AT_THE_TIME == 0) &&
            monotonic_now() - start >= (search.has_read ? LOADING_SLICE_MS : QUICK_SLICE_MS)) {
            break;
        }
        search.has_read = false;
    }
    parser_free(&search.parser);
    buffer_free(&search.bytes);
}

void selection_advance(Selection *selection, Database *database)
{
    if (selection_is_stale(selection, database)) {
        selection->revision = database->revision;
        selection_restart(selection);
    }
    if (selection->catalogue_tests == NULL) {
        selection->catalogue_tests = memory_new(selection->filter.count, sizeof(CatalogueTest));
        for (size_t i = 0; i < selection->filter.count; i++) {
            const Condition *condition = &selection->filter.conditions[i];
            selection->catalogue_tests[i] = database->puzzles != NULL
                                                ? puzzle_test_for(condition)
                                                : catalogue_test_for(condition);
        }
    }

    if (!loading_is_complete(database)) {
        loading_advance(database, monotonic_now() + LOADING_SLICE_MS);
    }
    search_on(selection, database);
}

int selection_progress(const Selection *selection, const Database *database)
{
    size_t catalogued = database_catalogued_count(database);
    int loaded = loading_progress(database);
    return selection->next < catalogued ? (int)((uint64_t)loaded * selection->next / catalogued)
                                        : loaded;
}

NodeId selection_find_match(const Selection *selection, const Game *game)
{
    if (selection->position_filter.is_set) {
        NodeId node = exact_position_find(&selection->position_filter.query.sought, game);
        return node != NO_NODE ? node : ROOT_NODE;
    }
    NodeId latest = ROOT_NODE;
    for (size_t i = 0; i < selection->filter.count; i++) {
        NodeId node = condition_find(&selection->filter.conditions[i], game);
        if (node != NO_NODE && line_length(game, node) > line_length(game, latest)) {
            latest = node;
        }
    }
    return latest;
}
