/* Filling the catalogue behind the index. */
#include "db/loading.h"

enum {
    GAMES_BETWEEN_LOOKS_AT_THE_TIME = 32,
    /* So that the count is known early, and a save seldom has to wait for it. */
    GAMES_INDEXED_FOR_ONE_CATALOGUED = 16,
    PER_CENT_FOR_INDEX = 20,
};

static void add_next_game(Database *database, Parser *parser, Buffer *bytes)
{
    RawGame raw;
    Error error;
    GameId id = (GameId)database_catalogued_count(database);
    if (database_raw_game(database, id, bytes, &raw, &error)) {
        parser_read(parser, &raw);
    } else {
        game_reset(&parser->game); /* opening the game will tell why */
        parser->state = GAME_UNREADABLE;
    }
    if (database->puzzles != NULL) {
        puzzle_catalogue_add(&database->puzzles->catalogue, &parser->game, parser->state);
    } else {
        catalogue_add(&database->catalogue, &parser->game, parser->state);
    }
}

void loading_advance(Database *database, Milliseconds deadline)
{
    ParseOptions options = database->options;
    options.drop_comments = true;
    Parser parser = parser_new(options);
    Buffer bytes = {0};
    while (!loading_is_complete(database)) {
        size_t next = database_catalogued_count(database);
        database_index_to(database, (next + 1) * GAMES_INDEXED_FOR_ONE_CATALOGUED);
        if (next < database->entry_count) {
            add_next_game(database, &parser, &bytes);
        }
        if ((next + 1) % GAMES_BETWEEN_LOOKS_AT_THE_TIME == 0 && monotonic_now() >= deadline) {
            break;
        }
    }
    buffer_free(&bytes);
    parser_free(&parser);
}

int loading_progress(const Database *database)
{
    double catalogued = database->entry_count > 0 ? (double)database_catalogued_count(database) /
                                                        (double)database->entry_count
                                                  : 1;
    return (int)(database_indexed_share(database) *
                 (PER_CENT_FOR_INDEX + (100 - PER_CENT_FOR_INDEX) * catalogued));
}
