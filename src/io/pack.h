/* Writing a compressed file, or a zip archive of one file, through libarchive. */
#ifndef TABIYA_IO_PACK_H
#define TABIYA_IO_PACK_H

#include "io/safe_file.h"
#include "io/unpack.h"

typedef struct Packer Packer;

/* What the name asks for, which may be PACK_NONE. Fails if that cannot be written. */
bool pack_format_by_name(const char *path, PackFormat *format, Error *error);

/* `path` without such an ending as ".gz". */
Slice pack_stem(const char *path);

/* Starts at the end of what `file` has, which must outlive the packer. `member` names the file in
 * an archive. NULL on failure. */
Packer *packer_open(SafeFile *file, PackFormat format, const char *member, Error *error);

bool packer_write(Packer *packer, Slice bytes, Error *error);

/* Writes what is left. */
bool packer_finish(Packer *packer, Error *error);

/* Writes nothing more. Takes NULL too. */
void packer_free(Packer *packer);

#endif
