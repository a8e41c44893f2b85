/* Filling the catalogue behind the index, on every core. Each round reads the bytes of a few parts
 * of the file, and then catalogues each part by itself while the index moves on. No thread outlives
 * its round, so nothing else need know of them. */
#include "db/loading.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/parallel.h"

enum {
    /* A part takes half a millisecond, so threads end a round at nearly the same time. */
    PART_BYTES = 64 * 1024,
    PARTS_PER_THREAD = 8,
    MOST_PARTS = PARTS_PER_THREAD * MOST_USEFUL_THREADS,

    /* So that the count is known early, and a save seldom has to wait for it. */
    GAMES_INDEXED_FOR_ONE_CATALOGUED = 4,
    PER_CENT_FOR_INDEX = 20,
};

/* Games that lie next to each other. */
typedef struct {
    Buffer bytes;
    RawGame *games; /* one that could not be read has no bytes */
    size_t count;
    size_t capacity;

    /* What they give, in the one that suits the file. */
    Catalogue catalogue;
    PuzzleCatalogue puzzles;
} Part;

struct Loader {
    Database *database;
    bool has_puzzles;
    Parser parsers[MOST_USEFUL_THREADS]; /* kept, since each learns the file's moves */
    Part parts[MOST_PARTS];
    size_t part_count;
    size_t index_wanted; /* how many games to index in this round */
};

static Loader *loader_new(Database *database)
{
    Loader *loader = memory_new(1, sizeof *loader);
    loader->database = database;
    loader->has_puzzles = database->puzzles != NULL;
    for (size_t i = 0; i < MOST_USEFUL_THREADS; i++) {
        loader->parsers[i] = parser_new(database->options);
    }
    return loader;
}

void loader_free(Loader *loader)
{
    if (loader == NULL) {
        return;
    }
    for (size_t i = 0; i < MOST_USEFUL_THREADS; i++) {
        parser_free(&loader->parsers[i]);
    }
    for (size_t i = 0; i < MOST_PARTS; i++) {
        buffer_free(&loader->parts[i].bytes);
        free(loader->parts[i].games);
    }
    free(loader);
}

static void add_game(Part *part, RawGame raw)
{
    part->games = memory_grow(part->games, &part->capacity, part->count + 1, sizeof raw);
    part->games[part->count++] = raw;
}

/* Where the games from `first` stop fitting into a part. */
static GameId end_of_part(const Database *database, GameId first)
{
    GameId end = first;
    while (end < database->entry_count && !database->entries[end].too_large &&
           database_entry_end(database, end) - database->entries[first].offset <= PART_BYTES) {
        end++;
    }
    return end;
}

/* Reads the games from `first` all at once. False if there is none that fits, or that fails. */
static bool read_together(const Database *database, GameId first, Part *part)
{
    GameId end = end_of_part(database, first);
    uint64_t start = database->entries[first].offset;
    Error ignored;
    buffer_clear(&part->bytes);
    if (end == first || !store_read(&database->store, start,
                                    (size_t)(database_entry_end(database, end - 1) - start),
                                    &part->bytes, &ignored)) {
        return false;
    }
    for (GameId id = first; id < end; id++) {
        uint64_t offset = database->entries[id].offset;
        Slice bytes = {buffer_text(&part->bytes) + (offset - start),
                       (size_t)(database_entry_end(database, id) - offset)};
        add_game(part, database_raw_game_in(database, id, bytes));
    }
    return true;
}

static void read_part(const Database *database, GameId first, Part *part)
{
    RawGame raw;
    Error ignored; /* opening the game will tell why */
    part->count = 0;
    if (!read_together(database, first, part)) {
        bool is_read = database_raw_game(database, first, &part->bytes, &raw, &ignored);
        add_game(part, is_read ? raw : (RawGame){0});
    }
}

static void catalogue_part(const Loader *loader, Part *part, Parser *parser)
{
    for (const RawGame *raw = part->games; raw < part->games + part->count; raw++) {
        if (raw->is_game) {
            parser_read(parser, raw);
        } else {
            game_reset(&parser->game);
            parser->state = GAME_UNREADABLE;
        }
        if (loader->has_puzzles) {
            puzzle_catalogue_add(&part->puzzles, &parser->game, parser->state);
        } else {
            catalogue_add(&part->catalogue, &parser->game, parser->state);
        }
    }
}

/* Only the first job touches the database. */
static void do_job(void *context, size_t index, size_t thread)
{
    Loader *loader = context;
    if (index == 0) {
        database_index_to(loader->database, loader->index_wanted);
    } else {
        catalogue_part(loader, &loader->parts[index - 1], &loader->parsers[thread]);
    }
}

static void run_round(Loader *loader)
{
    Database *database = loader->database;
    size_t first = database_catalogued_count(database);
    size_t next = first;
    for (loader->part_count = 0; loader->part_count < PARTS_PER_THREAD * parallel_thread_count() &&
                                 next < database->entry_count;) {
        Part *part = &loader->parts[loader->part_count++];
        read_part(database, (GameId)next, part);
        next += part->count;
    }

    loader->index_wanted =
        database->entry_count + (next - first + 1) * GAMES_INDEXED_FOR_ONE_CATALOGUED;
    parallel_run(1 + loader->part_count, do_job, loader);

    for (Part *part = loader->parts; part < loader->parts + loader->part_count; part++) {
        if (loader->has_puzzles) {
            puzzle_catalogue_take(&database->puzzles->catalogue, &part->puzzles);
        } else {
            catalogue_take(&database->catalogue, &part->catalogue);
        }
    }
}

void loading_advance(Database *database, Milliseconds deadline)
{
    if (loading_is_complete(database)) {
        return;
    }
    Loader *loader = database->loader != NULL ? database->loader : loader_new(database);
    for (size_t i = 0; i < MOST_USEFUL_THREADS; i++) {
        loader->parsers[i].options = database->options;
        loader->parsers[i].options.drop_comments = true;
    }
    do {
        run_round(loader);
    } while (!loading_is_complete(database) && monotonic_now() < deadline);

    database->loader = loader;
    if (loading_is_complete(database)) {
        loader_free(loader);
        database->loader = NULL;
    }
}

int loading_progress(const Database *database)
{
    double catalogued = database->entry_count > 0 ? (double)database_catalogued_count(database) /
                                                        (double)database->entry_count
                                                  : 1;
    return (int)(database_indexed_share(database) *
                 (PER_CENT_FOR_INDEX + (100 - PER_CENT_FOR_INDEX) * catalogued));
}
