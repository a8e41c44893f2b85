/* Writes some of a database's games to another file, in any format. */
#ifndef TABIYA_DB_EXPORT_GAMES_H
#define TABIYA_DB_EXPORT_GAMES_H

#include "db/database.h"
#include "export/export.h"

/* Asked before each game, with the share that is done. Failing stops the export. */
typedef bool (*ExportWatcher)(void *context, int percent, Error *error);

typedef struct {
    const GameId *ids;
    size_t count;
    const ExportFormat *format;
    ExportOptions options;
    ExportWatcher watch;
    void *watch_context;
    PageSetup setup;
} GamesToExport;

typedef struct {
    size_t left_out;
    size_t without_position; /* games that a worksheet has no use for */
    Error warning;           /* empty if there is none */
} ExportReport;

/* Replaces `path` atomically. A game that cannot be read is copied through in PGN, and is otherwise
 * left out and counted. */
bool export_games(const Database *database, const GamesToExport *games, const char *path,
                  ExportReport *report, Error *error);

#endif
