/* Bytes that can be read once. Streams stack: a file, below an unpacker, below a transcoder. */
#ifndef TABIYA_IO_STREAM_H
#define TABIYA_IO_STREAM_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct Stream Stream;

struct Stream {
    /* Reads up to `capacity` bytes. A `*count` of 0 is the end. */
    bool (*read)(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error);
    /* Releases the stream and those below it. */
    void (*close)(Stream *stream);

    Buffer peeked; /* read, but not yet handed on */
    size_t peeked_taken;
};

/* Takes over the descriptor. */
Stream *stream_from_descriptor(int descriptor);

/* Copies the bytes. */
Stream *stream_from_memory(Slice bytes);

/* The first few thousand bytes, which stay unread. Only before the first stream_read(). */
bool stream_peek(Stream *stream, Slice *head, Error *error);

bool stream_read(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error);
void stream_close(Stream *stream);

#endif
