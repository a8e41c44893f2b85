/* Writes some of a database's games to another file, in any format. */
#ifndef TABIYA_DB_EXPORT_GAMES_H
#define TABIYA_DB_EXPORT_GAMES_H

#include "db/database.h"
#include "pgn/export.h"

typedef struct {
    const GameId *ids;
    size_t count;
    const ExportFormat *format;
    ExportOptions options;
} GamesToExport;

/* Replaces `path` atomically. A game that cannot be read is copied through in PGN, and is otherwise
 * left out and counted in `*left_out`. */
bool export_games(const Database *database, const GamesToExport *games, const char *path,
                  size_t *left_out, Error *error);

#endif
