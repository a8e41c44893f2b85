/* Building and asking the catalogue of a puzzle file. */
#include "db/puzzle_catalogue.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/replay.h"
#include "game/tags.h"

const char *const PUZZLE_TAG_NAMES[PUZZLE_TAG_COUNT] = {"Rating", "Themes"};

void puzzle_catalogue_free(PuzzleCatalogue *catalogue)
{
    for (size_t tag = 0; tag < PUZZLE_TAG_COUNT; tag++) {
        intern_free(&catalogue->strings[tag]);
    }
    free(catalogue->entries);
    *catalogue = (PuzzleCatalogue){0};
}

static void note_moves(PuzzleEntry *entry, const Game *game)
{
    Replay replay = replay_main_line(game);
    entry->visited = position_occupied(&replay.position);
    while (replay_step(&replay)) {
        entry->visited |= position_occupied(&replay.position);
        entry->plies++;
    }
    entry->fewest_men = (uint8_t)bitboard_count(position_occupied(&replay.position));
}

static void add_entry(PuzzleCatalogue *catalogue, PuzzleEntry entry)
{
    catalogue->entries =
        memory_grow(catalogue->entries, &catalogue->capacity, catalogue->count + 1, sizeof entry);
    catalogue->entries[catalogue->count++] = entry;
}

void puzzle_catalogue_add(PuzzleCatalogue *catalogue, const Game *game, GameState state)
{
    PuzzleEntry entry = {.state = (uint8_t)state};
    for (size_t tag = 0; tag < PUZZLE_TAG_COUNT; tag++) {
        const char *value = game_tag(game, PUZZLE_TAG_NAMES[tag]);
        entry.values[tag] = intern(&catalogue->strings[tag], value != NULL ? value : "");
    }
    if (state != GAME_UNREADABLE) {
        note_moves(&entry, game);
    }
    add_entry(catalogue, entry);
}

void puzzle_catalogue_take(PuzzleCatalogue *catalogue, PuzzleCatalogue *later)
{
    for (size_t tag = 0; tag < PUZZLE_TAG_COUNT; tag++) {
        StringId *ids = intern_all(&catalogue->strings[tag], &later->strings[tag]);
        for (size_t i = 0; i < later->count; i++) {
            later->entries[i].values[tag] = ids[later->entries[i].values[tag]];
        }
        free(ids);
    }
    for (size_t i = 0; i < later->count; i++) {
        add_entry(catalogue, later->entries[i]);
    }
    puzzle_catalogue_free(later);
}

bool puzzle_catalogue_may_reach(const PuzzleCatalogue *catalogue, size_t index,
                                const ExactPosition *sought)
{
    const PuzzleEntry *entry = &catalogue->entries[index];
    Bitboard occupied = position_occupied(&sought->position);
    return (occupied & ~entry->visited) == 0 && bitboard_count(occupied) >= entry->fewest_men;
}
