/* Saving a database. Only the changed games are written anew: every other byte is copied. */
#ifndef TABIYA_DB_SAVE_H
#define TABIYA_DB_SAVE_H

#include "db/database.h"

typedef enum {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_WOULD_OVERWRITE, /* another file, or changes made to this one since it was opened */
    SAVE_CANNOT_ENCODE,   /* setting `converts_to_utf8` would cure it */
    SAVE_SOURCE_LOST,     /* the opened file was overwritten: only database_of_edits() is left */
} SaveStatus;

/* Writes the whole database to `path`, which becomes its own. Unless the answer is SAVE_DONE, no
 * file has changed and `error` says why. */
SaveStatus database_save(Database *database, const char *path, bool overwrite, Error *error);

/* The same for an indexed database that is about to be freed: it keeps no note of the save. */
SaveStatus database_write(const Database *database, const char *path, Error *error);

/* Whether `path` is the database's own file, under whatever name, even one that a save would not go
 * back to. */
bool database_is_at(const Database *database, const char *path);

#endif
