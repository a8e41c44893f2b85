/* The bytes of a saved database: those that were opened, with the changes spliced in. */
#ifndef TABIYA_DB_SPLICE_H
#define TABIYA_DB_SPLICE_H

#include "db/save.h"
#include "io/safe_file.h"

/* Writes them to an open file. The database must be indexed to its end. Never answers
 * SAVE_WOULD_OVERWRITE. */
SaveStatus splice_write(const Database *database, SafeFile *file, Error *error);

/* A checksum of the characters beyond ASCII that a save would write: all that a wrong encoding can
 * garble. */
bool splice_checksum(const Database *database, uint64_t *checksum, Error *error);

#endif
