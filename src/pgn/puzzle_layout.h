/* Recognising Lichess's puzzle CSV, and finding its columns. */
#ifndef TABIYA_PGN_PUZZLE_LAYOUT_H
#define TABIYA_PGN_PUZZLE_LAYOUT_H

#include <stdint.h>

#include "base/slice.h"

/* The columns that are read. */
typedef enum {
    PUZZLE_ID,
    PUZZLE_FEN,
    PUZZLE_MOVES,
    PUZZLE_RATING,
    PUZZLE_THEMES,
    PUZZLE_URL,
    PUZZLE_OPENING,
} PuzzleColumn;

enum { PUZZLE_COLUMN_COUNT = PUZZLE_OPENING + 1 };

/* What the header calls each. */
extern const char *const PUZZLE_HEADINGS[PUZZLE_COLUMN_COUNT];

#define NO_FIELD SIZE_MAX

typedef struct {
    char separator;
    size_t fields[PUZZLE_COLUMN_COUNT]; /* each column's place in a row, from 0; or NO_FIELD */
    size_t header_length;               /* in bytes, with any title above it; 0 if there is none */
    bool has_themes;                    /* so a row that stops before them is cut short */
} PuzzleLayout;

/* Whether a file that starts with `head` is a puzzle file. `*layout` is good only if it is. */
bool puzzle_layout_detect(Slice head, PuzzleLayout *layout);

/* Whether a line is no puzzle and no fault: a blank row, a spreadsheet's "sep=;", or the header
 * once more, as where two files were joined. */
bool puzzle_layout_skips(const PuzzleLayout *layout, Slice line);

#endif
