/* The moves that people played in a file of games, each with what its player had before them. */
#ifndef TABIYA_TESTS_HUMAN_SAMPLES_H
#define TABIYA_TESTS_HUMAN_SAMPLES_H

#include <stddef.h>

#include "base/error.h"
#include "chess/position.h"

typedef struct {
    Position previous; /* before the opponent's last move */
    Position position;
    Move played;
    bool is_blunder; /* going by the game's %eval */
} Sample;

typedef struct {
    Sample *items; /* the caller frees them */
    size_t count;
    size_t capacity;
} Samples;

/* The habits are fitted to the odd games of a file, and judged on the even ones. */
typedef enum { EVEN_GAMES, ODD_GAMES } Half;

/* Leaves out the first ten plies, moves made with under 30 seconds on the clock, and the moves of
 * Lichess's bots. It is an error if none is left. */
bool samples_read(const char *path, Half half, Samples *samples, Error *error);

#endif
