/* The built-in engine's UCI options. */
#ifndef TABIYA_ENGINE_OPTIONS_H
#define TABIYA_ENGINE_OPTIONS_H

#include "chess/polyglot.h"
#include "engine/endings.h"
#include "engine/level.h"

enum { USUAL_HASH = 16 };

typedef struct {
    Personality personality;
    int lines;
    bool chess960;
    bool may_ponder; /* and so its move comes with the reply that it expects */
    Book book;
    Endings *endings; /* or NULL */
} EngineOptions;

EngineOptions engine_options_new(int level);
void engine_options_free(EngineOptions *options);

/* Prints an `option` line for each. */
void engine_options_print(const EngineOptions *options);

/* Obeys what follows "setoption". Hash resizes `table`. */
bool engine_options_set(EngineOptions *options, HashTable *table, Slice rest, Error *error);

#endif
