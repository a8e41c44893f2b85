/* A file's games and the changes laid over them. */
#include "db/database.h"

#include <stdlib.h>

#include "base/memory.h"
#include "db/indexer.h"
#include "db/loading.h"
#include "game/line.h"

enum { SHOWN_OF_LARGE_GAME = 200 };

Change change_to(GameId id, Game game)
{
    return (Change){id, CHANGE_REPLACED, memory_clone(&game, sizeof game)};
}

void change_free(Change *change)
{
    if (change->game != NULL) {
        game_free(change->game);
        free(change->game);
        change->game = NULL;
    }
}

void changes_free(Change *changes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        change_free(&changes[i]);
    }
    free(changes);
}

Database *database_new(void)
{
    Database *database = memory_new(1, sizeof *database);
    database->store = store_empty();
    database->next_added = FIRST_ADDED_GAME;
    database->first_unsaved = FIRST_ADDED_GAME;
    return database;
}

static void puzzles_free(Puzzles *puzzles)
{
    if (puzzles != NULL) {
        puzzle_catalogue_free(&puzzles->catalogue);
        parser_free(&puzzles->parser);
        buffer_free(&puzzles->bytes);
        free(puzzles);
    }
}

void database_free(Database *database)
{
    if (database == NULL) {
        return;
    }
    changes_free(database->changes, database->change_count);
    changes_free(database->saved, database->saved_count);
    free(database->deleted.ids);
    free(database->added.ids);
    free(database->entries);
    free(database->encoding);
    indexer_free(database->indexer);
    loader_free(database->loader);
    free(database->failure);
    catalogue_free(&database->catalogue);
    puzzles_free(database->puzzles);
    store_free(&database->store);
    free(database->path);
    free(database->origin);
    free(database->name);
    free(database);
}

