/* What is kept in memory of each of a file's own games, so that listing, filtering and searching
 * need not read the file again. */
#ifndef TABIYA_DB_CATALOGUE_H
#define TABIYA_DB_CATALOGUE_H

#include "base/intern.h"
#include "db/main_lines.h"
#include "db/summary.h"
#include "pgn/parser.h"

typedef struct {
    StringId values[COLUMN_COUNT];
    uint16_t ratings[COLOR_COUNT]; /* 0 if unknown */
    uint32_t moment;               /* see occasion_moment() */
    uint32_t plies : 28;
    uint32_t result : 2; /* a Result */
    uint32_t state : 2;  /* a GameState */
} Row;

/* A zeroed Catalogue is empty and ready. Rows and lines are in the order of the file. */
typedef struct {
    StringTable strings[COLUMN_COUNT];
    Row *rows;
    size_t count;
    size_t capacity;
    MainLines lines;
} Catalogue;

void catalogue_free(Catalogue *catalogue);
void catalogue_add(Catalogue *catalogue, const Game *game, GameState state);

/* Moves the games of `later`, of which there are some, to the end. That leaves it empty. */
void catalogue_take(Catalogue *catalogue, Catalogue *later);

/* The row that a game would have, which is not added. */
Row catalogue_row_for(Catalogue *catalogue, const Game *game, GameState state);

/* The same without its `values`. */
Row catalogue_numbers_for(const Game *game, const Summary *summary, GameState state);

/* Adds a row with no line. */
void catalogue_add_row(Catalogue *catalogue, Row row);

/* A row as text, good until the catalogue next changes. */
Summary catalogue_summary(const Catalogue *catalogue, size_t index);

#endif
