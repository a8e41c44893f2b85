/* The client's side of an engine's tablebases. */
#ifndef TABIYA_UCI_ENGINE_TABLES_H
#define TABIYA_UCI_ENGINE_TABLES_H

#include "tablebase/tablebases.h"
#include "tablebase/warnings.h"
#include "uci/settings.h"

/* A zeroed EngineTables has none. */
typedef struct {
    Tablebases *own; /* read by this program, not by the engine */
    bool are_given;  /* to the engine too, if it has SyzygyPath */
    Warnings warnings;
} EngineTables;

bool engine_tables_set(EngineTables *tables, Settings *settings, const char *folders, Error *error);
void engine_tables_free(EngineTables *tables);

/* For an engine that has died: takes the tables away from it. False if they cannot be the cause. */
bool engine_tables_withdraw(EngineTables *tables, Settings *settings, const char *engine_name);

/* Looks for a warning in what follows "info". */
void engine_tables_hear(EngineTables *tables, Slice info);

bool engine_tables_take_warning(EngineTables *tables, Error *warning);

#endif
