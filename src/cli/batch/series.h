/* The names of the numbered files that --split writes. */
#ifndef TABIYA_CLI_BATCH_SERIES_H
#define TABIYA_CLI_BATCH_SERIES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *path;   /* NULL for "games" and the ending */
    const char *ending; /* of the format */
} Series;

/* "games.pgn" gives games-0001.pgn, games-0002.pgn and so on, and any ".gz" stays last.
 * The caller frees the name. */
char *series_name(Series series, size_t number);

/* Whether `path` names one of its files. */
bool series_has(Series series, const char *path);

#endif
