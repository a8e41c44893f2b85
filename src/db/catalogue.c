/* Building the catalogue. */
#include "db/catalogue.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/tags.h"
#include "query/occasion.h"
#include "query/tag_value.h"

void catalogue_free(Catalogue *catalogue)
{
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        intern_free(&catalogue->strings[i]);
    }
    free(catalogue->rows);
    main_lines_free(&catalogue->lines);
    *catalogue = (Catalogue){0};
}

Row catalogue_numbers_for(const Game *game, const Summary *summary, GameState state)
{
    return (Row){
        .ratings = {tag_value_rating(summary->values[COLUMN_WHITE_ELO]),
                    tag_value_rating(summary->values[COLUMN_BLACK_ELO])},
        .moment = occasion_moment(game),
        .plies = summary->plies & 0xFFFFFFFU,
        .result = game_result(game) & 3U,
        .state = state & 3U,
    };
}

Row catalogue_row_for(Catalogue *catalogue, const Game *game, GameState state)
{
    Summary summary = summary_of(game);
    Row row = catalogue_numbers_for(game, &summary, state);
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        row.values[i] = intern(&catalogue->strings[i], summary.values[i]);
    }
    return row;
}

void catalogue_add_row(Catalogue *catalogue, Row row)
{
    catalogue->rows =
        memory_grow(catalogue->rows, &catalogue->capacity, catalogue->count + 1, sizeof(Row));
    catalogue->rows[catalogue->count++] = row;
}

void catalogue_add(Catalogue *catalogue, const Game *game, GameState state)
{
    main_lines_add(&catalogue->lines, state != GAME_UNREADABLE ? game : NULL);
    catalogue_add_row(catalogue, catalogue_row_for(catalogue, game, state));
}

void catalogue_take(Catalogue *catalogue, Catalogue *later)
{
    for (size_t column = 0; column < COLUMN_COUNT; column++) {
        StringId *ids = intern_all(&catalogue->strings[column], &later->strings[column]);
        for (Row *row = later->rows; row < later->rows + later->count; row++) {
            row->values[column] = ids[row->values[column]];
        }
        free(ids);
    }
    catalogue->rows = memory_grow(catalogue->rows, &catalogue->capacity,
                                  catalogue->count + later->count, sizeof(Row));
    memcpy(catalogue->rows + catalogue->count, later->rows, later->count * sizeof(Row));
    catalogue->count += later->count;
    main_lines_append(&catalogue->lines, &later->lines);
    catalogue_free(later);
}

Summary catalogue_summary(const Catalogue *catalogue, size_t index)
{
    const Row *row = &catalogue->rows[index];
    Summary summary = {.plies = row->plies};
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        summary.values[i] = interned(&catalogue->strings[i], row->values[i]);
    }
    return summary;
}
