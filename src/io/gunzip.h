/* gzip files, read through zlib. libarchive reads them too, but ignores their checksums. */
#ifndef TABIYA_IO_GUNZIP_H
#define TABIYA_IO_GUNZIP_H

#include "io/stream.h"

/* Puts a decompressor on top of `*stream`, which may hold several gzip files in a row. */
bool gunzip_stream(Stream **stream, Error *error);

#endif
