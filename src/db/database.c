/* A file's games and the changes laid over them. */
#include "db/database.h"

#include <stdlib.h>

#include "base/memory.h"
#include "db/indexer.h"
#include "game/line.h"

enum { SHOWN_OF_LARGE_GAME = 200 };

void changes_free(Change *changes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        game_free(&changes[i].game);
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

void database_free(Database *database)
{
    if (database == NULL) {
        return;
    }
    changes_free(database->changes, database->change_count);
    changes_free(database->saved, database->saved_count);
    free(database->entries);
    indexer_free(database->indexer);
    free(database->failure);
    catalogue_free(&database->catalogue);
    store_free(&database->store);
    free(database->path);
    free(database->name);
    free(database);
}

static bool removes_own_game(const Change *change)
{
    return change->id < FIRST_ADDED_GAME && change->kind == CHANGE_DELETED;
}

static bool adds_game(const Change *change)
{
    return change->id >= FIRST_ADDED_GAME && change->kind == CHANGE_REPLACED;
}

size_t database_index_of(const Database *database, GameId id)
{
    size_t index = id < FIRST_ADDED_GAME ? id : database->entry_count;
    for (size_t i = 0; i < database->change_count && database->changes[i].id < id; i++) {
        if (adds_game(&database->changes[i])) {
            index++;
        } else if (removes_own_game(&database->changes[i])) {
            index--;
        }
    }
    return index;
}

size_t database_count(const Database *database)
{
    return database_index_of(database, database->next_added);
}

/* Deleted games push `index` up towards an id; past the file's own, added games count it down. */
GameId database_id_at(const Database *database, size_t index)
{
    for (size_t i = 0; i < database->change_count; i++) {
        const Change *change = &database->changes[i];
        if (removes_own_game(change) && change->id <= index) {
            index++;
        } else if (adds_game(change) && index == database->entry_count) {
            return change->id;
        } else if (adds_game(change) && index > database->entry_count) {
            index--;
        }
    }
    return (GameId)index;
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

    Change displaced = database->changes[place];
    database->changes[place] = *change;
    *change = displaced;
    database->revision++;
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

    *raw = (RawGame){
        .bytes = buffer_slice(bytes),
        .lead = entry->lead,
        .offset = entry->offset,
        .place = {entry->line, entry->column},
        .number = database_index_of(database, id) + 1,
        .encoding = {entry->page, (Certainty)entry->certainty},
        .too_large = entry->too_large,
        .is_game = true,
    };
    return true;
}

bool database_load(const Database *database, GameId id, Buffer *bytes, Parser *parser, Error *error)
{
    const Change *change = database_change(database, id);
    if (change != NULL) {
        parser_adopt(parser, &change->game);
        return true;
    }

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

Summary database_summary(const Database *database, GameId id)
{
    const Change *change = database_change(database, id);
    return change != NULL ? summary_of(&change->game) : catalogue_summary(&database->catalogue, id);
}

bool database_game_reaches(const Database *database, GameId id, const LineQuery *query, Move *next)
{
    const Change *change = database_change(database, id);
    if (change == NULL) {
        return main_lines_reach(&database->catalogue.lines, id, query, next);
    }
    NodeId node = pattern_find(&query->pattern, &change->game);
    *next = node != NO_NODE ? line_next_move(&change->game, node) : NO_MOVE;
    return node != NO_NODE;
}
