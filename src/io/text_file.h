/* A small text file that a user has made, read whole and as UTF-8. */
#ifndef TABIYA_IO_TEXT_FILE_H
#define TABIYA_IO_TEXT_FILE_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    Buffer text;
    const char *guessed_encoding; /* NULL unless one had to be guessed */
} TextFile;

/* `encoding` is that of text that is not UTF-8, or NULL to guess. The caller frees `file->text`,
 * even after a failure. */
bool text_file_read(TextFile *file, const char *path, const char *encoding, Error *error);

#endif
