/* Compressed files and archives, read through libarchive. */
#ifndef TABIYA_IO_UNPACK_H
#define TABIYA_IO_UNPACK_H

#include "io/stream.h"

/* "gzip", "zip" and so on if `head` starts such a file; otherwise NULL. */
const char *unpack_format(Slice head);

/* Puts an unpacker on top of `*stream`. An archive gives its game files one after another. */
bool unpack_stream(Stream **stream, const char *format, Error *error);

#endif
