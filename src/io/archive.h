/* Archives, and files compressed other than with gzip, read through libarchive. */
#ifndef TABIYA_IO_ARCHIVE_H
#define TABIYA_IO_ARCHIVE_H

#include "io/unpack.h"

/* Puts an unpacker on top of `*stream`. An archive gives its game files one after another. */
bool archive_stream(Stream **stream, PackFormat format, Decoder decoder, Error *error);

#endif