/* How many of the ids are lower than `id`. */
static size_t id_set_rank(const IdSet *set, GameId id)
{
    size_t low = 0;
    for (size_t high = set->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (set->ids[middle] < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void id_set_update(IdSet *set, GameId id, bool belongs)
{
    size_t place = id_set_rank(set, id);
    bool is_there = place < set->count && set->ids[place] == id;
    if (belongs && !is_there) {
        set->ids = memory_grow(set->ids, &set->capacity, set->count + 1, sizeof id);
        memmove(&set->ids[place + 1], &set->ids[place], (set->count - place) * sizeof id);
        set->ids[place] = id;
        set->count++;
    } else if (!belongs && is_there) {
        set->count--;
        memmove(&set->ids[place], &set->ids[place + 1], (set->count - place) * sizeof id);
    }
}

static size_t count_own_games(const Database *database)
{
    return database->entry_count - database->deleted.count;
}

size_t database_index_of(const Database *database, GameId id)
{
    return id < FIRST_ADDED_GAME ? id - id_set_rank(&database->deleted, id)
                                 : count_own_games(database) + id_set_rank(&database->added, id);
}

size_t database_count(const Database *database)
{
    return count_own_games(database) + database->added.count;
}

/* How many deleted games lie before the game at `index`. The nth has `id - n` games before it. */
static size_t count_deleted_before(const IdSet *deleted, size_t index)
{
    size_t low = 0;
    for (size_t high = deleted->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (deleted->ids[middle] - middle <= index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

GameId database_id_at(const Database *database, size_t index)
{
    size_t own_games = count_own_games(database);
    if (index >= own_games && index < database_count(database)) {
        return database->added.ids[index - own_games];
    }
    return (GameId)(index + count_deleted_before(&database->deleted, index));
}

/* Where the change to `id` is, or would go. */
static size_t change_place(const Change *changes, size_t count, GameId id)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (changes[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Change *changes_find(const Change *changes, size_t count, GameId id)
{
    size_t place = change_place(changes, count, id);
    bool found = place < count && changes[place].id == id && changes[place].kind != CHANGE_NONE;
    return found ? &changes[place] : NULL;
}

const Change *database_change(const Database *database, GameId id)
{
    if (database->change_count == 0 || id < database->changes[0].id) {
        return NULL; /* a search asks this of every game */
    }
    return changes_find(database->changes, database->change_count, id);
}

bool database_has(const Database *database, GameId id)
{
    const Change *change = database_change(database, id);
    return change != NULL ? change->kind == CHANGE_REPLACED : id < database->entry_count;
}

GameId database_new_id(Database *database)
{
    database_index_all(database);
    return database->next_added++;
}

void database_swap(Database *database, Change *change)
{
    size_t place = change_place(database->changes, database->change_count, change->id);
    if (place == database->change_count || database->changes[place].id != change->id) {
        database->changes = memory_grow(database->changes, &database->change_capacity,
                                        database->change_count + 1, sizeof(Change));
        memmove(&database->changes[place + 1], &database->changes[place],
                (database->change_count - place) * sizeof(Change));
        database->change_count++;
        database->changes[place] = (Change){.id = change->id, .kind = CHANGE_NONE};
    }

    if (change->id < FIRST_ADDED_GAME) {
        id_set_update(&database->deleted, change->id, change->kind == CHANGE_DELETED);
    } else {
        id_set_update(&database->added, change->id, change->kind == CHANGE_REPLACED);
    }
    Change displaced = database->changes[place];
    database->changes[place] = *change;
    *change = displaced;
    database->revision++;
}

/* An entry for the text above a game, which then has none: a byte order mark must stay first. */
static Entry split_off_lead(const Database *database, Entry *entry)
{
    Entry lead = *entry;
    lead.too_large = false;

    Buffer bytes = {0};
    Error ignored; /* only the game's line number would be wrong */
    TextPlace place = {entry->line, entry->column};
    store_read(&database->store, entry->offset, entry->lead, &bytes, &ignored);
    text_place_advance(&place, text_extent(buffer_slice(&bytes)));
    buffer_free(&bytes);

    entry->offset += entry->lead;
    entry->line = place.line;
    entry->lead = 0;
    return lead;
}

void database_insert_gaps(Database *database, const GameId *before, size_t count)
{
    size_t total = database->entry_count + count;
    Entry *entries = memory_new(total + 1, sizeof(Entry));
    database->saved = memory_new(count + 1, sizeof(Change));
    size_t gaps = 0;
    for (GameId old = 0; old < database->entry_count; old++) {
        Entry entry = database->entries[old];
        for (; gaps < count && before[gaps] == old; gaps++) {
            Change gap = {.id = old + (GameId)gaps, .kind = CHANGE_DELETED};
            entries[gap.id] = split_off_lead(database, &entry);
            database->saved[database->saved_count++] = gap;
            database_swap(database, &gap);
        }
        entries[old + gaps] = entry;
    }
    free(database->entries);
    database->entries = entries;
    database->entry_count = total;
    database->entry_capacity = total;
}

Database *database_of_edits(const Database *database)
{
    Database *edits = database_new();
    for (size_t i = 0; i < database->change_count; i++) {
        const Change *change = &database->changes[i];
        if (change->kind == CHANGE_REPLACED) {
            Change copy = change_to(database_new_id(edits), game_clone(change->game));
            database_swap(edits, &copy);
        }
    }
    return edits;
}

RawGame database_raw_game_in(const Database *database, GameId id, Slice bytes)
{
    const Entry *entry = &database->entries[id];
    return (RawGame){
        .bytes = bytes,
        .lead = entry->lead,
        .offset = entry->offset,
        .place = {entry->line, entry->column},
        .number = database_index_of(database, id) + 1,
        .encoding = {entry->page, (Certainty)entry->certainty},
        .puzzle_layout = database->puzzles != NULL ? &database->puzzles->layout : NULL,
        .too_large = entry->too_large,
        .is_game = true,
    };
}

bool database_raw_game(const Database *database, GameId id, Buffer *bytes, RawGame *raw,
                       Error *error)
{
    const Entry *entry = &database->entries[id];
    size_t length = entry->too_large ? SHOWN_OF_LARGE_GAME
                                     : (size_t)(database_entry_end(database, id) - entry->offset);
    buffer_clear(bytes);
    if (!store_read(&database->store, entry->offset, length, bytes, error)) {
        return false;
    }
    *raw = database_raw_game_in(database, id, buffer_slice(bytes));
    return true;
}

bool database_load(const Database *database, GameId id, Buffer *bytes, Parser *parser, Error *error)
{
    const Change *change = database_change(database, id);
    if (change != NULL) {
        parser_adopt(parser, change->game);
        return true;
    }
    return database_load_original(database, id, bytes, parser, error);
}

bool database_load_original(const Database *database, GameId id, Buffer *bytes, Parser *parser,
                            Error *error)
{
    RawGame raw;
    if (!database_raw_game(database, id, bytes, &raw, error)) {
        return false;
    }
    /* The text above a game belongs to the file, and a save leaves it where it is. */
    text_place_advance(&raw.place, text_extent((Slice){raw.bytes.data, raw.lead}));
    raw.bytes = slice_drop(raw.bytes, raw.lead);
    parser->options = database->options;
    parser_read(parser, &raw);
    return true;
}

GameState database_original_state(const Database *database, GameId id)
{
    return database->puzzles != NULL ? (GameState)database->puzzles->catalogue.entries[id].state
                                     : (GameState)database->catalogue.rows[id].state;
}

/* Good until the next call. */
static const Game *read_puzzle(const Database *database, GameId id)
{
    Puzzles *puzzles = database->puzzles;
    Error ignored; /* opening the game will tell of it */
    if (!database_load_original(database, id, &puzzles->bytes, &puzzles->parser, &ignored)) {
        game_reset(&puzzles->parser.game);
    }
    return &puzzles->parser.game;
}

Summary database_summary(const Database *database, GameId id)
{
    const Change *change = database_change(database, id);
    if (database->puzzles != NULL) {
        return summary_of_puzzle(change != NULL ? change->game : read_puzzle(database, id));
    }
    return change != NULL ? summary_of(change->game) : catalogue_summary(&database->catalogue, id);
}

static bool game_reaches(const Game *game, const ExactPosition *sought, Move *next)
{
    NodeId node = exact_position_find(sought, game);
    *next = node != NO_NODE ? line_next_move(game, node) : NO_MOVE;
    return node != NO_NODE;
}

bool database_game_reaches(const Database *database, GameId id, const LineQuery *query, Move *next)
{
    const Change *change = database_change(database, id);
    if (change != NULL) {
        return game_reaches(change->game, &query->sought, next);
    }
    if (database->puzzles != NULL) {
        return puzzle_catalogue_may_reach(&database->puzzles->catalogue, id, &query->sought) &&
               game_reaches(read_puzzle(database, id), &query->sought, next);
    }
    return main_lines_reach(&database->catalogue.lines, id, query, next);
}

bool database_has_variations(const Database *database, GameId id)
{
    return database_change(database, id) != NULL ||
           (database->puzzles == NULL && database->catalogue.lines.signatures[id].has_variations);
}
