/* The file that progress is kept in. It is open only for one transaction, so that any number of
 * programs can share it. */
#ifndef TABIYA_TRAIN_PROGRESS_STORE_H
#define TABIYA_TRAIN_PROGRESS_STORE_H

#include "base/file.h"
#include "io/sql.h"

/* Changes whenever any program stores anything. */
FileStamp progress_stamp(void);

/* Each begins a transaction, and fails on a store that is damaged or from a later version. Where
 * there is none yet, reading finds an empty one and creates nothing. NULL on failure. */
Sql *progress_begin_reading(Error *error);
Sql *progress_begin_writing(Error *error);

/* Commits if `is_done`, and closes the store, which may be NULL. On failure nothing has changed,
 * and the error names the file. */
bool progress_end(Sql *sql, bool is_done, Error *error);

#endif
