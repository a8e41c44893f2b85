/* Reads and writes PGN in memory, for the unit tests and the fuzzers. Call chess_init() first. */
#ifndef TABIYA_TESTS_REREAD_H
#define TABIYA_TESTS_REREAD_H

#include "pgn/parser.h"

/* What `tabiya export` would make of a file. */
typedef struct {
    bool refused;    /* it could not be opened, or not read to its end */
    Buffer pgn;      /* the export */
    Buffer problems; /* a line for each diagnostic, of a file called "f" */
    Buffer outlines; /* a line for each game: "game RESULT PLIES LAST-FEN", or "broken" */
    size_t games;
    size_t errors;
    size_t warnings;
    size_t unreadable; /* games that were copied through */
    size_t overruns;   /* games that the parser ended sooner than the reader did */
} Reread;

/* `encoding` may be NULL. */
Reread reread_with(Slice bytes, ParseOptions options, const char *encoding);
Reread reread(Slice bytes);
void reread_free(Reread *result);

/* What is wrong with the way that `bytes` were read, whatever they are; or NULL. */
const char *reread_fault(Slice bytes);

#endif
