/* The catalogue of a puzzle file. Lichess's has millions of puzzles, each with its own id and
 * starting position, so this keeps only what is searched most. The rest is read when needed. */
#ifndef TABIYA_DB_PUZZLE_CATALOGUE_H
#define TABIYA_DB_PUZZLE_CATALOGUE_H

#include "base/intern.h"
#include "pgn/parser.h"
#include "query/exact_position.h"

typedef enum { PUZZLE_TAG_RATING, PUZZLE_TAG_THEMES } PuzzleTag;

enum { PUZZLE_TAG_COUNT = PUZZLE_TAG_THEMES + 1 };

extern const char *const PUZZLE_TAG_NAMES[PUZZLE_TAG_COUNT];

typedef struct {
    Bitboard visited; /* every square that a piece stood on */
    StringId values[PUZZLE_TAG_COUNT];
    uint32_t plies;
    uint8_t fewest_men;
    uint8_t state; /* a GameState */
} PuzzleEntry;

/* A zeroed catalogue is empty and ready. Entries are in the order of the file. */
typedef struct {
    StringTable strings[PUZZLE_TAG_COUNT];
    PuzzleEntry *entries;
    size_t count;
    size_t capacity;
} PuzzleCatalogue;

void puzzle_catalogue_free(PuzzleCatalogue *catalogue);
void puzzle_catalogue_add(PuzzleCatalogue *catalogue, const Game *game, GameState state);

/* Moves the puzzles of `later` to the end. That leaves it empty. */
void puzzle_catalogue_take(PuzzleCatalogue *catalogue, PuzzleCatalogue *later);

/* "" for a missing tag. Good until the catalogue next changes. */
static inline const char *puzzle_catalogue_value(const PuzzleCatalogue *catalogue, size_t index,
                                                 PuzzleTag tag)
{
    return interned(&catalogue->strings[tag], catalogue->entries[index].values[tag]);
}

/* False if the puzzle surely does not reach the position. Only reading it tells that it does. */
bool puzzle_catalogue_may_reach(const PuzzleCatalogue *catalogue, size_t index,
                                const ExactPosition *sought);

#endif
