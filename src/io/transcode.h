/* Encodings that cannot be read a byte at a time, such as UTF-16 or Shift JIS. The whole stream
 * is turned into UTF-8 before the reader sees it. */
#ifndef TABIYA_IO_TRANSCODE_H
#define TABIYA_IO_TRANSCODE_H

#include <iconv.h>

#include "io/stream.h"

/* iconv_open(), with an error that names the unknown encoding. */
bool transcode_open(const char *to, const char *from, iconv_t *converter, Error *error);

/* The name of the UTF-16 or UTF-32 form that `head` is in, or NULL. */
const char *transcode_detect(Slice head);

/* Puts a transcoder on top of `*stream`. Bytes that make no character become U+FFFD, and set
 * `*damaged`, which must outlive the stream. */
bool transcode_stream(Stream **stream, const char *encoding, bool *damaged, Error *error);

/* The first U+FFFD in transcoded `text`, or NULL. */
const char *transcode_find_damage(Slice text);

/* The way back: appends whole UTF-8 characters to `out` in `encoding`. */
bool transcode_from_utf8(Slice text, const char *encoding, Buffer *out, Error *error);

#endif
