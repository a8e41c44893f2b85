/* Filtering a database. */
#include "db/selection.h"

#include <stdlib.h>

#include "base/memory.h"
#include "db/loading.h"

enum {
    QUICK_GAMES_BETWEEN_LOOKS_AT_THE_TIME = 1024,
    /* A search of the catalogue alone is given time to finish, so that no half of it is drawn. */
    QUICK_SLICE_MS = 80,
};

void selection_restart(Selection *selection)
{
    catalogue_filter_free(selection->known);
    unique_free(&selection->taken.seen);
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

typedef struct {
    const Database *database;
    Parser parser;
    Buffer bytes;
    bool has_read; /* the game that is being looked at */
} Search;

/* False if it cannot be read. */
static bool read_game(Search *search, GameId id)
{
    Error ignored;
    search->has_read = true;
    return database_load(search->database, id, &search->bytes, &search->parser, &ignored);
}

static bool passes_by_reading(const Selection *selection, Search *search, GameId id)
{
    return read_game(search, id) &&
           filter_passes(&selection->filter, &search->parser.game, selection->looked_at,
                         search->parser.state != GAME_UNREADABLE);
}

/* A game's number changes when another is deleted, so a verdict that rests on it is not kept. */
static bool passes_by_reading_once(Selection *selection, Search *search, GameId id)
{
    Buffer *verdicts = &selection->verdicts;
    if (id >= verdicts->length) {
        buffer_add_repeated(verdicts, TRUTH_UNKNOWN, id + 1 - verdicts->length);
    }
    if (verdicts->data[id] == TRUTH_UNKNOWN || filter_has(&selection->filter, FILTER_GAMES)) {
        verdicts->data[id] = (char)truth_of(passes_by_reading(selection, search, id));
    }
    return verdicts->data[id] == TRUTH_YES;
}

static bool passes_filter(Selection *selection, Search *search, GameId id)
{
    const Filter *filter = &selection->filter;
    if (filter->count == 0) {
        return true;
    }
    if (database_change(search->database, id) != NULL) {
        return passes_by_reading(selection, search, id);
    }
    Truth truth = catalogue_filter_judge(selection->known, filter, id, selection->looked_at);
    return truth == TRUTH_UNKNOWN ? passes_by_reading_once(selection, search, id)
                                  : truth == TRUTH_YES;
}

static bool passes_position_filter(const Selection *selection, Search *search, GameId id)
{
    const PositionFilter *wanted = &selection->position_filter;
    if (!wanted->is_set) {
        return true;
    }
    if (selection->filter.in_variations && database_has_variations(search->database, id)) {
        return read_game(search, id) &&
               exact_position_find_in_tree(&wanted->query.sought, &search->parser.game,
                                           wanted->move) != NO_NODE;
    }
    Move next = NO_MOVE;
    return database_game_reaches(search->database, id, &wanted->query, &next) &&
           (wanted->move == NO_MOVE || wanted->move == next);
}

static bool is_taken(Selection *selection, Search *search, GameId id)
{
    const Filter *filter = &selection->filter;
    if (!filter_depends_on_order(filter)) {
        return true;
    }
    bool has_moves = filter->is_unique && (search->has_read || read_game(search, id)) &&
                     search->parser.state != GAME_UNREADABLE;
    return filter_take(filter, &selection->taken, has_moves ? &search->parser.game : NULL);
}

static void look_at(Selection *selection, Search *search, GameId id)
{
    if (!database_has(search->database, id)) {
        return;
    }
    selection->looked_at++;
    if (!filter_has_enough(&selection->filter, &selection->taken) &&
        passes_position_filter(selection, search, id) && passes_filter(selection, search, id) &&
        is_taken(selection, search, id)) {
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
    if (selection->known == NULL) {
        selection->known = catalogue_filter_new(&selection->filter, database);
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

NodeId selection_find_match(const Selection *selection, const Game *game, size_t number)
{
    const PositionFilter *wanted = &selection->position_filter;
    NodeId node = NO_NODE;
    if (!wanted->is_set) {
        node = filter_find_match(&selection->filter, game, number);
    } else if (selection->filter.in_variations) {
        node = exact_position_find_in_tree(&wanted->query.sought, game, wanted->move);
    } else {
        node = exact_position_find(&wanted->query.sought, game);
    }
    return node != NO_NODE ? node : ROOT_NODE;
}
