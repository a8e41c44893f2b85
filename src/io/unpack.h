/* Compressed files and archives, known by their contents. */
#ifndef TABIYA_IO_UNPACK_H
#define TABIYA_IO_UNPACK_H

#include "io/stream.h"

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

/* How a file that starts with `head` is packed. */
PackFormat unpack_format_of(Slice head);

typedef enum {
    PACKING_NONE,
    PACKING_COMPRESSED, /* the stream now gives one file */
    PACKING_ARCHIVE,    /* it gives the game files of an archive in turn, each of them decoded */
} Packing;

/* What an archive asks of the reader about its members. */
typedef struct {
    /* Puts a transcoder on top of `*file`, if its encoding needs one. */
    bool (*decode)(void *context, Stream **file, Error *error);
    void *context;
    bool (*starts_as_puzzles)(Slice head);
} Decoder;

/* Puts on top of `*stream` whatever it takes to unpack it, which may be nothing. */
bool unpack(Stream **stream, Decoder decoder, Packing *packing, Error *error);

/* The same for one layer of compression, and never for an archive. */
bool unpack_compressed(Stream **stream, Error *error);

#endif
