/* Archives, and files compressed other than with gzip, read through libarchive. */
#ifndef TABIYA_IO_ARCHIVE_H
#define TABIYA_IO_ARCHIVE_H

#include "io/unpack.h"

typedef enum {
    PACK_NONE,
    PACK_GZIP,
    PACK_BZIP2,
    PACK_XZ,
    PACK_ZSTD,
    PACK_ZIP, /* this and those after it are archives */
    PACK_TAR,
    PACK_7Z,
    PACK_RAR,
} PackFormat;

static inline bool pack_format_is_archive(PackFormat format)
{
    return format >= PACK_ZIP;
}

/* Puts an unpacker on top of `*stream`. An archive gives its game files one after another. */
bool archive_stream(Stream **stream, PackFormat format, Decoder decoder, Error *error);

#endif
