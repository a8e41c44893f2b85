/* Syzygy endgame tables. No damage to them can end this process or reach its output: a table that
 * fails is named once, and is left out from then on. */
#ifndef TABIYA_TABLEBASE_TABLEBASES_H
#define TABIYA_TABLEBASE_TABLEBASES_H

#include "tablebase/probe.h"

typedef struct Tablebases Tablebases;

/* `folders` has colons between them, and each may start with "~/". No table is read yet. NULL,
 * with an error, if a folder cannot be read or none holds a table. */
Tablebases *tablebases_open(const char *folders, Error *error);

/* Takes NULL too. */
void tablebases_close(Tablebases *tables);

/* In the form of UCI's SyzygyPath. */
const char *tablebases_folders(const Tablebases *tables);

/* Whether the position has few enough men, and no right to castle. False for NULL. */
bool tablebases_may_hold(const Tablebases *tables, const Position *position);

/* The result of the position and of each move. It waits for the disk. */
bool tablebases_probe(Tablebases *tables, const Position *position, Probe *probe, Error *error);

/* Quick enough for a search: the result alone, for a fifty-move count of 0. False if it is not
 * known, and always once any table has proved damaged. */
bool tablebases_peek(Tablebases *tables, const Position *position, Wdl *wdl);

/* Hands over news of a table that has failed, once. False if there is none, and for NULL. */
bool tablebases_take_warning(Tablebases *tables, Error *warning);

#endif
