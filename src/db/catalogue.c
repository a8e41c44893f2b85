/* Building the catalogue. */
#include "db/catalogue.h"

#include <stdlib.h>

#include "base/memory.h"

enum { GAMES_BETWEEN_LOOKS_AT_THE_TIME = 32 };

void catalogue_free(Catalogue *catalogue)
{
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        intern_free(&catalogue->strings[i]);
    }
    free(catalogue->rows);
    main_lines_free(&catalogue->lines);
    *catalogue = (Catalogue){0};
}

static Row row_of(Catalogue *catalogue, const Game *game, GameState state)
{
    Summary summary = summary_of(game);
    Row row = {.plies = summary.plies & 0x3FFFFFFFU, .state = state & 3U};
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        row.values[i] = intern(&catalogue->strings[i], summary.values[i]);
    }
    return row;
}

static void add_game(Catalogue *catalogue, const Database *database, Parser *parser, Buffer *bytes)
{
    RawGame raw;
    Error error;
    if (database_raw_game(database, (GameId)catalogue->count, bytes, &raw, &error)) {
        parser_read(parser, &raw);
    } else {
        game_reset(&parser->game); /* opening the game will tell why */
        parser->state = GAME_UNREADABLE;
    }

    main_lines_add(&catalogue->lines, parser->state != GAME_UNREADABLE ? &parser->game : NULL);
    catalogue->rows =
        memory_grow(catalogue->rows, &catalogue->capacity, catalogue->count + 1, sizeof(Row));
    catalogue->rows[catalogue->count++] = row_of(catalogue, &parser->game, parser->state);
}

void catalogue_advance(Catalogue *catalogue, const Database *database, Milliseconds deadline)
{
    ParseOptions options = database->options;
    options.drop_comments = true;
    Parser parser = parser_new(options);
    Buffer bytes = {0};
    while (catalogue->count < database->entry_count) {
        add_game(catalogue, database, &parser, &bytes);
        if (catalogue->count % GAMES_BETWEEN_LOOKS_AT_THE_TIME == 0 &&
            monotonic_now() >= deadline) {
            break;
        }
    }
    buffer_free(&bytes);
    parser_free(&parser);
}

Row catalogue_row(Catalogue *catalogue, const Database *database, GameId id)
{
    const Change *change = database_change(database, id);
    return change != NULL ? row_of(catalogue, &change->game, GAME_WHOLE) : catalogue->rows[id];
}

Summary catalogue_summary(const Catalogue *catalogue, const Database *database, GameId id)
{
    const Change *change = database_change(database, id);
    if (change != NULL) {
        return summary_of(&change->game);
    }

    const Row *row = &catalogue->rows[id];
    Summary summary = {.plies = row->plies};
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        summary.values[i] = interned(&catalogue->strings[i], row->values[i]);
    }
    return summary;
}
