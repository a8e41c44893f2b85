/* Bytes that can be read once. Streams stack: a file, below an unpacker, below a transcoder. */
#ifndef TABIYA_IO_STREAM_H
#define TABIYA_IO_STREAM_H

#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct Stream Stream;

struct Stream {
    /* Reads up to `capacity` bytes. A `*count` of 0 is the end. */
    bool (*read)(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error);
    /* Releases the stream and those below it. */
    void (*close)(Stream *stream);
    /* As lseek(). NULL unless the bytes come straight from a file. */
    off_t (*seek)(Stream *stream, off_t offset, int whence);

    Buffer peeked; /* read, but not yet handed on */
    size_t peeked_taken;
    bool has_failed; /* while peeking, which is told after the bytes that came before */
    Error failure;
};

/* Opens a file of games, or standard input for "-". Returns its descriptor, or -1 with errno set
 * and the cause in `error`. */
int stream_open_descriptor(const char *path, Error *error);

/* Takes over the descriptor. */
Stream *stream_from_descriptor(int descriptor);

/* Copies the bytes. */
Stream *stream_from_memory(Slice bytes);

/* The first few thousand bytes, which stay unread. Only before the first stream_read(). */
bool stream_peek(Stream *stream, Slice *head, Error *error);

bool stream_read(Stream *stream, char *bytes, size_t capacity, size_t *count, Error *error);

/* Reads to the end and drops the bytes, so that a checksum there is checked. */
bool stream_drain(Stream *stream, Error *error);

void stream_close(Stream *stream);

#endif
