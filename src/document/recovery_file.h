/* Recovery files in the state folder, and who owns each. Beside NAME.pgn lies NAME.lock, which its
 * owner keeps locked; the system lets go of the lock however the owner ends. */
#ifndef TABIYA_DOCUMENT_RECOVERY_FILE_H
#define TABIYA_DOCUMENT_RECOVERY_FILE_H

#include <time.h>

#include "base/error.h"
#include "base/slice.h"

/* A zeroed one owns nothing. */
typedef struct {
    char *path;
    int lock;
} RecoveryFile;

typedef struct {
    char *path;
    struct timespec modified;
} AbandonedFile;

/* The files that no running copy owns, newest first. */
typedef struct {
    AbandonedFile *items;
    size_t count;
    size_t capacity;
} AbandonedFiles;

AbandonedFiles abandoned_files_find(void);
void abandoned_files_free(AbandonedFiles *abandoned);

/* Becomes the owner of an abandoned file. False if another copy was quicker. */
bool recovery_file_claim(RecoveryFile *file, const char *path);

/* Replaces the contents atomically. If it owns no file yet, it makes one. */
bool recovery_file_write(RecoveryFile *file, Slice text, Error *error);

/* Both leave `*file` zeroed: one deletes the file, and the other leaves it to be recovered. */
void recovery_file_remove(RecoveryFile *file);
void recovery_file_release(RecoveryFile *file);

#endif
