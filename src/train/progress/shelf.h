/* The list of the student's repertoire files. */
#ifndef TABIYA_TRAIN_PROGRESS_SHELF_H
#define TABIYA_TRAIN_PROGRESS_SHELF_H

#include "io/sql.h"
#include "train/repertoire/repertoire.h"

typedef struct {
    char *path; /* absolute */
    RepertoireSide side;
} ShelvedFile;

/* A zeroed Shelf is empty and ready. */
typedef struct {
    ShelvedFile *files;
    size_t count;
    size_t capacity;
} Shelf;

/* Each of these is a transaction. */
bool shelf_read(Shelf *shelf, Error *error);
bool shelf_remove(const char *path, Error *error);

/* Takes the place of a listed file that is the same, or that is gone and seems to have been moved
 * or renamed to `path`. */
bool shelf_add(const char *path, RepertoireSide side, Error *error);

void shelf_free(Shelf *shelf);

/* The entry for that file, under whatever name; or NULL. */
const ShelvedFile *shelf_find(const Shelf *shelf, const char *path);

#endif
