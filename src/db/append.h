/* Adding games to the end of a file that is not open. */
#ifndef TABIYA_DB_APPEND_H
#define TABIYA_DB_APPEND_H

#include "db/store.h"
#include "io/unpack.h"

/* `games` is PGN in UTF-8. It is written in the file's own encoding and line ends, and the file is
 * replaced as in a save. One that does not exist is created. `encoding` may be NULL. */
bool append_to_file(const char *path, const Store *games, const char *encoding, Error *error);

/* Its steps, for a caller that must look at the file while no other copy can add to it. */
int append_lock(const char *path);
bool append_while_locked(const char *path, const Store *games, const char *encoding, Error *error);
void append_unlock(int lock);

/* The same for a file of UTF-8 that is compressed in `format`, which is not an archive's. */
bool append_to_compressed_file(const char *path, PackFormat format, const Store *games,
                               Error *error);

#endif
